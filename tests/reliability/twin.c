#include "twin.h"

#include <dirent.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/sendfile.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

enum { PATIENCE_SECONDS = 120, MOST_OPEN_FILES = 64 };

static char scratch[] = "scratch-XXXXXX";

static void require(bool has_worked, const char *what) {
    if (has_worked) return;
    perror(what);
    abort();
}

static void for_each_file(const char *folder, void (*visit)(const char *path, const char *name)) {
    DIR *files = opendir(folder);
    require(files, folder);
    for (struct dirent *entry; (entry = readdir(files));) {
        char path[PATH_MAX];
        snprintf(path, sizeof path, "%s/%s", folder, entry->d_name);
        if (entry->d_name[0] != '.' && strcmp(entry->d_name, "twin") != 0)
            visit(path, entry->d_name);
    }
    closedir(files);
}

static void remove_file(const char *path, const char *name) {
    require(remove(path) == 0, name);
}

static void copy_here(const char *path, const char *name) {
    int from = open(path, O_RDONLY), to = creat(name, S_IRWXU);
    require(sendfile(to, from, NULL, INT_MAX) >= 0, path);
    close(from);
    close(to);
}

// A forked descriptor shares its offset, as well as its file.
static void reopen(int descriptor) {
    struct stat about;
    if (fstat(descriptor, &about) != 0 || !S_ISREG(about.st_mode) || !about.st_nlink) return;
    char link_path[32], buffer[PATH_MAX] = "";
    snprintf(link_path, sizeof link_path, "/proc/self/fd/%d", descriptor);
    require(readlink(link_path, buffer, sizeof buffer - 1) > 0, link_path);
    const char *name = strstr(buffer, scratch) ? strrchr(buffer, '/') + 1 : buffer;
    int own = open(name, fcntl(descriptor, F_GETFL) & O_ACCMODE);
    require(lseek(own, lseek(descriptor, 0, SEEK_CUR), SEEK_SET) >= 0, name);
    dup2(own, descriptor);
    close(own);
}

void enter_scratch_folder(void) {
    require(mkdtemp(scratch) && chdir(scratch) == 0 && mkdir("twin", S_IRWXU) == 0, scratch);
}

void leave_scratch_folder(void) {
    for_each_file(".", remove_file);
    require(rmdir("twin") == 0 && chdir("..") == 0 && rmdir(scratch) == 0, scratch);
}

bool become_twin(int *code) {
    pid_t child = fork();
    require(child >= 0, "fork");
    if (child == 0) {
        alarm(PATIENCE_SECONDS);
        require(chdir("twin") == 0, "twin");
        for_each_file("..", copy_here);
        for (int i = STDERR_FILENO + 1; i < MOST_OPEN_FILES; i++) reopen(i);
        return true;
    }
    int ending = 0;
    require(waitpid(child, &ending, 0) == child, "waitpid");
    *code = WIFEXITED(ending) ? WEXITSTATUS(ending) : -1;
    for_each_file("twin", remove_file);
    return false;
}

int count_open_files(void) {
    int count = 0;
    for (int i = 0; i < MOST_OPEN_FILES; i++) count += fcntl(i, F_GETFD) != -1;
    return count;
}

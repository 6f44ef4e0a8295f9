#include "window.h"

#include <stdlib.h>

GLFWwindow *open_window(const char *title, int width, int height) {
    GLFWwindow *window = NULL;
    bool is_ready = glfwInit();
    // A driver may give exactly the version asked for, and Throng's renderer is faster with 4.3.
    for (int major = 4; major >= 3 && is_ready && !window; major--) {
        glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, major);
        glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
        glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
        window = glfwCreateWindow(width, height, title, NULL, NULL);
    }
    if (!window) {
        const char *cause = NULL;
        glfwGetError(&cause);
        fprintf(stderr, "No OpenGL 3.3 window: %s\n", cause ? cause : "GLFW gives no cause");
        return NULL;
    }
    glfwMakeContextCurrent(window);
    glfwSwapInterval(1);
    return window;
}

void *find_gl_function(const char *name) {
    return (void *)glfwGetProcAddress(name);
}

void fill_window(GLFWwindow *window) {
    int width, height;
    glfwGetFramebufferSize(window, &width, &height);
    glViewport(0, 0, width, height);
}

bool save_picture(GLFWwindow *window, const char *path) {
    int width, height;
    glfwGetFramebufferSize(window, &width, &height);
    unsigned char *pixels = malloc((size_t)width * 3);
    FILE *file = fopen(path, "wb");
    bool saved = pixels && file && fprintf(file, "P6 %d %d 255\n", width, height) > 0;
    for (int row = height - 1; saved && row >= 0; row--) {
        glReadPixels(0, row, width, 1, GL_RGB, GL_UNSIGNED_BYTE, pixels);
        saved = fwrite(pixels, 3, (size_t)width, file) == (size_t)width;
    }
    if (file && fclose(file) != 0) saved = false;
    if (!saved) perror(path);
    free(pixels);
    return saved;
}

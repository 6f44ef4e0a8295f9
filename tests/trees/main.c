#include "support.h"

#include <string.h>

int main(int argc, char **argv) {
    const char *part = argc > 1 ? argv[1] : "";
    if (!strcmp(part, "pictures")) return test_pictures();
    if (!strcmp(part, "contest")) return test_contest();
    return !strcmp(part, "climbing") ? test_climbing() : test_growth();
}

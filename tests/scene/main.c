#include "support.h"

#include <stdio.h>
#include <string.h>

int main(int argc, char **argv) {
    static const struct {
        const char *name;
        int (*run)(void);
    } topics[] = {
        {"commands", test_commands},
        {"faults", test_faults},
        {"loading", test_loading},
        {"ground", test_ground},
        {"maps", test_maps},
        {"tiled", test_tiled},
        {"scaling", test_scaling},
        {"scenery", test_scenery},
        {"clock", test_clock},
        {"town", test_town},
        {"town_generator", test_town_generator},
    };
    for (size_t i = 0; argc == 2 && i < TG_COUNT(topics); i++)
        if (!strcmp(argv[1], topics[i].name)) return topics[i].run();
    fputs("Usage: test_scene TOPIC, as in CMakeLists.txt\n", stderr);
    return 2;
}

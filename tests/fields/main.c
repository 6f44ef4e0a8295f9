#include "support.h"

int main(int argc, char **argv) {
    const char *mode = argc > 1 ? argv[1] : "";
    return test_description(mode) + test_updates(mode) + test_claims(mode) + test_lasting(mode);
}

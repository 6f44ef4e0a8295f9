// libFuzzer's way in to the reader that READER names.
#include "fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t count) {
    READER(data, count);
    return 0;
}

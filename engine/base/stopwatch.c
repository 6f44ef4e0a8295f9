#include "base/stopwatch.h"

#ifdef _WIN32
#include <windows.h>

double tg_now_ms(void) {
    LARGE_INTEGER count, per_second;
    QueryPerformanceCounter(&count);
    QueryPerformanceFrequency(&per_second);
    return (double)count.QuadPart * 1e3 / (double)per_second.QuadPart;
}
#else
#include <time.h>

double tg_now_ms(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec * 1e-6;
}
#endif

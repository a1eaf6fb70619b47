// The time of day in microseconds.

#include <time.h>

struct timeval {
    time_t tv_sec;
    suseconds_t tv_usec;
};

#define timersub(later, earlier, result)                                             \
    do {                                                                             \
        long __microseconds = (later)->tv_usec - (earlier)->tv_usec;                 \
        (result)->tv_sec = (later)->tv_sec - (earlier)->tv_sec - (__microseconds < 0); \
        (result)->tv_usec = __microseconds + (__microseconds < 0) * 1000000;         \
    } while (0)

int gettimeofday(struct timeval *result, void *zone);

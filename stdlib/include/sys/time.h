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

#define timeradd(first, second, result) \
    do { \
        long __microseconds = (first)->tv_usec + (second)->tv_usec; \
        (result)->tv_sec = (first)->tv_sec + (second)->tv_sec + __microseconds / 1000000; \
        (result)->tv_usec = __microseconds % 1000000; \
    } while (0)
#define timercmp(first, second, operator) \
    ((first)->tv_sec == (second)->tv_sec ? (first)->tv_usec operator (second)->tv_usec \
                                         : (first)->tv_sec operator (second)->tv_sec)

int gettimeofday(struct timeval *result, void *zone);

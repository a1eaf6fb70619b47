// The time of day in microseconds.

#include <time.h>

struct timeval {
    time_t tv_sec;
    suseconds_t tv_usec;
};

int gettimeofday(struct timeval *result, void *zone);

// Clocks and calendar time.

#include <sys/types.h>

#define CLOCKS_PER_SEC ((clock_t)1000000)
#define TIME_UTC 1

struct timespec {
    time_t tv_sec;
    long tv_nsec;
};

struct tm {
    int tm_sec, tm_min, tm_hour, tm_mday, tm_mon, tm_year, tm_wday, tm_yday, tm_isdst;
    long tm_gmtoff;
    char *tm_zone;
};

typedef enum {
    CLOCK_REALTIME = 0,
    CLOCK_MONOTONIC_RAW = 4,
    CLOCK_MONOTONIC = 6,
    CLOCK_UPTIME_RAW = 8,
    CLOCK_PROCESS_CPUTIME_ID = 12,
    CLOCK_THREAD_CPUTIME_ID = 16,
} clockid_t;

time_t time(time_t *result);
clock_t clock(void);
int clock_gettime(clockid_t clock, struct timespec *result);
int clock_getres(clockid_t clock, struct timespec *result);
uint64_t clock_gettime_nsec_np(clockid_t clock);
int timespec_get(struct timespec *result, int base);
int nanosleep(const struct timespec *duration, struct timespec *remaining);
double difftime(time_t end, time_t start);

/// `TZ` is looked at on each use, so there is nothing to do.
#define tzset() ((void)0)

struct tm *gmtime(const time_t *time);
struct tm *gmtime_r(const time_t *time, struct tm *result);
struct tm *localtime(const time_t *time);
struct tm *localtime_r(const time_t *time, struct tm *result);
time_t mktime(struct tm *fields);
time_t timegm(struct tm *fields);
size_t strftime(char *buffer, size_t size, const char *format, const struct tm *fields);
char *strptime(const char *text, const char *format, struct tm *fields);
char *asctime(const struct tm *fields);
char *asctime_r(const struct tm *fields, char *text);
char *ctime(const time_t *time);
char *ctime_r(const time_t *time, char *text);

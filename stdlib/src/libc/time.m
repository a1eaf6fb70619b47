// Clocks, sleeping and the text of a time, on top of one native clock.

void _MOBJCSleep(uint32_t seconds, uint32_t nanoseconds);

static const uint64_t nanosecondsPerSecond = 1000000000;

int clock_gettime(clockid_t clock, struct timespec *result) {
    uint64_t reading = clock_gettime_nsec_np(clock);
    *result = (struct timespec){reading / nanosecondsPerSecond, reading % nanosecondsPerSecond};
    return 0;
}

int clock_getres(clockid_t clock, struct timespec *result) {
    if (result) *result = (struct timespec){0, 1};
    return 0;
}

int timespec_get(struct timespec *result, int base) {
    return base == TIME_UTC && clock_gettime(CLOCK_REALTIME, result) == 0 ? base : 0;
}

int gettimeofday(struct timeval *result, void *zone) {
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    if (result) *result = (struct timeval){now.tv_sec, now.tv_nsec / 1000};
    return 0;
}

time_t time(time_t *result) {
    time_t now = clock_gettime_nsec_np(CLOCK_REALTIME) / nanosecondsPerSecond;
    if (result) *result = now;
    return now;
}

clock_t clock(void) { return clock_gettime_nsec_np(CLOCK_PROCESS_CPUTIME_ID) / 1000; }

int getrusage(int who, struct rusage *result) {
    clock_t used = who == RUSAGE_SELF ? clock() : 0;
    *result = (struct rusage){{used / CLOCKS_PER_SEC, used % CLOCKS_PER_SEC}};
    return 0;
}

double difftime(time_t end, time_t start) { return (double)end - (double)start; }

uint64_t mach_absolute_time(void) { return clock_gettime_nsec_np(CLOCK_UPTIME_RAW); }
uint64_t mach_continuous_time(void) { return clock_gettime_nsec_np(CLOCK_MONOTONIC_RAW); }

kern_return_t mach_timebase_info(mach_timebase_info_t info) {
    info->numer = info->denom = 1;
    return KERN_SUCCESS;
}

int nanosleep(const struct timespec *duration, struct timespec *remaining) {
    if (duration->tv_sec < 0 || duration->tv_nsec < 0 || duration->tv_nsec >= nanosecondsPerSecond) {
        errno = EINVAL;
        return -1;
    }
    _MOBJCSleep(MIN(duration->tv_sec, UINT32_MAX), duration->tv_nsec);
    return 0;
}

unsigned sleep(unsigned seconds) {
    _MOBJCSleep(seconds, 0);
    return 0;
}

int usleep(useconds_t microseconds) {
    _MOBJCSleep(microseconds / 1000000, microseconds % 1000000 * 1000);
    return 0;
}

struct tm *gmtime(const time_t *time) {
    static struct tm fields;
    return gmtime_r(time, &fields);
}

struct tm *localtime(const time_t *time) {
    static struct tm fields;
    return localtime_r(time, &fields);
}

char *asctime_r(const struct tm *fields, char *text) {
    return strftime(text, 26, "%a %b %e %H:%M:%S %Y\n", fields) ? text : NULL;
}

char *asctime(const struct tm *fields) {
    static char text[26];
    return asctime_r(fields, text);
}

char *ctime_r(const time_t *time, char *text) { return asctime_r(localtime_r(time, &(struct tm){0}), text); }
char *ctime(const time_t *time) { return asctime(localtime(time)); }

// Times that depend on the real clock. `dispatch_time` itself is a native.

dispatch_time_t dispatch_walltime(const struct timespec *when, int64_t delta) {
    if (!when) return dispatch_time(DISPATCH_TIME_NOW, delta);
    return deadlineForDate(
        [NSDate dateWithTimeIntervalSince1970:when->tv_sec + (when->tv_nsec + (double)delta) / NSEC_PER_SEC]);
}

uint64_t dispatch_benchmark(size_t count, void (^block)(void)) {
    uint64_t start = mach_absolute_time();
    for (size_t run = 0; run < count; run++) block();
    return count ? (mach_absolute_time() - start) / count : 0;
}

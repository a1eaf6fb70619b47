// Times as exact fractions of a second.

const CMTime kCMTimeZero = {0, 1, kCMTimeFlags_Valid, 0};
const CMTime kCMTimeInvalid = {0};

CMTime CMTimeMake(int64_t value, int32_t timescale) { return CMTimeMakeWithEpoch(value, timescale, 0); }

CMTime CMTimeMakeWithEpoch(int64_t value, int32_t timescale, int64_t epoch) {
    return timescale > 0 ? (CMTime){value, timescale, kCMTimeFlags_Valid, epoch} : kCMTimeInvalid;
}

CMTimeRange CMTimeRangeMake(CMTime start, CMTime duration) { return (CMTimeRange){start, duration}; }
double CMTimeGetSeconds(CMTime time) { return CMTIME_IS_VALID(time) ? (double)time.value / time.timescale : NAN; }

static NSString *describeMediaTime(CMTime time) {
    if (CMTIME_IS_INVALID(time)) return @"{INVALID}";
    return [NSString stringWithFormat:@"{%lld/%d = %1.3f}", time.value, time.timescale, CMTimeGetSeconds(time)];
}

static NSString *describeMediaRange(CMTimeRange range) {
    return [NSString stringWithFormat:@"{%@, %@}", describeMediaTime(range.start), describeMediaTime(range.duration)];
}

CFStringRef CMTimeCopyDescription(CFAllocatorRef allocator, CMTime time) {
    return CFBridgingRetain(describeMediaTime(time));
}

CFStringRef CMTimeRangeCopyDescription(CFAllocatorRef allocator, CMTimeRange range) {
    return CFBridgingRetain(describeMediaRange(range));
}

void CMTimeShow(CMTime time) { puts(describeMediaTime(time).UTF8String); }
void CMTimeRangeShow(CMTimeRange range) { puts(describeMediaRange(range).UTF8String); }

// Points in time.

const CFTimeInterval kCFAbsoluteTimeIntervalSince1970 = NSTimeIntervalSince1970;

static const NSTimeInterval startOfYear1 = -63114076800, startOfYear4001 = 63113904000;

@interface __NSTaggedDate : NSDate {
  @public
    NSTimeInterval seconds;
    /// For a date that was reckoned from the present: the same moment on the scheduler's clock, or else 0.
    /// Waiting for it then does not depend on how fast the host is.
    dispatch_time_t deadline;
}
@end

static dispatch_time_t deadlineOfPresentDate(NSDate *date) {
    return object_getClass(date) == __NSTaggedDate.class ? ((__NSTaggedDate *)date)->deadline : 0;
}

/// Nil counts as the past.
static dispatch_time_t deadlineForDate(NSDate *date) {
    // Rounding up hides the real clock's jitter.
    return deadlineOfPresentDate(date) ?: deadlineAfter(ceil(date.timeIntervalSinceNow * 1000) / 1000);
}

@implementation __NSTaggedDate

- (instancetype)initWithTimeIntervalSinceReferenceDate:(NSTimeInterval)interval {
    seconds = interval;
    return self;
}

- (instancetype)init { return [self initWithTimeIntervalSinceNow:0]; }

- (instancetype)initWithTimeIntervalSinceNow:(NSTimeInterval)interval {
    seconds = CFAbsoluteTimeGetCurrent() + interval;
    deadline = deadlineMovedBy(DISPATCH_TIME_NOW, interval);
    return self;
}

- (instancetype)initWithTimeInterval:(NSTimeInterval)interval sinceDate:(NSDate *)date {
    seconds = date.timeIntervalSinceReferenceDate + interval;
    dispatch_time_t base = deadlineOfPresentDate(date);
    deadline = base ? deadlineMovedBy(base, interval) : 0;
    return self;
}

- (NSTimeInterval)timeIntervalSinceReferenceDate { return seconds; }

@end

/// 0 if it is too far away for the scheduler's clock.
static dispatch_time_t deadlineMovedBy(dispatch_time_t base, NSTimeInterval interval) {
    dispatch_time_t moved = fabs(interval) < 1e8 ? dispatch_time(base, (int64_t)ceil(interval * NSEC_PER_SEC)) : 0;
    return moved > 1 ? moved : 0;
}

static NSDate *dateAt(NSTimeInterval time) {
    return isnan(time) ? nil : [[__NSTaggedDate alloc] initWithTimeIntervalSinceReferenceDate:time];
}

static NSDateFormatter *dateDescriptionFormatter(void) {
    static NSDateFormatter *formatter;
    if (!formatter) {
        formatter = [NSDateFormatter new];
        formatter.timeZone = [NSTimeZone timeZoneForSecondsFromGMT:0];
        formatter.dateFormat = @"yyyy-MM-dd HH:mm:ss Z";
    }
    return formatter;
}

@implementation NSDate

+ (instancetype)allocWithZone:(NSZone *)zone {
    return self == NSDate.class ? [__NSTaggedDate allocWithZone:zone] : [super allocWithZone:zone];
}

+ (NSDate *)distantFuture {
    static NSDate *date;
    return date ?: (date = dateAt(startOfYear4001));
}

+ (NSDate *)distantPast {
    static NSDate *date;
    return date ?: (date = dateAt(startOfYear1));
}

+ (NSDate *)now { return [self date]; }
+ (NSTimeInterval)timeIntervalSinceReferenceDate { return CFAbsoluteTimeGetCurrent(); }
+ (instancetype)date { return [[self alloc] initWithTimeIntervalSinceNow:0]; }
+ (instancetype)dateWithTimeIntervalSinceNow:(NSTimeInterval)seconds {
    return [[self alloc] initWithTimeIntervalSinceNow:seconds];
}
+ (instancetype)dateWithTimeIntervalSince1970:(NSTimeInterval)seconds {
    return [[self alloc] initWithTimeIntervalSince1970:seconds];
}

+ (instancetype)dateWithTimeIntervalSinceReferenceDate:(NSTimeInterval)seconds {
    return [[self alloc] initWithTimeIntervalSinceReferenceDate:seconds];
}

+ (instancetype)dateWithTimeInterval:(NSTimeInterval)seconds sinceDate:(NSDate *)date {
    return [[self alloc] initWithTimeInterval:seconds sinceDate:date];
}

+ (id)dateWithString:(NSString *)description {
    return [dateDescriptionFormatter() dateFromString:description];
}

- (instancetype)init { return [super init]; }
- (instancetype)initWithTimeIntervalSinceReferenceDate:(NSTimeInterval)seconds { return [super init]; }

- (instancetype)initWithTimeIntervalSinceNow:(NSTimeInterval)seconds {
    return [self initWithTimeIntervalSinceReferenceDate:CFAbsoluteTimeGetCurrent() + seconds];
}

- (instancetype)initWithTimeIntervalSince1970:(NSTimeInterval)seconds {
    return [self initWithTimeIntervalSinceReferenceDate:seconds - NSTimeIntervalSince1970];
}

- (instancetype)initWithTimeInterval:(NSTimeInterval)seconds sinceDate:(NSDate *)date {
    return [self initWithTimeIntervalSinceReferenceDate:date.timeIntervalSinceReferenceDate + seconds];
}

- (NSTimeInterval)timeIntervalSinceReferenceDate {
    [NSException raise:NSInvalidArgumentException
                format:@"*** -[NSDate timeIntervalSinceReferenceDate]: method only defined for abstract class.  "
                       @"Define -[%@ timeIntervalSinceReferenceDate]!", self.class];
    return 0;
}

- (NSTimeInterval)timeIntervalSinceNow { return self.timeIntervalSinceReferenceDate - CFAbsoluteTimeGetCurrent(); }
- (NSTimeInterval)timeIntervalSince1970 { return self.timeIntervalSinceReferenceDate + NSTimeIntervalSince1970; }

- (NSTimeInterval)timeIntervalSinceDate:(NSDate *)date {
    return date ? self.timeIntervalSinceReferenceDate - date.timeIntervalSinceReferenceDate : NAN;
}

- (instancetype)dateByAddingTimeInterval:(NSTimeInterval)seconds {
    return [self.class dateWithTimeInterval:seconds sinceDate:self];
}
- (id)addTimeInterval:(NSTimeInterval)seconds { return [self dateByAddingTimeInterval:seconds]; }
- (NSDate *)earlierDate:(NSDate *)other { return [self timeIntervalSinceDate:other] > 0 ? other : self; }
- (NSDate *)laterDate:(NSDate *)other { return [self timeIntervalSinceDate:other] < 0 ? other : self; }

- (NSComparisonResult)compare:(NSDate *)other {
    NSTimeInterval lead = [self timeIntervalSinceDate:other];
    return lead < 0 ? NSOrderedAscending : lead > 0 ? NSOrderedDescending : NSOrderedSame;
}

- (BOOL)isEqualToDate:(NSDate *)other {
    return other && self.timeIntervalSinceReferenceDate == other.timeIntervalSinceReferenceDate;
}
- (BOOL)isEqual:(id)other { return [other isKindOfClass:NSDate.class] && [self isEqualToDate:other]; }
- (NSUInteger)hash { return @(self.timeIntervalSinceReferenceDate).hash; }
- (id)copyWithZone:(NSZone *)zone { return self; }

- (NSString *)description { return [dateDescriptionFormatter() stringFromDate:self]; }

- (NSString *)descriptionWithLocale:(id)locale {
    if (!locale) return self.description;
    return [NSDateFormatter localizedStringFromDate:self dateStyle:NSDateFormatterFullStyle
                                          timeStyle:NSDateFormatterFullStyle];
}

@end

// ISO 8601 dates. The options become the pattern of an ordinary date formatter.

static NSString *patternOfISOOptions(NSISO8601DateFormatOptions options) {
    BOOL hasWeek = options & NSISO8601DateFormatWithWeekOfYear, hasMonth = options & NSISO8601DateFormatWithMonth;
    NSString *date = joinFields(options & NSISO8601DateFormatWithDashSeparatorInDate ? @"-" : @"", @[
        options & NSISO8601DateFormatWithYear ? (hasWeek ? @"YYYY" : @"yyyy") : @"",
        hasMonth ? @"MM" : @"",
        hasWeek ? @"'W'ww" : @"",
        options & NSISO8601DateFormatWithDay ? (hasWeek ? @"ee" : hasMonth ? @"dd" : @"DDD") : @"",
    ]);
    NSString *time = @"";
    if (options & NSISO8601DateFormatWithTime) {
        time = options & NSISO8601DateFormatWithColonSeparatorInTime ? @"HH:mm:ss" : @"HHmmss";
        if (options & NSISO8601DateFormatWithFractionalSeconds) time = [time stringByAppendingString:@".SSS"];
    }
    NSString *pattern =
        joinFields(options & NSISO8601DateFormatWithSpaceBetweenDateAndTime ? @" " : @"'T'", @[ date, time ]);
    if (!(options & NSISO8601DateFormatWithTimeZone)) return pattern;
    return [pattern stringByAppendingString:options & NSISO8601DateFormatWithColonSeparatorInTimeZone ? @"XXX" : @"XX"];
}

@implementation NSISO8601DateFormatter {
    NSDateFormatter *_formatter;
}

+ (NSString *)stringFromDate:(NSDate *)date
                    timeZone:(NSTimeZone *)timeZone
               formatOptions:(NSISO8601DateFormatOptions)options {
    NSISO8601DateFormatter *formatter = [self new];
    formatter.timeZone = timeZone;
    formatter.formatOptions = options;
    return [formatter stringFromDate:date];
}

- (instancetype)init {
    _formatter = [NSDateFormatter new];
    _formatter.calendar = [NSCalendar calendarWithIdentifier:NSCalendarIdentifierISO8601];
    self.timeZone = nil;
    self.formatOptions = NSISO8601DateFormatWithInternetDateTime;
    return self;
}

- (id)copyWithZone:(NSZone *)zone { return formatterLike(self, @"timeZone formatOptions"); }

- (NSTimeZone *)timeZone { return _formatter.timeZone; }
- (void)setTimeZone:(NSTimeZone *)zone { _formatter.timeZone = zone ?: [NSTimeZone timeZoneForSecondsFromGMT:0]; }

- (void)setFormatOptions:(NSISO8601DateFormatOptions)options {
    _formatOptions = options;
    _formatter.dateFormat = patternOfISOOptions(options);
}

- (NSString *)stringFromDate:(NSDate *)date { return [_formatter stringFromDate:date]; }
- (NSString *)stringForObjectValue:(id)object { return [_formatter stringForObjectValue:object]; }

- (NSDate *)dateFromString:(NSString *)string {
    if (!string) return nil;
    return dateAt(
        _MOBJCParseTime(_formatter, _formatter.calendar, _formatter.dateFormat, string, /* allowsMore */ YES));
}

@end

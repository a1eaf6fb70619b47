// NSCalendarDate, in terms of NSCalendar and NSDateFormatter.

static NSString *const usualCalendarFormat = @"%Y-%m-%d %H:%M:%S %z";

/// The pattern of a date formatter that stands for a calendar format. A pattern cannot count weekdays from zero,
/// so `%w` becomes `weekday` itself.
static NSString *patternOfCalendarFormat(NSString *format, NSInteger weekday) {
    NSDictionary<NSString *, NSString *> *fields = @{
        @"%a" : @"EEE", @"%A" : @"EEEE", @"%b" : @"MMM", @"%B" : @"MMMM", @"%d" : @"dd", @"%1d" : @"d", @"%e" : @"d",
        @"%F" : @"SSS", @"%H" : @"HH", @"%1H" : @"H", @"%I" : @"hh", @"%1I" : @"h", @"%j" : @"DDD", @"%m" : @"MM",
        @"%1m" : @"M", @"%M" : @"mm", @"%p" : @"a", @"%S" : @"ss", @"%y" : @"yy", @"%Y" : @"yyyy", @"%z" : @"Z",
        @"%Z" : @"zzz", @"%x" : @"EEEE, MMMM d, y", @"%X" : @"h:mm:ss a zzzz", @"%%" : @"%",
        @"%c" : @"EEEE, MMMM d, y h:mm:ss a zzzz", @"%w" : @(weekday).stringValue, @"'" : @"''",
    };
    NSRegularExpression *tokens = [NSRegularExpression regularExpressionWithPattern:@"(?s)%1?.|[A-Za-z][A-Za-z']*|."
                                                                            options:0
                                                                              error:NULL];
    NSMutableString *pattern = [NSMutableString string];
    for (NSTextCheckingResult *match in [tokens matchesInString:format options:0 range:wholeRangeOf(format)]) {
        NSString *token = [format substringWithRange:match.range];
        if (fields[token] || ![token rangeOfCharacterFromSet:NSCharacterSet.letterCharacterSet].length) {
            [pattern appendString:fields[token] ?: token];
        } else {
            [pattern appendFormat:@"'%@'", [token stringByReplacingOccurrencesOfString:@"'" withString:@"''"]];
        }
    }
    return pattern;
}

@implementation NSCalendarDate {
    NSTimeInterval _time;
}

+ (id)calendarDate { return [self new]; }
+ (id)dateWithString:(NSString *)string { return [[self alloc] initWithString:string]; }

+ (id)dateWithString:(NSString *)string calendarFormat:(NSString *)format {
    return [[self alloc] initWithString:string calendarFormat:format];
}

+ (id)dateWithYear:(NSInteger)year
             month:(NSUInteger)month
               day:(NSUInteger)day
              hour:(NSUInteger)hour
            minute:(NSUInteger)minute
            second:(NSUInteger)second
          timeZone:(NSTimeZone *)zone {
    return [[self alloc] initWithYear:year month:month day:day hour:hour minute:minute second:second timeZone:zone];
}

- (instancetype)init { return [self initWithTimeIntervalSinceNow:0]; }

- (instancetype)initWithTimeIntervalSinceReferenceDate:(NSTimeInterval)seconds {
    _time = seconds;
    return self;
}

- (id)initWithYear:(NSInteger)year
             month:(NSUInteger)month
               day:(NSUInteger)day
              hour:(NSUInteger)hour
            minute:(NSUInteger)minute
            second:(NSUInteger)second
          timeZone:(NSTimeZone *)zone {
    _timeZone = zone;
    NSDate *date = [[self _calendar] dateWithEra:1 year:year month:month day:day
                                            hour:hour minute:minute second:second nanosecond:0];
    return [self initWithTimeInterval:0 sinceDate:date];
}

- (id)initWithString:(NSString *)string { return [self initWithString:string calendarFormat:usualCalendarFormat]; }

- (id)initWithString:(NSString *)string calendarFormat:(NSString *)format {
    _calendarFormat = [format copy];
    NSDate *date = [[self _formatterFor:self.calendarFormat] dateFromString:string];
    if (!date) return nil;
    NSRange offset = [string rangeOfString:@"[-+]\\d{4}\\b" options:NSRegularExpressionSearch | NSBackwardsSearch];
    if (offset.length && [self.calendarFormat containsString:@"%z"]) {
        NSInteger hoursAndMinutes = [string substringWithRange:offset].integerValue;
        _timeZone = [NSTimeZone timeZoneForSecondsFromGMT:hoursAndMinutes / 100 * 3600 + hoursAndMinutes % 100 * 60];
    }
    return [self initWithTimeInterval:0 sinceDate:date];
}

- (Class)classForCoder { return NSCalendarDate.class; }

- (void)encodeWithCoder:(NSCoder *)coder {
    [super encodeWithCoder:coder];
    [coder encodeObject:self.timeZone forKey:@"NS.timezone"];
    [coder encodeObject:self.calendarFormat forKey:@"NS.format"];
}

- (instancetype)initWithCoder:(NSCoder *)coder {
    _timeZone = [coder _decodeExpected:NSTimeZone.class forKey:@"NS.timezone"];
    _calendarFormat = [coder _decodeExpected:NSString.class forKey:@"NS.format"];
    return [super initWithCoder:coder];
}

- (id)copyWithZone:(NSZone *)zone { return [self dateByAddingTimeInterval:0]; }
- (NSTimeInterval)timeIntervalSinceReferenceDate { return _time; }
- (NSString *)calendarFormat { return _calendarFormat ?: usualCalendarFormat; }
- (NSTimeZone *)timeZone { return _timeZone ?: NSTimeZone.defaultTimeZone; }

- (instancetype)dateByAddingTimeInterval:(NSTimeInterval)seconds {
    return [dateAt(_time + seconds) dateWithCalendarFormat:_calendarFormat timeZone:_timeZone];
}

- (NSCalendar *)_calendar {
    NSCalendar *calendar = [NSCalendar calendarWithIdentifier:NSCalendarIdentifierGregorian];
    calendar.timeZone = self.timeZone;
    return calendar;
}

- (NSInteger)_component:(NSCalendarUnit)unit { return [[self _calendar] component:unit fromDate:self]; }
- (NSInteger)yearOfCommonEra { return [self _component:NSCalendarUnitYear]; }
- (NSInteger)monthOfYear { return [self _component:NSCalendarUnitMonth]; }
- (NSInteger)dayOfMonth { return [self _component:NSCalendarUnitDay]; }
- (NSInteger)hourOfDay { return [self _component:NSCalendarUnitHour]; }
- (NSInteger)minuteOfHour { return [self _component:NSCalendarUnitMinute]; }
- (NSInteger)secondOfMinute { return [self _component:NSCalendarUnitSecond]; }
- (NSInteger)dayOfWeek { return [self _component:NSCalendarUnitWeekday] - 1; }

- (NSInteger)dayOfYear {
    return [[self _calendar] ordinalityOfUnit:NSCalendarUnitDay inUnit:NSCalendarUnitYear forDate:self];
}

// NSCalendar would count the early years by the Julian calendar, which this class does not.
- (NSInteger)dayOfCommonEra {
    const NSInteger dayOfReferenceDate = 730486, secondsInDay = 24 * 60 * 60;
    return dayOfReferenceDate + floor((_time + [self.timeZone secondsFromGMTForDate:self]) / secondsInDay);
}

- (NSDateFormatter *)_formatterFor:(NSString *)format {
    NSDateFormatter *formatter = [NSDateFormatter new];
    formatter.timeZone = self.timeZone;
    formatter.dateFormat = patternOfCalendarFormat(format, self.dayOfWeek);
    return formatter;
}

- (NSString *)descriptionWithCalendarFormat:(NSString *)format {
    return [[self _formatterFor:format ?: self.calendarFormat] stringFromDate:self];
}

- (NSString *)description { return [self descriptionWithCalendarFormat:nil]; }
- (NSString *)descriptionWithLocale:(id)locale { return self.description; }

- (NSCalendarDate *)dateByAddingYears:(NSInteger)years
                               months:(NSInteger)months
                                 days:(NSInteger)days
                                hours:(NSInteger)hours
                              minutes:(NSInteger)minutes
                              seconds:(NSInteger)seconds {
    NSDateComponents *step = [NSDateComponents new];
    step.year = years;
    step.month = months;
    step.day = days;
    step.hour = hours;
    step.minute = minutes;
    step.second = seconds;
    NSDate *later = [[self _calendar] dateByAddingComponents:step toDate:self options:0];
    return [later dateWithCalendarFormat:_calendarFormat timeZone:_timeZone];
}

- (void)years:(NSInteger *)years
       months:(NSInteger *)months
         days:(NSInteger *)days
        hours:(NSInteger *)hours
      minutes:(NSInteger *)minutes
      seconds:(NSInteger *)seconds
    sinceDate:(NSCalendarDate *)date {
    struct { NSCalendarUnit unit; NSInteger *result; } parts[] = {
        {NSCalendarUnitYear, years}, {NSCalendarUnitMonth, months},   {NSCalendarUnitDay, days},
        {NSCalendarUnitHour, hours}, {NSCalendarUnitMinute, minutes}, {NSCalendarUnitSecond, seconds},
    };
    enum { partCount = sizeof parts / sizeof *parts };
    NSCalendarUnit wanted = 0;
    for (int i = 0; i < partCount; i++) wanted |= parts[i].result ? parts[i].unit : 0;
    NSDateComponents *span = [[self _calendar] components:wanted fromDate:date toDate:self options:0];
    for (int i = 0; i < partCount; i++) {
        if (parts[i].result) *parts[i].result = [span valueForComponent:parts[i].unit];
    }
}

@end

@implementation NSDate (NSCalendarDateExtras)

- (NSCalendarDate *)dateWithCalendarFormat:(NSString *)format timeZone:(NSTimeZone *)zone {
    NSCalendarDate *date = [NSCalendarDate dateWithTimeInterval:0 sinceDate:self];
    date.calendarFormat = format;
    date.timeZone = zone;
    return date;
}

- (NSString *)descriptionWithCalendarFormat:(NSString *)format timeZone:(NSTimeZone *)zone locale:(id)locale {
    return [self dateWithCalendarFormat:format timeZone:zone].description;
}

@end

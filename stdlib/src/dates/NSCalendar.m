// Calendars: between dates and their components.

NSCalendarIdentifier const NSCalendarIdentifierGregorian = @"gregorian";
NSCalendarIdentifier const NSCalendarIdentifierISO8601 = @"iso8601";
NSCalendarIdentifier const NSGregorianCalendar = @"gregorian";

// Times are seconds since 2001, and NaN for a date that is out of range.
void _MOBJCFieldsOfTime(NSCalendar *calendar, NSTimeInterval time, NSInteger *fields);
/// A field that is too large or too small carries into the next.
NSTimeInterval _MOBJCTimeOfFields(NSCalendar *calendar, const NSInteger *fields);
NSTimeInterval _MOBJCAddToTime(NSCalendar *calendar, NSTimeInterval time, NSCalendarUnit unit, NSInteger amount);
/// The first moment of the year, month or other unit in which `time` lies.
NSTimeInterval _MOBJCStartOfUnit(NSCalendar *calendar, NSTimeInterval time, NSCalendarUnit unit);

static NSInteger componentOfTime(NSCalendar *calendar, NSTimeInterval time, NSCalendarUnit unit) {
    _MOBJCDateFields fields;
    _MOBJCFieldsOfTime(calendar, time, fields.values);
    return fields.values[fieldOfUnit(unit)];
}

static NSCalendar *calendarInTimeZone(NSCalendar *calendar, NSTimeZone *zone) {
    if (!zone) return calendar;
    NSCalendar *copy = [calendar copy];
    copy.timeZone = zone;
    return copy;
}

@implementation NSCalendar {
    NSTimeZone *_chosenZone;
}

+ (NSCalendar *)currentCalendar {
    NSCalendar *calendar = [self calendarWithIdentifier:NSCalendarIdentifierGregorian];
    calendar.locale = NSLocale.currentLocale;
    return calendar;
}

+ (NSCalendar *)autoupdatingCurrentCalendar { return self.currentCalendar; }
+ (NSCalendar *)calendarWithIdentifier:(NSCalendarIdentifier)identifier {
    return [[self alloc] initWithCalendarIdentifier:identifier];
}
- (instancetype)init { return [self initWithCalendarIdentifier:NSCalendarIdentifierGregorian]; }

- (id)initWithCalendarIdentifier:(NSCalendarIdentifier)identifier {
    BOOL isISO = [identifier isEqualToString:NSCalendarIdentifierISO8601];
    if (!isISO && ![identifier isEqualToString:NSCalendarIdentifierGregorian]) return nil;
    _calendarIdentifier = [identifier copy];
    _firstWeekday = isISO ? 2 : 1;
    _minimumDaysInFirstWeek = isISO ? 4 : 1;
    return self;
}

- (NSTimeZone *)timeZone { return _chosenZone ?: NSTimeZone.defaultTimeZone; }
- (void)setTimeZone:(NSTimeZone *)zone { _chosenZone = zone; }

- (NSDateFormatter *)_formatter {
    NSDateFormatter *formatter = [NSDateFormatter new];
    formatter.locale = self.locale;
    return formatter;
}

#define CALENDAR_SYMBOLS(Type, getter) - (Type *)getter { return [self _formatter].getter; }

CALENDAR_SYMBOLS(NSString, AMSymbol)
CALENDAR_SYMBOLS(NSString, PMSymbol)
CALENDAR_SYMBOLS(NSArray, eraSymbols)
CALENDAR_SYMBOLS(NSArray, longEraSymbols)
CALENDAR_SYMBOLS(NSArray, quarterSymbols)
CALENDAR_SYMBOLS(NSArray, shortQuarterSymbols)
CALENDAR_SYMBOLS(NSArray, monthSymbols)
CALENDAR_SYMBOLS(NSArray, shortMonthSymbols)
CALENDAR_SYMBOLS(NSArray, veryShortMonthSymbols)
CALENDAR_SYMBOLS(NSArray, standaloneMonthSymbols)
CALENDAR_SYMBOLS(NSArray, shortStandaloneMonthSymbols)
CALENDAR_SYMBOLS(NSArray, weekdaySymbols)
CALENDAR_SYMBOLS(NSArray, shortWeekdaySymbols)
CALENDAR_SYMBOLS(NSArray, veryShortWeekdaySymbols)
CALENDAR_SYMBOLS(NSArray, standaloneWeekdaySymbols)
CALENDAR_SYMBOLS(NSArray, shortStandaloneWeekdaySymbols)

- (NSInteger)component:(NSCalendarUnit)unit fromDate:(NSDate *)date {
    return componentOfTime(self, date.timeIntervalSinceReferenceDate, unit);
}

- (NSDateComponents *)components:(NSCalendarUnit)units fromDate:(NSDate *)date {
    _MOBJCDateFields fields;
    _MOBJCFieldsOfTime(self, date.timeIntervalSinceReferenceDate, fields.values);
    NSDateComponents *components = [NSDateComponents new];
    for (int field = 1; field < dateFieldCount; field++) {
        if (units >> field & 1) components->_fields.values[field] = fields.values[field];
    }
    if (units & NSCalendarUnitCalendar) components.calendar = self;
    if (units & NSCalendarUnitTimeZone) components.timeZone = self.timeZone;
    return components;
}

- (NSDateComponents *)componentsInTimeZone:(NSTimeZone *)zone fromDate:(NSDate *)date {
    return [calendarInTimeZone(self, zone) components:~(NSWeekCalendarUnit | NSCalendarUnitDayOfYear) fromDate:date];
}

- (void)getEra:(NSInteger *)era
          year:(NSInteger *)year
         month:(NSInteger *)month
           day:(NSInteger *)day
      fromDate:(NSDate *)date {
    if (era) *era = [self component:NSCalendarUnitEra fromDate:date];
    if (year) *year = [self component:NSCalendarUnitYear fromDate:date];
    if (month) *month = [self component:NSCalendarUnitMonth fromDate:date];
    if (day) *day = [self component:NSCalendarUnitDay fromDate:date];
}

- (void)getHour:(NSInteger *)hour
         minute:(NSInteger *)minute
         second:(NSInteger *)second
     nanosecond:(NSInteger *)nanosecond
       fromDate:(NSDate *)date {
    if (hour) *hour = [self component:NSCalendarUnitHour fromDate:date];
    if (minute) *minute = [self component:NSCalendarUnitMinute fromDate:date];
    if (second) *second = [self component:NSCalendarUnitSecond fromDate:date];
    if (nanosecond) *nanosecond = [self component:NSCalendarUnitNanosecond fromDate:date];
}

- (void)getEra:(NSInteger *)era
    yearForWeekOfYear:(NSInteger *)year
           weekOfYear:(NSInteger *)week
              weekday:(NSInteger *)weekday
             fromDate:(NSDate *)date {
    if (era) *era = [self component:NSCalendarUnitEra fromDate:date];
    if (year) *year = [self component:NSCalendarUnitYearForWeekOfYear fromDate:date];
    if (week) *week = [self component:NSCalendarUnitWeekOfYear fromDate:date];
    if (weekday) *weekday = [self component:NSCalendarUnitWeekday fromDate:date];
}

- (NSDate *)dateFromComponents:(NSDateComponents *)components {
    if (!components) return nil;
    return dateAt(_MOBJCTimeOfFields(calendarInTimeZone(self, components.timeZone), components->_fields.values));
}

- (NSDate *)dateWithEra:(NSInteger)era
                   year:(NSInteger)year
                  month:(NSInteger)month
                    day:(NSInteger)day
                   hour:(NSInteger)hour
                 minute:(NSInteger)minute
                 second:(NSInteger)second
             nanosecond:(NSInteger)nanosecond {
    NSDateComponents *components = [NSDateComponents new];
    components.era = era;
    components.year = year;
    components.month = month;
    components.day = day;
    components.hour = hour;
    components.minute = minute;
    components.second = second;
    components.nanosecond = nanosecond;
    return [self dateFromComponents:components];
}

- (NSDate *)dateBySettingHour:(NSInteger)hour
                       minute:(NSInteger)minute
                       second:(NSInteger)second
                       ofDate:(NSDate *)date
                      options:(NSCalendarOptions)options {
    if ((NSUInteger)hour > 23 || (NSUInteger)minute > 59 || (NSUInteger)second > 59) return nil;
    NSInteger era, year, month, day;
    [self getEra:&era year:&year month:&month day:&day fromDate:date];
    return [self dateWithEra:era year:year month:month day:day hour:hour minute:minute second:second nanosecond:0];
}

- (id)copyWithZone:(NSZone *)zone {
    NSCalendar *copy = [[NSCalendar alloc] initWithCalendarIdentifier:_calendarIdentifier];
    copy->_chosenZone = _chosenZone;
    copy.locale = self.locale;
    copy.firstWeekday = self.firstWeekday;
    copy.minimumDaysInFirstWeek = self.minimumDaysInFirstWeek;
    return copy;
}

- (BOOL)isEqual:(NSCalendar *)other {
    return [other isKindOfClass:NSCalendar.class] && [_calendarIdentifier isEqual:other.calendarIdentifier] &&
           [self.timeZone isEqual:other.timeZone] && _firstWeekday == other.firstWeekday &&
           _minimumDaysInFirstWeek == other.minimumDaysInFirstWeek;
}

- (NSUInteger)hash { return _calendarIdentifier.hash; }

+ (BOOL)supportsSecureCoding { return YES; }

- (void)encodeWithCoder:(NSCoder *)coder {
    [coder encodeObject:_calendarIdentifier forKey:@"NS.identifier"];
    [coder encodeObject:self.timeZone forKey:@"NS.timezone"];
    [coder encodeInteger:_firstWeekday forKey:@"NS.firstwkdy"];
    [coder encodeInteger:_minimumDaysInFirstWeek forKey:@"NS.mindays"];
}

- (instancetype)initWithCoder:(NSCoder *)coder {
    if (!(self =
              [self initWithCalendarIdentifier:[coder decodeObjectOfClass:NSString.class forKey:@"NS.identifier"]])) {
        return nil;
    }
    _chosenZone = [coder decodeObjectOfClass:NSTimeZone.class forKey:@"NS.timezone"];
    _firstWeekday = [coder decodeIntegerForKey:@"NS.firstwkdy"];
    _minimumDaysInFirstWeek = [coder decodeIntegerForKey:@"NS.mindays"];
    return self;
}

@end

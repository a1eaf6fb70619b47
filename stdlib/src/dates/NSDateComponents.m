// The parts of a date, each of which may be undefined.

enum { dateFieldCount = 17, calendarUnitCount = 16 };

/// Indexed by the bit of each NSCalendarUnit.
typedef struct { NSInteger values[dateFieldCount]; } _MOBJCDateFields;

static int fieldOfUnit(NSCalendarUnit unit) {
    for (int field = 1; field < dateFieldCount; field++) {
        if (unit == 1ul << field) return field;
    }
    return 0;
}

/// Every unit, the longest first, with its name in a description and in an archive.
static const struct { NSCalendarUnit unit; const char *title, *key; } calendarUnits[] = {
    {NSCalendarUnitEra, "Era", "NS.era"},
    {NSCalendarUnitYear, "Calendar Year", "NS.year"},
    {NSCalendarUnitYearForWeekOfYear, "Year for Week of Year", "NS.yearForWOY"},
    {NSCalendarUnitQuarter, "Quarter", "NS.quarter"},
    {NSCalendarUnitMonth, "Month", "NS.month"},
    {NSCalendarUnitWeekOfYear, "Week of Year", "NS.weekOfYear"},
    {NSCalendarUnitWeekOfMonth, "Week of Month", "NS.weekOfMonth"},
    {NSWeekCalendarUnit, "Week (obsolete)", "NS.week"},
    {NSCalendarUnitWeekdayOrdinal, "Weekday Ordinal", "NS.weekdayOrdinal"},
    {NSCalendarUnitDay, "Day", "NS.day"},
    {NSCalendarUnitDayOfYear, "Day of Year", "NS.dayOfYear"},
    {NSCalendarUnitWeekday, "Weekday", "NS.weekday"},
    {NSCalendarUnitHour, "Hour", "NS.hour"},
    {NSCalendarUnitMinute, "Minute", "NS.minute"},
    {NSCalendarUnitSecond, "Second", "NS.second"},
    {NSCalendarUnitNanosecond, "Nanosecond", "NS.nanosec"},
};

@interface NSDateComponents () {
  @public
    _MOBJCDateFields _fields;
}
@end

#define DATE_COMPONENT(getter, setter, unit) \
    - (NSInteger)getter { return [self valueForComponent:unit]; } \
    - (void)setter:(NSInteger)value { [self setValue:value forComponent:unit]; }

@implementation NSDateComponents

- (instancetype)init {
    for (int field = 0; field < dateFieldCount; field++) _fields.values[field] = NSDateComponentUndefined;
    return self;
}

- (NSInteger)valueForComponent:(NSCalendarUnit)unit { return _fields.values[fieldOfUnit(unit)]; }

- (void)setValue:(NSInteger)value forComponent:(NSCalendarUnit)unit {
    int field = fieldOfUnit(unit);
    if (field) _fields.values[field] = value;
}

DATE_COMPONENT(era, setEra, NSCalendarUnitEra)
DATE_COMPONENT(year, setYear, NSCalendarUnitYear)
DATE_COMPONENT(month, setMonth, NSCalendarUnitMonth)
DATE_COMPONENT(day, setDay, NSCalendarUnitDay)
DATE_COMPONENT(hour, setHour, NSCalendarUnitHour)
DATE_COMPONENT(minute, setMinute, NSCalendarUnitMinute)
DATE_COMPONENT(second, setSecond, NSCalendarUnitSecond)
DATE_COMPONENT(nanosecond, setNanosecond, NSCalendarUnitNanosecond)
DATE_COMPONENT(weekday, setWeekday, NSCalendarUnitWeekday)
DATE_COMPONENT(weekdayOrdinal, setWeekdayOrdinal, NSCalendarUnitWeekdayOrdinal)
DATE_COMPONENT(quarter, setQuarter, NSCalendarUnitQuarter)
DATE_COMPONENT(weekOfMonth, setWeekOfMonth, NSCalendarUnitWeekOfMonth)
DATE_COMPONENT(weekOfYear, setWeekOfYear, NSCalendarUnitWeekOfYear)
DATE_COMPONENT(yearForWeekOfYear, setYearForWeekOfYear, NSCalendarUnitYearForWeekOfYear)
DATE_COMPONENT(dayOfYear, setDayOfYear, NSCalendarUnitDayOfYear)
DATE_COMPONENT(week, setWeek, NSWeekCalendarUnit)

- (NSDate *)date { return [self.calendar dateFromComponents:self]; }
- (BOOL)isValidDate { return [self isValidDateInCalendar:self.calendar]; }

- (BOOL)isValidDateInCalendar:(NSCalendar *)calendar {
    NSDate *date = [calendar dateFromComponents:self];
    return date && [calendarInTimeZone(calendar, self.timeZone) date:date matchesComponents:self];
}

- (id)copyWithZone:(NSZone *)zone {
    NSDateComponents *copy = [NSDateComponents new];
    copy->_fields = _fields;
    copy.calendar = self.calendar;
    copy.timeZone = self.timeZone;
    copy.leapMonth = self.isLeapMonth;
    return copy;
}

- (BOOL)isEqual:(NSDateComponents *)other {
    return [other isKindOfClass:NSDateComponents.class] && memcmp(&_fields, &other->_fields, sizeof _fields) == 0 &&
           (_calendar == other.calendar || [_calendar isEqual:other.calendar]) &&
           (_timeZone == other.timeZone || [_timeZone isEqual:other.timeZone]);
}

- (NSUInteger)hash {
    NSUInteger hash = 0;
    for (int field = 0; field < dateFieldCount; field++) hash = hash * 61 + _fields.values[field];
    return hash;
}

- (NSString *)description {
    NSMutableString *text = [NSMutableString stringWithFormat:@"%@ {", super.description];
    if (_calendar) [text appendFormat:@"\n    Calendar: %@", _calendar];
    if (_timeZone) [text appendFormat:@"\n    TimeZone: %@", _timeZone];
    for (int i = 0; i < calendarUnitCount; i++) {
        NSInteger value = [self valueForComponent:calendarUnits[i].unit];
        if (value != NSDateComponentUndefined) [text appendFormat:@"\n    %s: %ld", calendarUnits[i].title, value];
    }
    return text;
}

+ (BOOL)supportsSecureCoding { return YES; }

- (void)encodeWithCoder:(NSCoder *)coder {
    if (_calendar) [coder encodeObject:_calendar forKey:@"NS.calendar"];
    if (_timeZone) [coder encodeObject:_timeZone forKey:@"NS.timezone"];
    for (int i = 0; i < calendarUnitCount; i++) {
        NSInteger value = [self valueForComponent:calendarUnits[i].unit];
        if (value != NSDateComponentUndefined) [coder encodeInteger:value forKey:@(calendarUnits[i].key)];
    }
}

- (instancetype)initWithCoder:(NSCoder *)coder {
    self = [self init];
    _calendar = [coder decodeObjectOfClass:NSCalendar.class forKey:@"NS.calendar"];
    _timeZone = [coder decodeObjectOfClass:NSTimeZone.class forKey:@"NS.timezone"];
    for (int i = 0; i < calendarUnitCount; i++) {
        NSString *key = @(calendarUnits[i].key);
        if ([coder containsValueForKey:key]) {
            [self setValue:[coder decodeIntegerForKey:key] forComponent:calendarUnits[i].unit];
        }
    }
    return self;
}

@end

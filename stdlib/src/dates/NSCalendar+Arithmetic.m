// Calendars: sums, differences, ranges and searches.

static NSTimeInterval startOfNextUnit(NSCalendar *calendar, NSTimeInterval time, NSCalendarUnit unit) {
    NSTimeInterval start = _MOBJCStartOfUnit(calendar, time, unit);
    return _MOBJCStartOfUnit(calendar, _MOBJCAddToTime(calendar, start, unit, 1), unit);
}

/// How many whole units lead from `start` towards `end`.
static NSInteger unitsBetween(NSCalendar *calendar, NSCalendarUnit unit, NSTimeInterval start, NSTimeInterval end) {
    if (unit == NSCalendarUnitNanosecond) return llround((end - start) * NSEC_PER_SEC);
    // Four years of months include a leap day, so their mean gives a close first guess.
    enum { sampled = 48 };
    NSTimeInterval usualLength = _MOBJCAddToTime(calendar, 0, unit, sampled) / sampled;
    if (!(usualLength > 0) || !isfinite(end - start)) return 0;
    NSInteger count = (NSInteger)((end - start) / usualLength), step = end < start ? -1 : 1;
    while (count && (_MOBJCAddToTime(calendar, start, unit, count) - end) * step > 0) count -= step;
    while ((_MOBJCAddToTime(calendar, start, unit, count + step) - end) * step <= 0) count += step;
    return count;
}

/// The unit within which a component's values come round again, or 0.
static NSCalendarUnit enclosingUnit(NSCalendarUnit unit) {
    switch (unit) {
    case NSCalendarUnitSecond: return NSCalendarUnitMinute;
    case NSCalendarUnitMinute: return NSCalendarUnitHour;
    case NSCalendarUnitHour: return NSCalendarUnitDay;
    case NSCalendarUnitWeekday: return NSCalendarUnitWeekOfYear;
    case NSCalendarUnitDay:
    case NSCalendarUnitWeekOfMonth:
    case NSCalendarUnitWeekdayOrdinal: return NSCalendarUnitMonth;
    case NSCalendarUnitMonth: case NSCalendarUnitQuarter: case NSCalendarUnitDayOfYear: return NSCalendarUnitYear;
    case NSCalendarUnitWeekOfYear: case NSWeekCalendarUnit: return NSCalendarUnitYearForWeekOfYear;
    default: return 0;
    }
}

typedef NS_ENUM(int, _MOBJCExtent) { atShortest, atLongest };

/// The values that `unit` takes when its enclosing unit is shortest or longest.
static NSRange rangeOfComponent(NSCalendarUnit unit, _MOBJCExtent extent) {
    BOOL isLargest = extent == atLongest;
    switch (unit) {
    case NSCalendarUnitEra: return NSMakeRange(0, 2);
    case NSCalendarUnitYear: case NSCalendarUnitYearForWeekOfYear: return NSMakeRange(1, 9999);
    case NSCalendarUnitQuarter: return NSMakeRange(1, 4);
    case NSCalendarUnitMonth: return NSMakeRange(1, 12);
    case NSCalendarUnitWeekOfYear: case NSWeekCalendarUnit: return NSMakeRange(1, isLargest ? 53 : 52);
    case NSCalendarUnitWeekOfMonth: return NSMakeRange(1, isLargest ? 6 : 4);
    case NSCalendarUnitWeekdayOrdinal: return NSMakeRange(1, isLargest ? 5 : 4);
    case NSCalendarUnitDay: return NSMakeRange(1, isLargest ? 31 : 28);
    case NSCalendarUnitDayOfYear: return NSMakeRange(1, isLargest ? 366 : 365);
    case NSCalendarUnitWeekday: return NSMakeRange(1, 7);
    case NSCalendarUnitHour: return NSMakeRange(0, 24);
    case NSCalendarUnitMinute: case NSCalendarUnitSecond: return NSMakeRange(0, 60);
    case NSCalendarUnitNanosecond: return NSMakeRange(0, NSEC_PER_SEC);
    default: return NSMakeRange(NSNotFound, NSNotFound);
    }
}

static NSTimeInterval addToTime(NSCalendar *calendar, NSTimeInterval time, NSCalendarUnit unit, NSInteger amount,
                                BOOL wraps) {
    if (wraps && enclosingUnit(unit) && !isnan(time)) {
        NSRange range = [calendar rangeOfUnit:unit inUnit:enclosingUnit(unit) forDate:dateAt(time)];
        NSInteger length = range.length, place = componentOfTime(calendar, time, unit) - range.location;
        amount = (place + amount % length + length) % length - place;
    }
    return _MOBJCAddToTime(calendar, time, unit, amount);
}

/// The longest unit in which `time` differs from `components`, or 0.
static NSCalendarUnit mismatchedUnit(NSCalendar *calendar, NSTimeInterval time, NSDateComponents *components) {
    _MOBJCDateFields fields;
    _MOBJCFieldsOfTime(calendar, time, fields.values);
    for (int i = 0; i < calendarUnitCount; i++) {
        NSCalendarUnit unit = calendarUnits[i].unit;
        NSInteger wanted = [components valueForComponent:unit];
        if (wanted != NSDateComponentUndefined && unit != NSCalendarUnitNanosecond &&
            wanted != fields.values[fieldOfUnit(unit)]) {
            return unit;
        }
    }
    return 0;
}

enum { sunday = 1, saturday = 7 };

/// A search gives up after this many steps, which is centuries.
enum { longestDateSearch = 12000 };

@implementation NSCalendar (NSCalendarArithmetic)

- (NSDate *)dateByAddingComponents:(NSDateComponents *)components
                            toDate:(NSDate *)date
                           options:(NSCalendarOptions)options {
    if (!components || !date) return nil;
    NSCalendar *calendar = calendarInTimeZone(self, components.timeZone);
    NSTimeInterval time = date.timeIntervalSinceReferenceDate;
    for (int i = 0; i < calendarUnitCount; i++) {
        NSInteger amount = [components valueForComponent:calendarUnits[i].unit];
        if (amount == NSDateComponentUndefined) continue;
        time = addToTime(calendar, time, calendarUnits[i].unit, amount, options & NSCalendarWrapComponents);
    }
    return dateAt(time);
}

- (NSDate *)dateByAddingUnit:(NSCalendarUnit)unit
                       value:(NSInteger)value
                      toDate:(NSDate *)date
                     options:(NSCalendarOptions)options {
    BOOL wraps = options & NSCalendarWrapComponents;
    return date ? dateAt(addToTime(self, date.timeIntervalSinceReferenceDate, unit, value, wraps)) : nil;
}

- (NSDateComponents *)components:(NSCalendarUnit)units
                        fromDate:(NSDate *)start
                          toDate:(NSDate *)end
                         options:(NSCalendarOptions)options {
    NSDateComponents *difference = [NSDateComponents new];
    NSTimeInterval time = start.timeIntervalSinceReferenceDate;
    for (int i = 0; i < calendarUnitCount; i++) {
        NSCalendarUnit unit = calendarUnits[i].unit;
        if (!(units & unit)) continue;
        // A Mac counts no quarters, and leaves their months to the next unit.
        NSTimeInterval limit = unit == NSCalendarUnitQuarter ? time : end.timeIntervalSinceReferenceDate;
        NSInteger count = unitsBetween(self, unit, time, limit);
        [difference setValue:count forComponent:unit];
        time = _MOBJCAddToTime(self, time, unit, count);
    }
    return difference;
}

- (NSDateComponents *)components:(NSCalendarUnit)units
              fromDateComponents:(NSDateComponents *)start
                toDateComponents:(NSDateComponents *)end
                         options:(NSCalendarOptions)options {
    return [self components:units fromDate:[self dateFromComponents:start] toDate:[self dateFromComponents:end]
                    options:options];
}

- (NSDate *)startOfDayForDate:(NSDate *)date {
    return dateAt(_MOBJCStartOfUnit(self, date.timeIntervalSinceReferenceDate, NSCalendarUnitDay));
}

- (BOOL)rangeOfUnit:(NSCalendarUnit)unit
          startDate:(NSDate **)start
           interval:(NSTimeInterval *)length
            forDate:(NSDate *)date {
    NSTimeInterval time = _MOBJCStartOfUnit(self, date.timeIntervalSinceReferenceDate, unit);
    if (isnan(time)) return NO;
    if (start) *start = dateAt(time);
    if (length) *length = startOfNextUnit(self, time, unit) - time;
    return YES;
}

- (NSRange)rangeOfUnit:(NSCalendarUnit)smaller inUnit:(NSCalendarUnit)larger forDate:(NSDate *)date {
    NSTimeInterval start = _MOBJCStartOfUnit(self, date.timeIntervalSinceReferenceDate, larger),
                   end = startOfNextUnit(self, start, larger);
    if (!(end - start > _MOBJCAddToTime(self, 0, smaller, 1))) return NSMakeRange(NSNotFound, NSNotFound);
    BOOL isFixed = NSEqualRanges(rangeOfComponent(smaller, atShortest), rangeOfComponent(smaller, atLongest));
    if (isFixed && !(smaller == NSCalendarUnitMonth && larger == NSCalendarUnitQuarter)) {
        return rangeOfComponent(smaller, atLongest);
    }
    if (smaller == NSCalendarUnitDay && larger == NSCalendarUnitYear) smaller = NSCalendarUnitDayOfYear;
    NSInteger first = componentOfTime(self, start, smaller);
    NSUInteger count = [self ordinalityOfUnit:smaller inUnit:larger forDate:dateAt(end - 1)];
    return NSMakeRange(larger == NSCalendarUnitYear ? 1 : first, count);
}

- (NSUInteger)ordinalityOfUnit:(NSCalendarUnit)smaller inUnit:(NSCalendarUnit)larger forDate:(NSDate *)date {
    NSTimeInterval time = date.timeIntervalSinceReferenceDate, start = _MOBJCStartOfUnit(self, time, larger);
    if (smaller == NSCalendarUnitWeekday && enclosingUnit(larger) != NSCalendarUnitYearForWeekOfYear &&
        larger != NSCalendarUnitWeekOfMonth) {
        smaller = NSCalendarUnitWeekdayOrdinal;
    }
    if (smaller != NSCalendarUnitWeekdayOrdinal) start = _MOBJCStartOfUnit(self, start, smaller);
    return isnan(start) || smaller == larger ? NSNotFound : 1 + unitsBetween(self, smaller, start, time);
}

- (NSRange)minimumRangeOfUnit:(NSCalendarUnit)unit { return rangeOfComponent(unit, atShortest); }
- (NSRange)maximumRangeOfUnit:(NSCalendarUnit)unit { return rangeOfComponent(unit, atLongest); }

- (NSComparisonResult)compareDate:(NSDate *)date toDate:(NSDate *)other toUnitGranularity:(NSCalendarUnit)unit {
    return [dateAt(_MOBJCStartOfUnit(self, date.timeIntervalSinceReferenceDate, unit))
        compare:dateAt(_MOBJCStartOfUnit(self, other.timeIntervalSinceReferenceDate, unit))];
}

- (BOOL)isDate:(NSDate *)date equalToDate:(NSDate *)other toUnitGranularity:(NSCalendarUnit)unit {
    return [self compareDate:date toDate:other toUnitGranularity:unit] == NSOrderedSame;
}

- (BOOL)isDate:(NSDate *)date inSameDayAsDate:(NSDate *)other {
    return [self isDate:date equalToDate:other toUnitGranularity:NSCalendarUnitDay];
}

- (BOOL)_isDate:(NSDate *)date daysFromToday:(NSInteger)days {
    NSDate *day = [self dateByAddingUnit:NSCalendarUnitDay value:days toDate:[NSDate date] options:0];
    return [self isDate:date inSameDayAsDate:day];
}

- (BOOL)isDateInToday:(NSDate *)date { return [self _isDate:date daysFromToday:0]; }
- (BOOL)isDateInYesterday:(NSDate *)date { return [self _isDate:date daysFromToday:-1]; }
- (BOOL)isDateInTomorrow:(NSDate *)date { return [self _isDate:date daysFromToday:1]; }

- (BOOL)isDateInWeekend:(NSDate *)date {
    NSInteger weekday = [self component:NSCalendarUnitWeekday fromDate:date];
    return weekday == sunday || weekday == saturday;
}

- (BOOL)date:(NSDate *)date matchesComponents:(NSDateComponents *)components {
    return !mismatchedUnit(self, date.timeIntervalSinceReferenceDate, components);
}

- (NSDate *)nextDateAfterDate:(NSDate *)date
           matchingComponents:(NSDateComponents *)components
                      options:(NSCalendarOptions)options {
    NSCalendarUnit shortest = 0;
    for (int i = 0; calendarUnits[i].unit != NSCalendarUnitNanosecond; i++) {
        if ([components valueForComponent:calendarUnits[i].unit] != NSDateComponentUndefined) {
            shortest = calendarUnits[i].unit;
        }
    }
    if (!shortest) return nil;
    BOOL isBackwards = options & NSCalendarSearchBackwards;
    NSTimeInterval time = date.timeIntervalSinceReferenceDate;
    time = isBackwards ? ceil(time) - 1 : startOfNextUnit(self, time, shortest);
    for (int step = 0; step < longestDateSearch && !isnan(time); step++) {
        NSCalendarUnit unit = mismatchedUnit(self, time, components);
        if (!unit) return dateAt(isBackwards ? _MOBJCStartOfUnit(self, time, shortest) : time);
        if (unit == NSCalendarUnitWeekdayOrdinal) unit = NSCalendarUnitDay;
        time = isBackwards ? _MOBJCStartOfUnit(self, time, unit) - 1 : startOfNextUnit(self, time, unit);
    }
    return nil;
}

- (NSDate *)nextDateAfterDate:(NSDate *)date
                 matchingUnit:(NSCalendarUnit)unit
                        value:(NSInteger)value
                      options:(NSCalendarOptions)options {
    NSDateComponents *components = [NSDateComponents new];
    [components setValue:value forComponent:unit];
    return [self nextDateAfterDate:date matchingComponents:components options:options];
}

- (NSDate *)dateBySettingUnit:(NSCalendarUnit)unit
                        value:(NSInteger)value
                       ofDate:(NSDate *)date
                      options:(NSCalendarOptions)options {
    if ([self component:unit fromDate:date] == value) return date;
    return [self nextDateAfterDate:date matchingUnit:unit value:value options:options];
}

- (NSDate *)nextDateAfterDate:(NSDate *)date
                 matchingHour:(NSInteger)hour
                       minute:(NSInteger)minute
                       second:(NSInteger)second
                      options:(NSCalendarOptions)options {
    NSDateComponents *components = [NSDateComponents new];
    components.hour = hour;
    components.minute = minute;
    components.second = second;
    return [self nextDateAfterDate:date matchingComponents:components options:options];
}

- (BOOL)nextWeekendStartDate:(NSDate **)start
                    interval:(NSTimeInterval *)length
                     options:(NSCalendarOptions)options
                   afterDate:(NSDate *)date {
    NSDate *first = [self nextDateAfterDate:date matchingUnit:NSCalendarUnitWeekday value:saturday options:options];
    NSDate *end = [self dateByAddingUnit:NSCalendarUnitDay value:2 toDate:first options:0];
    if (start) *start = first;
    if (length) *length = [end timeIntervalSinceDate:first];
    return first != nil;
}

- (void)enumerateDatesStartingAfterDate:(NSDate *)date
                     matchingComponents:(NSDateComponents *)components
                                options:(NSCalendarOptions)options
                             usingBlock:(void (^)(NSDate *, BOOL, BOOL *))block {
    BOOL stop = NO;
    while (!stop && (date = [self nextDateAfterDate:date matchingComponents:components options:options])) {
        block(date, YES, &stop);
    }
}

@end

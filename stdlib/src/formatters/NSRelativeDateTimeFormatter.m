// How far off a date is, in the longest unit of which there is a whole one.

/// Such as "yesterday" and "next week". Nil where English has only a number.
static NSString *nameOfOffset(NSInteger count, const _MOBJCDurationUnit *unit, NSString *unitName) {
    if (unit->unit == NSCalendarUnitSecond) return count == 0 ? @"now" : nil;
    if (labs(count) > 1) return nil;
    if (unit->unit == NSCalendarUnitDay) return @[ @"yesterday", @"today", @"tomorrow" ][count + 1];
    if (count != 0 && unit->unit & clockUnits) return nil;
    return [@[ @"last ", @"this ", @"next " ][count + 1] stringByAppendingString:unitName];
}

/// These differ a little from the short names of a length of time.
static NSString *shortRelativeName(const _MOBJCDurationUnit *unit, NSInteger count) {
    if (unit->unit == NSCalendarUnitDay) return @(count == 1 ? unit->shortName : unit->shortPlural);
    return [NSString stringWithFormat:@"%s.", unit->unit == NSCalendarUnitMonth ? unit->narrowName : unit->shortName];
}

@implementation NSRelativeDateTimeFormatter

- (instancetype)init {
    _calendar = NSCalendar.currentCalendar;
    _locale = NSLocale.currentLocale;
    return self;
}

- (id)copyWithZone:(NSZone *)zone {
    return formatterLike(self, @"dateTimeStyle unitsStyle calendar locale");
}

- (NSString *)stringForObjectValue:(id)value {
    return [value isKindOfClass:[NSDate class]] ? [self localizedStringForDate:value relativeToDate:NSDate.now] : nil;
}

- (NSString *)localizedStringFromTimeInterval:(NSTimeInterval)interval {
    NSDate *now = [NSDate dateWithTimeIntervalSinceReferenceDate:floor(NSDate.timeIntervalSinceReferenceDate)];
    return [self localizedStringForDate:[now dateByAddingTimeInterval:interval] relativeToDate:now];
}

- (NSString *)localizedStringForDate:(NSDate *)date relativeToDate:(NSDate *)reference {
    NSCalendar *calendar = _calendar ?: NSCalendar.currentCalendar;
    NSDateComponents *offset = [calendar components:allDurationUnits() fromDate:reference toDate:date options:0];
    return [self localizedStringFromDateComponents:offset];
}

- (NSString *)localizedStringFromDateComponents:(NSDateComponents *)components {
    const _MOBJCDurationUnit *unit = NULL;
    NSInteger count = 0;
    for (int place = 0; place < durationUnitCount && count == 0; place++) {
        NSInteger value = [components valueForComponent:durationUnits[place].unit];
        if (value == NSDateComponentUndefined) continue;
        unit = &durationUnits[place];
        count = value;
    }
    if (!unit) return @"";
    BOOL isShort = _unitsStyle >= NSRelativeDateTimeFormatterUnitsStyleShort;
    NSString *name = nameOfOffset(count, unit, isShort ? shortRelativeName(unit, 1) : @(unit->name));
    if (name && _dateTimeStyle == NSRelativeDateTimeFormatterStyleNamed) return name;
    return [NSString stringWithFormat:count < 0 ? @"%@ ago" : @"in %@", [self _textOfCount:labs(count) unit:unit]];
}

- (NSString *)_textOfCount:(NSInteger)count unit:(const _MOBJCDurationUnit *)unit {
    switch (_unitsStyle) {
    case NSRelativeDateTimeFormatterUnitsStyleSpellOut: return countOfUnit(count, unit, NSNumberFormatterSpellOutStyle);
    case NSRelativeDateTimeFormatterUnitsStyleShort:
        return [NSString localizedStringWithFormat:@"%ld %@", count, shortRelativeName(unit, count)];
    case NSRelativeDateTimeFormatterUnitsStyleAbbreviated:
        return [NSString localizedStringWithFormat:@"%ld%s", count, unit->narrowName];
    default: return countOfUnit(count, unit, NSNumberFormatterDecimalStyle);
    }
}

@end

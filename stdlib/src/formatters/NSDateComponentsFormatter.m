// A length of time as a list of units. The calendar divides it, and the settings choose which parts are shown.

static const NSCalendarUnit clockUnits = NSCalendarUnitHour | NSCalendarUnitMinute | NSCalendarUnitSecond;

@implementation NSDateComponentsFormatter

+ (NSString *)localizedStringFromDateComponents:(NSDateComponents *)components
                                     unitsStyle:(NSDateComponentsFormatterUnitsStyle)style {
    NSDateComponentsFormatter *formatter = [self new];
    formatter.unitsStyle = style;
    return [formatter stringFromDateComponents:components];
}

- (instancetype)init {
    _zeroFormattingBehavior = NSDateComponentsFormatterZeroFormattingBehaviorDefault;
    _calendar = NSCalendar.currentCalendar;
    return self;
}

- (id)copyWithZone:(NSZone *)zone {
    return formatterLike(self, @"unitsStyle allowedUnits zeroFormattingBehavior maximumUnitCount calendar "
                               @"referenceDate includesApproximationPhrase includesTimeRemainingPhrase");
}

- (NSDate *)_start {
    return _referenceDate ?: [NSDate dateWithTimeIntervalSinceReferenceDate:0];
}

- (NSString *)stringForObjectValue:(id)value {
    return [value isKindOfClass:[NSDateComponents class]] ? [self stringFromDateComponents:value] : nil;
}

- (NSString *)stringFromTimeInterval:(NSTimeInterval)interval {
    if (!isfinite(interval)) _MOBJCRefuse(self, _cmd, NSInternalInconsistencyException, @"the interval is not finite");
    return [self stringFromDate:[self _start] toDate:[[self _start] dateByAddingTimeInterval:interval]];
}

- (NSString *)stringFromDateComponents:(NSDateComponents *)components {
    NSCalendarUnit given = 0;
    for (int place = 0; place < durationUnitCount; place++) {
        NSCalendarUnit unit = durationUnits[place].unit;
        if ([components valueForComponent:unit] != NSDateComponentUndefined) given |= unit;
    }
    NSCalendar *calendar = components.calendar ?: _calendar ?: NSCalendar.currentCalendar;
    NSDate *end = [calendar dateByAddingComponents:components toDate:[self _start] options:0];
    return [self _stringFromDate:[self _start] toDate:end units:_allowedUnits ?: given];
}

- (NSString *)stringFromDate:(NSDate *)start toDate:(NSDate *)end {
    return [self _stringFromDate:start toDate:end units:_allowedUnits ?: allDurationUnits()];
}

- (NSString *)_stringFromDate:(NSDate *)start toDate:(NSDate *)end units:(NSCalendarUnit)units {
    if (units & ~allDurationUnits()) {
        [NSException raise:NSInvalidArgumentException
                    format:@"Specifying units other than year, month, week of month, day, hour, minute and second"];
    }
    if (!start || !end || !units) return nil;
    NSDateComponents *amounts = [self _amountsFrom:[start earlierDate:end] to:[start laterDate:end] units:units];
    NSString *text = [self _textOf:amounts units:[self _shownUnitsOf:amounts among:units]];
    return [NSString stringWithFormat:@"%s%s%@%s", _includesApproximationPhrase ? "About " : "",
                                      [end compare:start] == NSOrderedAscending ? "-" : "", text,
                                      _includesTimeRemainingPhrase ? " remaining" : ""];
}

/// The time in `units`. Where `maximumUnitCount` cuts some off, it is rounded to the last that stays.
- (NSDateComponents *)_amountsFrom:(NSDate *)start to:(NSDate *)end units:(NSCalendarUnit)units {
    NSCalendar *calendar = _calendar ?: NSCalendar.currentCalendar;
    NSDateComponents *amounts = [calendar components:units fromDate:start toDate:end options:0];
    NSCalendarUnit lastKept = 0;
    NSInteger keptCount = 0;
    BOOL isCut = NO;
    for (int place = 0; place < durationUnitCount && _maximumUnitCount > 0; place++) {
        NSCalendarUnit unit = durationUnits[place].unit;
        if (!(units & unit) || [amounts valueForComponent:unit] == 0) continue;
        if (keptCount++ < _maximumUnitCount) {
            lastKept = unit;
        } else {
            [amounts setValue:0 forComponent:unit];
            isCut = YES;
        }
    }
    if (!isCut) return amounts;
    NSDate *below = [calendar dateByAddingComponents:amounts toDate:start options:0];
    NSDate *above = [calendar dateByAddingUnit:lastKept value:1 toDate:below options:0];
    if ([end timeIntervalSinceDate:below] <= [above timeIntervalSinceDate:end]) return amounts;
    return [calendar components:units fromDate:start toDate:above options:0];
}

/// Those of `units` that are left when zeros have been dropped. The shortest stays if none else would.
- (NSCalendarUnit)_shownUnitsOf:(NSDateComponents *)amounts among:(NSCalendarUnit)units {
    int first = durationUnitCount, last = -1;
    for (int place = 0; place < durationUnitCount; place++) {
        if (!(units & durationUnits[place].unit) || [amounts valueForComponent:durationUnits[place].unit] == 0)
            continue;
        first = MIN(first, place);
        last = place;
    }
    NSCalendarUnit shown = 0, shortest = 0;
    NSInteger room = _maximumUnitCount > 0 ? _maximumUnitCount : durationUnitCount;
    for (int place = 0; place < durationUnitCount; place++) {
        NSCalendarUnit unit = durationUnits[place].unit;
        if (!(units & unit)) continue;
        shortest = unit;
        NSUInteger dropping = place < first  ? NSDateComponentsFormatterZeroFormattingBehaviorDropLeading
                              : place > last ? NSDateComponentsFormatterZeroFormattingBehaviorDropTrailing
                                             : NSDateComponentsFormatterZeroFormattingBehaviorDropMiddle;
        BOOL isDropped = [amounts valueForComponent:unit] == 0 && [self _zerosDroppedOf:unit] & dropping;
        if (!isDropped && room-- > 0) shown |= unit;
    }
    return shown ?: shortest;
}

- (BOOL)_isOnClock:(NSCalendarUnit)unit {
    return _unitsStyle == NSDateComponentsFormatterUnitsStylePositional && unit & clockUnits;
}

- (NSDateComponentsFormatterZeroFormattingBehavior)_zerosDroppedOf:(NSCalendarUnit)unit {
    if (!(_zeroFormattingBehavior & NSDateComponentsFormatterZeroFormattingBehaviorDefault)) {
        return _zeroFormattingBehavior;
    }
    return [self _isOnClock:unit] ? NSDateComponentsFormatterZeroFormattingBehaviorDropLeading
                                  : NSDateComponentsFormatterZeroFormattingBehaviorDropAll;
}

- (NSString *)_textOf:(NSDateComponents *)amounts units:(NSCalendarUnit)units {
    NSMutableArray *parts = [NSMutableArray array], *clock = [NSMutableArray array];
    BOOL pads = _zeroFormattingBehavior & NSDateComponentsFormatterZeroFormattingBehaviorPad;
    for (const _MOBJCDurationUnit *unit = durationUnits; unit < durationUnits + durationUnitCount; unit++) {
        if (!(units & unit->unit)) continue;
        NSInteger count = [amounts valueForComponent:unit->unit];
        if ([self _isOnClock:unit->unit]) {
            [clock addObject:[NSString localizedStringWithFormat:pads || clock.count ? @"%02ld" : @"%ld", count]];
        } else {
            [parts addObject:[self _textOfCount:count unit:unit]];
        }
    }
    if (clock.count) [parts addObject:[clock componentsJoinedByString:@":"]];
    BOOL hasCommas = _unitsStyle >= NSDateComponentsFormatterUnitsStyleShort &&
                     _unitsStyle <= NSDateComponentsFormatterUnitsStyleSpellOut;
    return [parts componentsJoinedByString:hasCommas ? @", " : @" "];
}

- (NSString *)_textOfCount:(NSInteger)count unit:(const _MOBJCDurationUnit *)unit {
    const char *shortName = count == 1 ? unit->shortName : unit->shortPlural;
    switch (_unitsStyle) {
    case NSDateComponentsFormatterUnitsStyleFull: return countOfUnit(count, unit, NSNumberFormatterDecimalStyle);
    case NSDateComponentsFormatterUnitsStyleSpellOut: return countOfUnit(count, unit, NSNumberFormatterSpellOutStyle);
    case NSDateComponentsFormatterUnitsStyleShort:
        return [NSString localizedStringWithFormat:@"%ld %s", count, shortName];
    case NSDateComponentsFormatterUnitsStyleBrief:
        return [NSString localizedStringWithFormat:@"%ld%s", count, shortName];
    default: return [NSString localizedStringWithFormat:@"%ld%s", count, unit->narrowName];
    }
}

@end

// The units in which formatters give a length of time, and their English names.

typedef struct {
    NSCalendarUnit unit;
    const char *name, *narrowName, *shortName, *shortPlural;
} _MOBJCDurationUnit;

enum { durationUnitCount = 7 };

/// The longest first.
static const _MOBJCDurationUnit durationUnits[durationUnitCount] = {
    {NSCalendarUnitYear, "year", "y", "yr", "yrs"},
    {NSCalendarUnitMonth, "month", "mo", "mth", "mths"},
    {NSCalendarUnitWeekOfMonth, "week", "w", "wk", "wks"},
    {NSCalendarUnitDay, "day", "d", "day", "days"},
    {NSCalendarUnitHour, "hour", "h", "hr", "hr"},
    {NSCalendarUnitMinute, "minute", "m", "min", "min"},
    {NSCalendarUnitSecond, "second", "s", "sec", "sec"},
};

static NSCalendarUnit allDurationUnits(void) {
    NSCalendarUnit units = 0;
    for (int place = 0; place < durationUnitCount; place++) units |= durationUnits[place].unit;
    return units;
}

/// Such as "1,200 hours" or "one hour".
static NSString *countOfUnit(NSInteger count, const _MOBJCDurationUnit *unit, NSNumberFormatterStyle style) {
    NSString *number = [NSNumberFormatter localizedStringFromNumber:@(count) numberStyle:style];
    return [number stringByAppendingFormat:@" %s%s", unit->name, count == 1 ? "" : "s"];
}

// Date formatters: their settings, and the patterns that styles and templates stand for.

/// These two ask `formatter` for names, and for its settings for parsing.
NSString *_MOBJCFormatTime(NSDateFormatter *formatter, NSCalendar *calendar, NSString *pattern, NSTimeInterval time);
/// NaN if `text` does not fit. Whatever follows the date must be blank, unless `allowsMore`.
NSTimeInterval _MOBJCParseTime(NSDateFormatter *formatter, NSCalendar *calendar, NSString *pattern, NSString *text,
                               BOOL allowsMore);

static NSString *joinDateAndTime(NSString *date, NSString *time, const char *joint) {
    if (date.length == 0 || time.length == 0) return date.length ? date : time;
    return [NSString stringWithFormat:@"%@%@%@", date, @(joint), time];
}

static NSString *patternOfStyle(const char *const *patterns, NSDateFormatterStyle style) {
    return style == NSDateFormatterNoStyle ? @"" : @(patterns[MIN(style, NSDateFormatterFullStyle) - 1]);
}

/// The letters of `fields` that are among `letters`.
static NSString *fieldOfTemplate(NSString *fields, const char *letters) {
    NSMutableString *field = [NSMutableString new];
    for (const char *letter = fields.UTF8String; letter && *letter; letter++) {
        if (strchr(letters, *letter)) [field appendFormat:@"%c", *letter == 'j' ? 'h' : *letter];
    }
    return field;
}

static NSString *joinFields(NSString *separator, NSArray<NSString *> *fields) {
    NSMutableArray *present = [fields mutableCopy];
    [present removeObject:@""];
    return [present componentsJoinedByString:separator];
}

static NSArray<NSString *> *symbolsIn(const char *words) { return [@(words) componentsSeparatedByString:@","]; }

@implementation NSDateFormatter {
    NSString *_pattern;
    NSLocale *_chosenLocale;
    NSTimeZone *_chosenZone;
    NSCalendar *_chosenCalendar;
    const _MOBJCDateConventions *_conventions;
    /// What has been set, and the locale's names that have been asked for.
    NSMutableDictionary<NSString *, id> *_symbols, *_localeSymbols;
}

+ (NSString *)localizedStringFromDate:(NSDate *)date
                            dateStyle:(NSDateFormatterStyle)dateStyle
                            timeStyle:(NSDateFormatterStyle)timeStyle {
    NSDateFormatter *formatter = [NSDateFormatter new];
    formatter.dateStyle = dateStyle;
    formatter.timeStyle = timeStyle;
    return [formatter stringFromDate:date];
}

+ (NSString *)dateFormatFromTemplate:(NSString *)fields options:(NSUInteger)options locale:(NSLocale *)locale {
    NSString *year = fieldOfTemplate(fields, "yY"), *month = fieldOfTemplate(fields, "ML"),
             *day = fieldOfTemplate(fields, "d");
    NSString *date = month.length < 3
                         ? joinFields(@"/", @[ month, day, year ])
                         : joinFields(day.length ? @", " : @" ", @[ joinFields(@" ", @[ month, day ]), year ]);
    NSString *weekday = fieldOfTemplate(fields, "E"), *hour = fieldOfTemplate(fields, "hHj");
    date = joinFields(@", ", @[ weekday.length % 4 ? @"EEE" : weekday, date ]);
    NSString *time = joinFields(@":", @[
        [hour hasPrefix:@"H"] ? @"HH" : hour, [fields containsString:@"m"] ? @"mm" : @"",
        [fields containsString:@"s"] ? @"ss" : @""
    ]);
    time = joinFields(@" ", @[ time, [hour hasPrefix:@"h"] ? @"a" : @"", fieldOfTemplate(fields, "zZ") ]);
    const _MOBJCDateConventions *american = dateConventionsOf(nil);
    return joinDateAndTime(date, time, month.length < 3 ? american->shortJoint : american->joint);
}

- (void)setLocalizedDateFormatFromTemplate:(NSString *)fields {
    self.dateFormat = [NSDateFormatter dateFormatFromTemplate:fields options:0 locale:self.locale];
}

- (instancetype)init {
    _symbols = [NSMutableDictionary new];
    self.locale = nil;
    _formatterBehavior = NSDateFormatterBehavior10_4;
    const NSTimeInterval startOf1950 = -631152000;
    _twoDigitStartDate = [NSDate dateWithTimeIntervalSince1970:startOf1950];
    return self;
}

- (NSString *)_patternWithDate:(NSString *)date {
    const char *joint = _dateStyle == NSDateFormatterShortStyle ? _conventions->shortJoint : _conventions->joint;
    return joinDateAndTime(date, patternOfStyle(_conventions->times, _timeStyle), joint);
}

- (NSString *)dateFormat { return _pattern ?: [self _patternWithDate:patternOfStyle(_conventions->dates, _dateStyle)]; }
- (void)setDateFormat:(NSString *)pattern { _pattern = [pattern copy]; }

- (void)setDateStyle:(NSDateFormatterStyle)style {
    _dateStyle = style;
    _pattern = nil;
}

- (void)setTimeStyle:(NSDateFormatterStyle)style {
    _timeStyle = style;
    _pattern = nil;
}

- (void)setLocale:(NSLocale *)locale {
    _chosenLocale = locale;
    _conventions = dateConventionsOf(locale);
    _localeSymbols = [NSMutableDictionary new];
}

- (NSLocale *)locale { return _chosenLocale ?: NSLocale.currentLocale; }
- (NSTimeZone *)timeZone { return _chosenZone ?: NSTimeZone.defaultTimeZone; }
- (void)setTimeZone:(NSTimeZone *)zone { _chosenZone = zone; }
- (void)setCalendar:(NSCalendar *)calendar { _chosenCalendar = [calendar copy]; }

- (NSCalendar *)calendar {
    if (!_chosenCalendar) _chosenCalendar = [NSCalendar new];
    _chosenCalendar.timeZone = self.timeZone;
    return _chosenCalendar;
}

#define DATE_SYMBOLS(Type, getter, setter, standard) \
    - (Type *)getter { \
        return _symbols[@#getter] ?: _localeSymbols[@#getter] ?: (_localeSymbols[@#getter] = standard); \
    } \
    - (void)setter:(Type *)symbols { _symbols[@#getter] = [symbols copy]; }

DATE_SYMBOLS(NSString, AMSymbol, setAMSymbol, symbolsIn(_conventions->halves)[0])
DATE_SYMBOLS(NSString, PMSymbol, setPMSymbol, symbolsIn(_conventions->halves)[1])
DATE_SYMBOLS(NSArray, eraSymbols, setEraSymbols, symbolsIn("BC,AD"))
DATE_SYMBOLS(NSArray, longEraSymbols, setLongEraSymbols, symbolsIn("Before Christ,Anno Domini"))
DATE_SYMBOLS(NSArray, quarterSymbols, setQuarterSymbols, symbolsIn("1st quarter,2nd quarter,3rd quarter,4th quarter"))
DATE_SYMBOLS(NSArray, shortQuarterSymbols, setShortQuarterSymbols, symbolsIn("Q1,Q2,Q3,Q4"))
DATE_SYMBOLS(NSArray, monthSymbols, setMonthSymbols, symbolsIn(_conventions->months))
DATE_SYMBOLS(NSArray, shortMonthSymbols, setShortMonthSymbols, symbolsIn(_conventions->shortMonths))
DATE_SYMBOLS(NSArray, veryShortMonthSymbols, setVeryShortMonthSymbols, symbolsIn(_conventions->narrowMonths))
DATE_SYMBOLS(NSArray, standaloneMonthSymbols, setStandaloneMonthSymbols, symbolsIn(_conventions->months))
DATE_SYMBOLS(NSArray, shortStandaloneMonthSymbols, setShortStandaloneMonthSymbols,
             symbolsIn(_conventions->shortMonths))
DATE_SYMBOLS(NSArray, weekdaySymbols, setWeekdaySymbols, symbolsIn(_conventions->weekdays))
DATE_SYMBOLS(NSArray, shortWeekdaySymbols, setShortWeekdaySymbols, symbolsIn(_conventions->shortWeekdays))
DATE_SYMBOLS(NSArray, veryShortWeekdaySymbols, setVeryShortWeekdaySymbols, symbolsIn(_conventions->narrowWeekdays))

- (NSArray *)standaloneWeekdaySymbols { return self.weekdaySymbols; }
- (NSArray *)shortStandaloneWeekdaySymbols { return self.shortWeekdaySymbols; }

- (NSString *)stringFromDate:(NSDate *)date {
    if (!date) return nil;
    NSCalendar *calendar = self.calendar;
    NSString *pattern = self.dateFormat;
    if (_doesRelativeDateFormatting && _dateStyle && !_pattern) {
        NSArray<NSString *> *nearby = symbolsIn(_conventions->nearbyDays);
        NSString *day = [calendar isDateInYesterday:date]  ? nearby[0]
                        : [calendar isDateInToday:date]    ? nearby[1]
                        : [calendar isDateInTomorrow:date] ? nearby[2]
                                                           : nil;
        if (day) pattern = [self _patternWithDate:[NSString stringWithFormat:@"'%@'", day]];
    }
    return _MOBJCFormatTime(self, calendar, pattern, date.timeIntervalSinceReferenceDate);
}

- (NSDate *)dateFromString:(NSString *)string {
    if (!string) return nil;
    return dateAt(_MOBJCParseTime(self, self.calendar, self.dateFormat, string, /* allowsMore */ NO));
}

- (NSString *)stringForObjectValue:(id)object {
    return [object isKindOfClass:NSDate.class] ? [self stringFromDate:object] : nil;
}

- (BOOL)getObjectValue:(out id *)object forString:(NSString *)string errorDescription:(out NSString **)error {
    NSDate *date = [self dateFromString:string];
    if (object && date) *object = date;
    if (error && !date) *error = [NSString stringWithFormat:@"The value “%@” is invalid.", string];
    return date != nil;
}

- (id)copyWithZone:(NSZone *)zone {
    NSDateFormatter *copy = [self.class new];
    copy.dateStyle = _dateStyle;
    copy.timeStyle = _timeStyle;
    copy.dateFormat = _pattern;
    copy.locale = _chosenLocale;
    copy.timeZone = _chosenZone;
    copy.calendar = _chosenCalendar;
    copy.defaultDate = _defaultDate;
    copy.twoDigitStartDate = _twoDigitStartDate;
    copy.lenient = _lenient;
    copy.doesRelativeDateFormatting = _doesRelativeDateFormatting;
    copy->_symbols = [_symbols mutableCopy];
    return copy;
}

@end

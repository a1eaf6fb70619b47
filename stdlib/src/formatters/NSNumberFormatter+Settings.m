// A number formatter's settings. Each is what the program has set, or else what the pattern or the locale says.

/// The settings that a pattern such as `¤#,##0.00;(¤#,##0.00)` stands for, by name.
static NSDictionary<NSString *, id> *settingsOfPattern(NSString *pattern) {
    NSString *syntax = @"^((?:'[^']*'|[^#0@.,'])*)([#0-9@,]*)(?:\\.([#0-9]*))?(E\\+?0+)?(.*)$";
    NSRegularExpression *expression = [NSRegularExpression regularExpressionWithPattern:syntax options:0 error:NULL];
    NSArray<NSString *> *forms = [pattern componentsSeparatedByString:@";"];
    NSString * (^part)(NSString *, NSString *) = ^(NSString *form, NSString *group) {
        return [expression stringByReplacingMatchesInString:form options:0 range:wholeRangeOf(form)
                                               withTemplate:group];
    };
    NSUInteger (^countOf)(NSString *, NSString *) = ^(NSString *sought, NSString *text) {
        return [text componentsSeparatedByString:sought].count - 1;
    };
    NSString *positive = forms[0], *integer = part(positive, @"$2"), *fraction = part(positive, @"$3");
    NSString *negative = forms.count > 1 ? forms.lastObject : [@"-" stringByAppendingString:positive];
    NSArray<NSString *> *groups = [integer componentsSeparatedByString:@","];
    NSMutableDictionary *settings = [@{
        @"positivePrefix" : part(positive, @"$1"),
        @"positiveSuffix" : part(positive, @"$5"),
        @"negativePrefix" : part(negative, @"$1"),
        @"negativeSuffix" : part(negative, @"$5"),
        @"exponent" : part(positive, @"$4"),
        @"minimumIntegerDigits" : @(countOf(@"0", integer) ?: ![fraction containsString:@"0"]),
        @"minimumFractionDigits" : @(countOf(@"0", fraction)),
        @"maximumFractionDigits" : @(fraction.length),
        @"usesGroupingSeparator" : @(groups.count > 1),
        @"groupingSize" : @(groups.count > 1 ? groups.lastObject.length : 0),
        @"secondaryGroupingSize" : @(groups.count > 2 ? groups[groups.count - 2].length : 0),
    } mutableCopy];
    if ([positive containsString:@"%"]) settings[@"multiplier"] = @100;
    if (forms.count > 2) settings[@"zeroSymbol"] = forms[1];
    if ([integer containsString:@"@"]) {
        settings[@"usesSignificantDigits"] = @YES;
        settings[@"minimumSignificantDigits"] = @(countOf(@"@", integer));
        settings[@"maximumSignificantDigits"] = @(integer.length - [integer rangeOfString:@"@"].location);
    }
    return settings;
}

/// Programs make a formatter for each number, so the last few patterns are remembered.
static NSDictionary<NSString *, id> *rememberedSettingsOfPattern(NSString *pattern) {
    static NSCache<NSString *, NSDictionary *> *recent;
    if (!recent) {
        recent = [NSCache new];
        recent.countLimit = 32;
    }
    NSDictionary *settings = [recent objectForKey:pattern];
    if (!settings) [recent setObject:settings = settingsOfPattern(pattern) forKey:pattern];
    return settings;
}

#define OBJECT_SETTING(Type, getter, Name, fallback) \
    -(Type)getter { \
        return _given[@"" #getter] ?: (fallback); \
    } \
    -(void)set##Name : (Type)value { \
        [self _set:@"" #getter to:[value copy]]; \
    }

/// A setting whose fallback takes work, and is kept until any setting changes.
#define DERIVED_SETTING(getter, Name, fallback) \
    OBJECT_SETTING(NSString *, getter, Name, _derived[@"" #getter] ?: [self _keep:(fallback) as:@"" #getter])

#define SCALAR_GETTER(Type, getter, fallback) \
    -(Type)getter { \
        NSNumber *value = _given[@"" #getter] ?: [self _implied][@"" #getter]; \
        return value ? value.unsignedIntegerValue : (fallback); \
    }

#define SCALAR_SETTING(Type, getter, Name, fallback) \
    SCALAR_GETTER(Type, getter, fallback) \
    -(void)set##Name : (Type)value { \
        [self _set:@"" #getter to:@(value)]; \
    }

/// A least and a greatest count of digits. Setting one past the other moves both.
#define DIGIT_LIMITS(Kind, least, most) \
    SCALAR_GETTER(NSUInteger, minimum##Kind##Digits, least) \
    SCALAR_GETTER(NSUInteger, maximum##Kind##Digits, most) \
    -(void)setMinimum##Kind##Digits : (NSUInteger)count { \
        [self _set:@"minimum" #Kind "Digits" to:@(MIN(count, mostDigits))]; \
        if (self.minimum##Kind##Digits > self.maximum##Kind##Digits) self.maximum##Kind##Digits = count; \
    } \
    -(void)setMaximum##Kind##Digits : (NSUInteger)count { \
        if (count < self.minimum##Kind##Digits) self.minimum##Kind##Digits = count; \
        [self _set:@"maximum" #Kind "Digits" to:@(MIN(count, mostDigits))]; \
    }

static const NSUInteger mostDigits = 999;

@interface NSNumberFormatter () {
    NSMutableDictionary<NSString *, id> *_given;
    /// What the pattern says. Nil until it is needed.
    NSDictionary<NSString *, id> *_implied;
    NSMutableDictionary<NSString *, NSString *> *_derived;
}
@end

@implementation NSNumberFormatter (_MOBJCSettings)

SCALAR_SETTING(NSNumberFormatterStyle, numberStyle, NumberStyle, NSNumberFormatterNoStyle)
SCALAR_SETTING(NSNumberFormatterBehavior, formatterBehavior, FormatterBehavior, NSNumberFormatterBehavior10_4)
SCALAR_SETTING(NSNumberFormatterRoundingMode, roundingMode, RoundingMode, NSNumberFormatterRoundHalfEven)
SCALAR_SETTING(NSNumberFormatterPadPosition, paddingPosition, PaddingPosition, NSNumberFormatterPadBeforePrefix)
SCALAR_SETTING(NSUInteger, formatWidth, FormatWidth, 0)
SCALAR_SETTING(NSUInteger, groupingSize, GroupingSize, 0)
SCALAR_SETTING(NSUInteger, secondaryGroupingSize, SecondaryGroupingSize, 0)
SCALAR_SETTING(BOOL, usesGroupingSeparator, UsesGroupingSeparator, NO)
SCALAR_SETTING(BOOL, usesSignificantDigits, UsesSignificantDigits,
               _given[@"minimumSignificantDigits"] || _given[@"maximumSignificantDigits"])
SCALAR_SETTING(BOOL, alwaysShowsDecimalSeparator, AlwaysShowsDecimalSeparator, NO)
SCALAR_SETTING(BOOL, allowsFloats, AllowsFloats, YES)
SCALAR_SETTING(BOOL, generatesDecimalNumbers, GeneratesDecimalNumbers, NO)
SCALAR_SETTING(BOOL, isLenient, Lenient, NO)

DIGIT_LIMITS(Integer, 0, mostDigits)
DIGIT_LIMITS(Fraction, 0, 0)
DIGIT_LIMITS(Significant, 1, _given[@"minimumSignificantDigits"] ? mostDigits : 6)

OBJECT_SETTING(NSLocale *, locale, Locale, NSLocale.currentLocale)
OBJECT_SETTING(NSNumber *, multiplier, Multiplier, [self _implied][@"multiplier"])
OBJECT_SETTING(NSNumber *, roundingIncrement, RoundingIncrement, @0)
OBJECT_SETTING(NSNumber *, minimum, Minimum, nil)
OBJECT_SETTING(NSNumber *, maximum, Maximum, nil)
DERIVED_SETTING(positiveFormat, PositiveFormat, [self _patternOfStyle])
DERIVED_SETTING(negativeFormat, NegativeFormat, [self _negativePatternOfStyle])
DERIVED_SETTING(positivePrefix, PositivePrefix, [self _affix:@"positivePrefix"])
DERIVED_SETTING(positiveSuffix, PositiveSuffix, [self _affix:@"positiveSuffix"])
DERIVED_SETTING(negativePrefix, NegativePrefix, [self _affix:@"negativePrefix"])
DERIVED_SETTING(negativeSuffix, NegativeSuffix, [self _affix:@"negativeSuffix"])
OBJECT_SETTING(NSString *, decimalSeparator, DecimalSeparator, self.locale.decimalSeparator)
OBJECT_SETTING(NSString *, groupingSeparator, GroupingSeparator, self.locale.groupingSeparator)
OBJECT_SETTING(NSString *, currencyDecimalSeparator, CurrencyDecimalSeparator, self.decimalSeparator)
OBJECT_SETTING(NSString *, currencyGroupingSeparator, CurrencyGroupingSeparator, self.groupingSeparator)
OBJECT_SETTING(NSString *, currencyCode, CurrencyCode, self.locale.currencyCode)
OBJECT_SETTING(NSString *, currencySymbol, CurrencySymbol, [self _symbolOfCurrency])
OBJECT_SETTING(NSString *, internationalCurrencySymbol, InternationalCurrencySymbol, self.currencyCode)
OBJECT_SETTING(NSString *, percentSymbol, PercentSymbol, @"%")
OBJECT_SETTING(NSString *, minusSign, MinusSign, @"-")
OBJECT_SETTING(NSString *, plusSign, PlusSign, @"+")
OBJECT_SETTING(NSString *, exponentSymbol, ExponentSymbol, @"E")
OBJECT_SETTING(NSString *, paddingCharacter, PaddingCharacter, @" ")
OBJECT_SETTING(NSString *, zeroSymbol, ZeroSymbol, [self _implied][@"zeroSymbol"])
OBJECT_SETTING(NSString *, nilSymbol, NilSymbol, @"")
OBJECT_SETTING(NSString *, notANumberSymbol, NotANumberSymbol, @"NaN")
OBJECT_SETTING(NSString *, positiveInfinitySymbol, PositiveInfinitySymbol, @"+∞")
OBJECT_SETTING(NSString *, negativeInfinitySymbol, NegativeInfinitySymbol, @"-∞")

- (void)_set:(NSString *)name to:(id)value {
    if (!_given) _given = [NSMutableDictionary dictionary];
    _given[name] = value;
    _implied = nil;
    _derived = nil;
}

- (NSString *)_keep:(NSString *)value as:(NSString *)name {
    if (!_derived) _derived = [NSMutableDictionary dictionary];
    return _derived[name] = value;
}

- (id)copyWithZone:(NSZone *)zone {
    NSNumberFormatter *copy = [super copyWithZone:zone];
    copy->_given = [_given mutableCopy];
    return copy;
}

- (instancetype)initWithCoder:(NSCoder *)coder {
    self = [super initWithCoder:coder];
    _given = [[coder decodeObjectForKey:@"NS.attributes"] mutableCopy];
    return self;
}

- (void)encodeWithCoder:(NSCoder *)coder {
    [coder encodeObject:_given forKey:@"NS.attributes"];
}

- (BOOL)hasThousandSeparators {
    return self.usesGroupingSeparator;
}

- (void)setHasThousandSeparators:(BOOL)has {
    self.usesGroupingSeparator = has;
}

- (NSString *)thousandSeparator {
    return self.groupingSeparator;
}

- (void)setThousandSeparator:(NSString *)separator {
    self.groupingSeparator = separator;
    self.usesGroupingSeparator = YES;
}

- (NSString *)format {
    return [NSString stringWithFormat:@"%@;%@", self.positiveFormat, self.negativeFormat];
}

- (void)setFormat:(NSString *)format {
    NSArray<NSString *> *forms = [format componentsSeparatedByString:@";"];
    self.positiveFormat = forms.firstObject;
    self.zeroSymbol = forms.count > 2 ? forms[1] : nil;
    self.negativeFormat = forms.count > 1 ? forms.lastObject : nil;
}

/// The style, read without asking the pattern, which depends on it.
- (NSNumberFormatterStyle)_style {
    return [_given[@"numberStyle"] unsignedIntegerValue];
}

- (NSString *)_patternOfStyle {
    const _MOBJCConventions *conventions = [self.locale _conventions];
    NSString *money = @(conventions->currencyPattern), *percent = @(conventions->percentPattern);
    NSString *integer = [percent substringToIndex:NSMaxRange([percent rangeOfString:@"0"])];
    if ([@[ @"JPY", @"KRW" ] containsObject:self.currencyCode]) {
        money = [money stringByReplacingOccurrencesOfString:@".00" withString:@""];
    }
    switch ([self _style]) {
    case NSNumberFormatterCurrencyStyle:
    case NSNumberFormatterCurrencyAccountingStyle: return money;
    case NSNumberFormatterCurrencyISOCodeStyle:
        return [money stringByReplacingOccurrencesOfString:@"¤" withString:@"¤¤"];
    case NSNumberFormatterCurrencyPluralStyle: return [integer stringByAppendingString:@".00 ¤¤¤"];
    case NSNumberFormatterPercentStyle: return percent;
    case NSNumberFormatterScientificStyle: return @"#E0";
    case NSNumberFormatterOrdinalStyle: return integer;
    case NSNumberFormatterNoStyle: return @"#";
    default: return [integer stringByAppendingString:@".###"];
    }
}

- (NSString *)_negativePatternOfStyle {
    BOOL isAccounting = [self _style] == NSNumberFormatterCurrencyAccountingStyle;
    return [NSString stringWithFormat:isAccounting ? @"(%@)" : @"-%@", self.positiveFormat];
}

- (NSDictionary<NSString *, id> *)_implied {
    if (!_implied) {
        BOOL hasNegative = [self.positiveFormat containsString:@";"] && !_given[@"negativeFormat"];
        _implied = rememberedSettingsOfPattern(hasNegative ? self.positiveFormat : self.format);
    }
    return _implied;
}

- (NSString *)_symbolOfCurrency {
    NSString *code = self.currencyCode;
    if (!code || [code isEqual:self.locale.currencyCode]) return self.locale.currencySymbol;
    NSDictionary *abroad = @{
        @"USD" : @"$", @"EUR" : @"€", @"GBP" : @"£", @"JPY" : @"¥", @"CNY" : @"CN¥", @"INR" : @"₹", @"KRW" : @"₩",
        @"CAD" : @"CA$", @"AUD" : @"A$", @"BRL" : @"R$", @"MXN" : @"MX$", @"HKD" : @"HK$",
    };
    return abroad[code] ?: code;
}

- (NSString *)_nameOfCurrency {
    NSDictionary *names = @{
        @"USD" : @"US dollars",
        @"EUR" : @"euros",
        @"GBP" : @"British pounds",
        @"JPY" : @"Japanese yen",
        @"CNY" : @"Chinese yuan",
    };
    return names[self.currencyCode] ?: self.currencyCode ?: @"¤";
}

/// A prefix or suffix of the pattern, with its symbols filled in and its quotes taken out.
- (NSString *)_affix:(NSString *)name {
    NSString *affix = [self _implied][name];
    if (affix.length == 0) return affix;
    NSArray *symbols = @[
        @"-", self.minusSign, @"+", self.plusSign, @"%", self.percentSymbol, @"¤¤¤", [self _nameOfCurrency],
        @"¤¤", self.internationalCurrencySymbol ?: @"¤", @"¤", self.currencySymbol,
    ];
    NSMutableArray<NSString *> *pieces = [[affix componentsSeparatedByString:@"'"] mutableCopy];
    for (NSUInteger piece = 0; piece < pieces.count; piece += 2) {
        for (NSUInteger symbol = 0; symbol < symbols.count; symbol += 2) {
            pieces[piece] = [pieces[piece] stringByReplacingOccurrencesOfString:symbols[symbol]
                                                                     withString:symbols[symbol + 1]];
        }
    }
    NSString *filled = [pieces componentsJoinedByString:@""];
    BOOL endsInLetter = [filled rangeOfString:@"\\p{L}$" options:NSRegularExpressionSearch].length > 0;
    BOOL touchesDigits = [name hasSuffix:@"Prefix"] && [affix hasSuffix:@"¤"];
    return touchesDigits && endsInLetter ? [filled stringByAppendingString:@"\u00A0"] : filled;
}

@end

// Locales: the parts of an identifier, and a small table of how numbers are written.

NSLocaleKey const NSLocaleIdentifier = @"kCFLocaleIdentifierKey";
NSLocaleKey const NSLocaleLanguageCode = @"kCFLocaleLanguageCodeKey";
NSLocaleKey const NSLocaleScriptCode = @"kCFLocaleScriptCodeKey";
NSLocaleKey const NSLocaleCountryCode = @"kCFLocaleCountryCodeKey";
NSLocaleKey const NSLocaleVariantCode = @"kCFLocaleVariantCodeKey";
NSLocaleKey const NSLocaleCalendar = @"kCFLocaleCalendarKey";
NSLocaleKey const NSLocaleUsesMetricSystem = @"kCFLocaleUsesMetricSystemKey";
NSLocaleKey const NSLocaleMeasurementSystem = @"kCFLocaleMeasurementSystemKey";
NSLocaleKey const NSLocaleDecimalSeparator = @"kCFLocaleDecimalSeparatorKey";
NSLocaleKey const NSLocaleGroupingSeparator = @"kCFLocaleGroupingSeparatorKey";
NSLocaleKey const NSLocaleCurrencySymbol = @"kCFLocaleCurrencySymbolKey";
NSLocaleKey const NSLocaleCurrencyCode = @"currency";

NSString *const NSCurrentLocaleDidChangeNotification = @"kCFLocaleCurrentLocaleDidChangeNotification";

typedef struct {
    const char *language, *country, *decimalSeparator, *groupingSeparator, *currencyCode, *currencySymbol;
    const char *currencyPattern, *percentPattern;
} _MOBJCConventions;

// An unlisted locale takes its separators from its language's first row, and its currency from its country's.
static const _MOBJCConventions knownLocales[] = {
    {"en", "US", ".", ",", "USD", "$", "¤#,##0.00", "#,##0%"},
    {"en", "GB", ".", ",", "GBP", "£", "¤#,##0.00", "#,##0%"},
    {"en", "AU", ".", ",", "AUD", "$", "¤#,##0.00", "#,##0%"},
    {"en", "CA", ".", ",", "CAD", "$", "¤#,##0.00", "#,##0%"},
    {"en", "IN", ".", ",", "INR", "₹", "¤#,##,##0.00", "#,##,##0%"},
    {"de", "DE", ",", ".", "EUR", "€", "#,##0.00\u00A0¤", "#,##0\u00A0%"},
    {"de", "CH", ".", "’", "CHF", "CHF", "¤\u00A0#,##0.00", "#,##0%"},
    {"es", "ES", ",", ".", "EUR", "€", "#,##0.00\u00A0¤", "#,##0\u00A0%"},
    {"es", "MX", ".", ",", "MXN", "$", "¤#,##0.00", "#,##0%"},
    {"fr", "FR", ",", "\u202F", "EUR", "€", "#,##0.00\u00A0¤", "#,##0\u00A0%"},
    {"it", "IT", ",", ".", "EUR", "€", "#,##0.00\u00A0¤", "#,##0%"},
    {"ja", "JP", ".", ",", "JPY", "¥", "¤#,##0.00", "#,##0%"},
    {"ko", "KR", ".", ",", "KRW", "₩", "¤#,##0.00", "#,##0%"},
    {"nl", "NL", ",", ".", "EUR", "€", "¤\u00A0#,##0.00", "#,##0%"},
    {"pt", "BR", ",", ".", "BRL", "R$", "¤\u00A0#,##0.00", "#,##0%"},
    {"ru", "RU", ",", "\u00A0", "RUB", "₽", "#,##0.00\u00A0¤", "#,##0\u00A0%"},
    {"sv", "SE", ",", "\u00A0", "SEK", "kr", "#,##0.00\u00A0¤", "#,##0\u00A0%"},
    {"th", "TH", ".", ",", "THB", "฿", "¤#,##0.00", "#,##0%"},
    {"zh", "CN", ".", ",", "CNY", "¥", "¤#,##0.00", "#,##0%"},
    {"zh", "HK", ".", ",", "HKD", "HK$", "¤#,##0.00", "#,##0%"},
    {"zh", "TW", ".", ",", "TWD", "$", "¤#,##0.00", "#,##0%"},
};

enum { localeCount = sizeof knownLocales / sizeof *knownLocales };

/// The first row with this language and country, of which nil matches any.
static const _MOBJCConventions *findConventions(NSString *language, NSString *country) {
    for (int row = 0; row < localeCount && (language || country); row++) {
        const _MOBJCConventions *found = &knownLocales[row];
        if ((!language || [language isEqual:@(found->language)]) && (!country || [country isEqual:@(found->country)])) {
            return found;
        }
    }
    return NULL;
}

@implementation NSLocale {
    NSDictionary<NSString *, NSString *> *_components;
    const _MOBJCConventions *_numbers, *_money;
}

+ (NSLocale *)currentLocale {
    static NSLocale *current;
    if (!current) current = [[NSLocale alloc] initWithLocaleIdentifier:@"en_US"];
    return current;
}

+ (NSLocale *)autoupdatingCurrentLocale {
    return self.currentLocale;
}

+ (NSLocale *)systemLocale {
    return [self localeWithLocaleIdentifier:@""];
}

+ (NSArray<NSString *> *)preferredLanguages {
    return @[ @"en-US" ];
}

+ (NSArray<NSString *> *)availableLocaleIdentifiers {
    NSMutableArray *identifiers = [NSMutableArray array];
    for (int row = 0; row < localeCount; row++) {
        const _MOBJCConventions *known = &knownLocales[row];
        [identifiers addObject:[NSString stringWithFormat:@"%s_%s", known->language, known->country]];
    }
    return identifiers;
}

+ (NSDictionary<NSString *, NSString *> *)componentsFromLocaleIdentifier:(NSString *)identifier {
    NSMutableDictionary *components = [NSMutableDictionary dictionary];
    NSString *name = [identifier componentsSeparatedByString:@"@"].firstObject;
    NSCharacterSet *separators = [NSCharacterSet characterSetWithCharactersInString:@"_-"];
    for (NSString *part in [name componentsSeparatedByCharactersInSet:separators]) {
        if (part.length == 0) continue;
        if (components.count == 0) {
            components[NSLocaleLanguageCode] = part.lowercaseString;
        } else if (part.length == 4) {
            components[NSLocaleScriptCode] = part.capitalizedString;
        } else {
            components[part.length < 4 ? NSLocaleCountryCode : NSLocaleVariantCode] = part.uppercaseString;
        }
    }
    return components;
}

+ (NSString *)localeIdentifierFromComponents:(NSDictionary<NSString *, NSString *> *)components {
    NSMutableString *identifier = [NSMutableString stringWithString:components[NSLocaleLanguageCode] ?: @""];
    for (NSString *key in @[ NSLocaleScriptCode, NSLocaleCountryCode, NSLocaleVariantCode ]) {
        if (components[key]) [identifier appendFormat:@"_%@", components[key]];
    }
    return identifier;
}

+ (instancetype)localeWithLocaleIdentifier:(NSString *)identifier {
    return [[self alloc] initWithLocaleIdentifier:identifier];
}

- (instancetype)init {
    return [self initWithLocaleIdentifier:@""];
}

- (instancetype)initWithLocaleIdentifier:(NSString *)identifier {
    _localeIdentifier = [identifier copy] ?: @"";
    _components = [NSLocale componentsFromLocaleIdentifier:_localeIdentifier];
    NSString *language = self.languageCode, *country = self.countryCode;
    _numbers = findConventions(language, country) ?: findConventions(language, nil) ?: &knownLocales[0];
    _money = findConventions(nil, country);
    return self;
}

- (const _MOBJCConventions *)_conventions {
    return _numbers;
}

- (id)objectForKey:(NSLocaleKey)key {
    if ([key isEqual:NSLocaleIdentifier]) return _localeIdentifier;
    if ([key isEqual:NSLocaleDecimalSeparator]) return self.decimalSeparator;
    if ([key isEqual:NSLocaleGroupingSeparator]) return self.groupingSeparator;
    if ([key isEqual:NSLocaleCurrencySymbol]) return self.currencySymbol;
    if ([key isEqual:NSLocaleCurrencyCode]) return self.currencyCode;
    if ([key isEqual:NSLocaleCalendar]) return NSCalendar.currentCalendar;
    if ([key isEqual:NSLocaleUsesMetricSystem]) return @(self.usesMetricSystem);
    if ([key isEqual:NSLocaleMeasurementSystem]) return self.usesMetricSystem ? @"Metric" : @"U.S.";
    return _components[key];
}

- (NSString *)languageCode {
    return _components[NSLocaleLanguageCode];
}

- (NSString *)scriptCode {
    return _components[NSLocaleScriptCode];
}

- (NSString *)countryCode {
    return _components[NSLocaleCountryCode];
}

- (NSString *)regionCode {
    return self.countryCode;
}

- (NSString *)variantCode {
    return _components[NSLocaleVariantCode];
}

- (BOOL)usesMetricSystem {
    return ![self.countryCode isEqual:@"US"];
}

- (NSString *)decimalSeparator {
    return @(_numbers->decimalSeparator);
}

- (NSString *)groupingSeparator {
    return @(_numbers->groupingSeparator);
}

- (NSString *)currencySymbol {
    return _money ? @(_money->currencySymbol) : @"¤";
}

- (NSString *)currencyCode {
    return _money ? @(_money->currencyCode) : nil;
}

- (NSString *)localizedStringForLanguageCode:(NSString *)code {
    return @{
        @"de" : @"German", @"en" : @"English", @"es" : @"Spanish", @"fr" : @"French", @"it" : @"Italian",
        @"ja" : @"Japanese", @"ko" : @"Korean", @"nl" : @"Dutch", @"pt" : @"Portuguese", @"ru" : @"Russian",
        @"sv" : @"Swedish", @"zh" : @"Chinese",
    }[[NSLocale localeWithLocaleIdentifier:code].languageCode];
}

- (NSString *)localizedStringForCountryCode:(NSString *)code {
    return @{
        @"AU" : @"Australia", @"BR" : @"Brazil", @"CA" : @"Canada", @"CH" : @"Switzerland", @"CN" : @"China mainland",
        @"DE" : @"Germany", @"ES" : @"Spain", @"FR" : @"France", @"GB" : @"United Kingdom", @"IN" : @"India",
        @"IT" : @"Italy", @"JP" : @"Japan", @"KR" : @"South Korea", @"MX" : @"Mexico", @"NL" : @"Netherlands",
        @"RU" : @"Russia", @"SE" : @"Sweden", @"US" : @"United States",
    }[code.uppercaseString];
}

- (NSString *)localizedStringForLocaleIdentifier:(NSString *)identifier {
    NSString *language = [self localizedStringForLanguageCode:identifier];
    NSString *country =
        [self localizedStringForCountryCode:[NSLocale localeWithLocaleIdentifier:identifier].countryCode];
    return country ? [language stringByAppendingFormat:@" (%@)", country] : language;
}

- (NSString *)displayNameForKey:(NSLocaleKey)key value:(id)value {
    if ([key isEqual:NSLocaleLanguageCode]) return [self localizedStringForLanguageCode:value];
    if ([key isEqual:NSLocaleCountryCode]) return [self localizedStringForCountryCode:value];
    return [key isEqual:NSLocaleIdentifier] ? [self localizedStringForLocaleIdentifier:value] : nil;
}

- (id)copyWithZone:(NSZone *)zone {
    return self;
}

- (BOOL)isEqual:(NSLocale *)other {
    return [other isKindOfClass:[NSLocale class]] && [_localeIdentifier isEqual:other.localeIdentifier];
}

- (NSUInteger)hash {
    return _localeIdentifier.hash;
}

@end

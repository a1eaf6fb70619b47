// A language and region, and how numbers are written there. The current locale is always en_US.

#import <Foundation/NSString.h>

@class NSDictionary<KeyType, ObjectType>;

typedef NSString *NSLocaleKey;

extern NSLocaleKey const NSLocaleIdentifier;
extern NSLocaleKey const NSLocaleLanguageCode;
extern NSLocaleKey const NSLocaleScriptCode;
extern NSLocaleKey const NSLocaleCountryCode;
extern NSLocaleKey const NSLocaleVariantCode;
extern NSLocaleKey const NSLocaleCalendar;
extern NSLocaleKey const NSLocaleUsesMetricSystem;
extern NSLocaleKey const NSLocaleMeasurementSystem;
extern NSLocaleKey const NSLocaleDecimalSeparator;
extern NSLocaleKey const NSLocaleGroupingSeparator;
extern NSLocaleKey const NSLocaleCurrencySymbol;
extern NSLocaleKey const NSLocaleCurrencyCode;

extern NSString *const NSCurrentLocaleDidChangeNotification;

@interface NSLocale : NSObject <NSCopying>
@property (class, readonly, copy) NSLocale *currentLocale;
@property (class, readonly, strong) NSLocale *autoupdatingCurrentLocale;
@property (class, readonly, copy) NSLocale *systemLocale;
@property (class, readonly, copy) NSArray<NSString *> *preferredLanguages;
@property (class, readonly, copy) NSArray<NSString *> *availableLocaleIdentifiers;
+ (instancetype)localeWithLocaleIdentifier:(NSString *)identifier;
- (instancetype)initWithLocaleIdentifier:(NSString *)identifier;
+ (NSDictionary<NSString *, NSString *> *)componentsFromLocaleIdentifier:(NSString *)identifier;
+ (NSString *)localeIdentifierFromComponents:(NSDictionary<NSString *, NSString *> *)components;

- (id)objectForKey:(NSLocaleKey)key;
@property (readonly, copy) NSString *localeIdentifier;
@property (readonly, copy) NSString *languageCode;
@property (readonly, copy) NSString *scriptCode;
@property (readonly, copy) NSString *countryCode;
@property (readonly, copy) NSString *regionCode;
@property (readonly, copy) NSString *variantCode;
@property (readonly) BOOL usesMetricSystem;
@property (readonly, copy) NSString *decimalSeparator;
@property (readonly, copy) NSString *groupingSeparator;
@property (readonly, copy) NSString *currencySymbol;
@property (readonly, copy) NSString *currencyCode;

// Names are in English, and nil for a locale that is not available.
- (NSString *)displayNameForKey:(NSLocaleKey)key value:(id)value;
- (NSString *)localizedStringForLocaleIdentifier:(NSString *)identifier;
- (NSString *)localizedStringForLanguageCode:(NSString *)code;
- (NSString *)localizedStringForCountryCode:(NSString *)code;
@end

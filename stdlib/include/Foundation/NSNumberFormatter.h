// Numbers as people write them: grouped, rounded, as money or in words.

#import <Foundation/NSFormatter.h>

@class NSNumber;

typedef NS_ENUM(NSUInteger, NSNumberFormatterStyle) {
    NSNumberFormatterNoStyle,
    NSNumberFormatterDecimalStyle,
    NSNumberFormatterCurrencyStyle,
    NSNumberFormatterPercentStyle,
    NSNumberFormatterScientificStyle,
    NSNumberFormatterSpellOutStyle,
    NSNumberFormatterOrdinalStyle,
    NSNumberFormatterCurrencyISOCodeStyle = 8,
    NSNumberFormatterCurrencyPluralStyle,
    NSNumberFormatterCurrencyAccountingStyle,
};

typedef NS_ENUM(NSUInteger, NSNumberFormatterRoundingMode) {
    NSNumberFormatterRoundCeiling,
    NSNumberFormatterRoundFloor,
    NSNumberFormatterRoundDown,
    NSNumberFormatterRoundUp,
    NSNumberFormatterRoundHalfEven,
    NSNumberFormatterRoundHalfDown,
    NSNumberFormatterRoundHalfUp,
};

typedef NS_ENUM(NSUInteger, NSNumberFormatterPadPosition) {
    NSNumberFormatterPadBeforePrefix,
    NSNumberFormatterPadAfterPrefix,
    NSNumberFormatterPadBeforeSuffix,
    NSNumberFormatterPadAfterSuffix,
};

typedef NS_ENUM(NSUInteger, NSNumberFormatterBehavior) {
    NSNumberFormatterBehaviorDefault = 0,
    NSNumberFormatterBehavior10_0 = 1000,
    NSNumberFormatterBehavior10_4 = 1040,
};

@interface NSNumberFormatter : NSFormatter <NSCopying>
+ (NSString *)localizedStringFromNumber:(NSNumber *)number numberStyle:(NSNumberFormatterStyle)style;
- (NSString *)stringFromNumber:(NSNumber *)number;
- (NSNumber *)numberFromString:(NSString *)string;

@property NSNumberFormatterStyle numberStyle;
@property NSNumberFormatterBehavior formatterBehavior;
@property (copy) NSLocale *locale;
@property (copy) NSString *format;
@property (copy) NSString *positiveFormat;
@property (copy) NSString *negativeFormat;
@property (copy) NSString *positivePrefix;
@property (copy) NSString *positiveSuffix;
@property (copy) NSString *negativePrefix;
@property (copy) NSString *negativeSuffix;

@property NSUInteger minimumIntegerDigits;
@property NSUInteger maximumIntegerDigits;
@property NSUInteger minimumFractionDigits;
@property NSUInteger maximumFractionDigits;
@property BOOL usesSignificantDigits;
@property NSUInteger minimumSignificantDigits;
@property NSUInteger maximumSignificantDigits;
@property NSNumberFormatterRoundingMode roundingMode;
@property (copy) NSNumber *roundingIncrement;
@property (copy) NSNumber *multiplier;
@property BOOL usesGroupingSeparator;
@property BOOL hasThousandSeparators;
@property (copy) NSString *thousandSeparator;
@property NSUInteger groupingSize;
@property NSUInteger secondaryGroupingSize;
@property BOOL alwaysShowsDecimalSeparator;
@property NSUInteger formatWidth;
@property NSNumberFormatterPadPosition paddingPosition;

@property (copy) NSString *decimalSeparator;
@property (copy) NSString *groupingSeparator;
@property (copy) NSString *currencyDecimalSeparator;
@property (copy) NSString *currencyGroupingSeparator;
@property (copy) NSString *currencyCode;
@property (copy) NSString *currencySymbol;
@property (copy) NSString *internationalCurrencySymbol;
@property (copy) NSString *percentSymbol;
@property (copy) NSString *minusSign;
@property (copy) NSString *plusSign;
@property (copy) NSString *exponentSymbol;
@property (copy) NSString *paddingCharacter;
@property (copy) NSString *zeroSymbol;
@property (copy) NSString *nilSymbol;
@property (copy) NSString *notANumberSymbol;
@property (copy) NSString *positiveInfinitySymbol;
@property (copy) NSString *negativeInfinitySymbol;

@property BOOL allowsFloats;
@property BOOL generatesDecimalNumbers;
@property (getter=isLenient) BOOL lenient;
@property (copy) NSNumber *minimum;
@property (copy) NSNumber *maximum;
@end

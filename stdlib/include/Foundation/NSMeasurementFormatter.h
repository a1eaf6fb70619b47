// Measurements as text, such as "3.107 mi". The units' names are English in every locale.

#import <Foundation/NSMeasurement.h>
#import <Foundation/NSNumberFormatter.h>

typedef NS_ENUM(NSInteger, NSFormattingUnitStyle) {
    NSFormattingUnitStyleShort = 1,
    NSFormattingUnitStyleMedium,
    NSFormattingUnitStyleLong,
};

typedef NS_OPTIONS(NSUInteger, NSMeasurementFormatterUnitOptions) {
    NSMeasurementFormatterUnitOptionsProvidedUnit = 1 << 0,
    NSMeasurementFormatterUnitOptionsNaturalScale = 1 << 1,
    NSMeasurementFormatterUnitOptionsTemperatureWithoutUnit = 1 << 2,
};

@interface NSMeasurementFormatter : NSFormatter
- (NSString *)stringFromMeasurement:(NSMeasurement *)measurement;
- (NSString *)stringFromUnit:(NSUnit *)unit;
/// With none, a measurement is converted to the unit that the locale prefers.
@property NSMeasurementFormatterUnitOptions unitOptions;
@property NSFormattingUnitStyle unitStyle;
@property (nonatomic, null_resettable, copy) NSLocale *locale;
@property (nonatomic, null_resettable, copy) NSNumberFormatter *numberFormatter;
@end

// Units of measure, and converting between those of one dimension.

#import <Foundation/NSObject.h>

@interface NSUnitConverter : NSObject
- (double)baseUnitValueFromValue:(double)value;
- (double)valueFromBaseUnitValue:(double)value;
@end

@interface NSUnitConverterLinear : NSUnitConverter
- (instancetype)initWithCoefficient:(double)coefficient;
- (instancetype)initWithCoefficient:(double)coefficient constant:(double)constant;
@property (readonly) double coefficient, constant;
@end

@interface NSUnit : NSObject <NSCopying>
- (instancetype)initWithSymbol:(NSString *)symbol;
@property (readonly, copy) NSString *symbol;
@end

/// Each subclass is one dimension, and supplies `+baseUnit`.
@interface NSDimension : NSUnit
+ (instancetype)baseUnit;
- (instancetype)initWithSymbol:(NSString *)symbol converter:(NSUnitConverter *)converter;
@property (readonly, strong) NSUnitConverter *converter;
@end

@interface NSUnitLength : NSDimension
@property (class, readonly, copy) NSUnitLength *kilometers, *meters, *decimeters, *centimeters, *millimeters;
@property (class, readonly, copy) NSUnitLength *micrometers, *nanometers, *inches, *feet, *yards, *miles;
@property (class, readonly, copy) NSUnitLength *nauticalMiles, *fathoms, *furlongs, *lightyears, *astronomicalUnits;
@property (class, readonly, copy) NSUnitLength *parsecs;
@end

@interface NSUnitMass : NSDimension
@property (class, readonly, copy) NSUnitMass *kilograms, *grams, *milligrams, *micrograms, *ounces, *pounds, *stones;
@property (class, readonly, copy) NSUnitMass *metricTons, *shortTons, *carats;
@end

@interface NSUnitDuration : NSDimension
@property (class, readonly, copy) NSUnitDuration *hours, *minutes, *seconds, *milliseconds, *microseconds;
@property (class, readonly, copy) NSUnitDuration *nanoseconds;
@end

@interface NSUnitTemperature : NSDimension
@property (class, readonly, copy) NSUnitTemperature *kelvin, *celsius, *fahrenheit;
@end

@interface NSUnitSpeed : NSDimension
@property (class, readonly, copy) NSUnitSpeed *metersPerSecond, *kilometersPerHour, *milesPerHour, *knots;
@end

@interface NSUnitArea : NSDimension
@property (class, readonly, copy) NSUnitArea *squareKilometers, *squareMeters, *squareCentimeters, *squareInches;
@property (class, readonly, copy) NSUnitArea *squareFeet, *squareYards, *squareMiles, *acres, *hectares;
@end

@interface NSUnitVolume : NSDimension
@property (class, readonly, copy) NSUnitVolume *liters, *milliliters, *cubicMeters, *cubicFeet, *teaspoons;
@property (class, readonly, copy) NSUnitVolume *tablespoons, *fluidOunces, *cups, *pints, *quarts, *gallons;
@end

@interface NSUnitAngle : NSDimension
@property (class, readonly, copy) NSUnitAngle *degrees, *radians, *gradians, *revolutions;
@end

@interface NSUnitEnergy : NSDimension
@property (class, readonly, copy) NSUnitEnergy *kilojoules, *joules, *kilocalories, *calories, *kilowattHours;
@end

@interface NSUnitInformationStorage : NSDimension
@property (class, readonly, copy) NSUnitInformationStorage *bits, *bytes, *kilobytes, *megabytes, *gigabytes;
@property (class, readonly, copy) NSUnitInformationStorage *terabytes, *kibibytes, *mebibytes, *gibibytes, *tebibytes;
@end

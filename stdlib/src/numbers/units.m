// The standard units. Some factors are rounded as Apple's are, so that results agree.

/// A value in this unit is `value * factor + shift` in the base unit.
#define SHIFTED_UNIT(Dimension, name, symbol, factor, shift) \
    + (NSUnit##Dimension *)name { \
        static NSUnit##Dimension *unit; \
        if (unit) return unit; \
        NSUnitConverter *converter = [[NSUnitConverterLinear alloc] initWithCoefficient:factor constant:shift]; \
        return unit = [[NSUnit##Dimension alloc] initWithSymbol:symbol converter:converter]; \
    }
#define UNIT(Dimension, name, symbol, factor) SHIFTED_UNIT(Dimension, name, symbol, factor, 0)

@implementation NSUnitLength
+ (instancetype)baseUnit { return self.meters; }
UNIT(Length, kilometers, @"km", 1e3)
UNIT(Length, meters, @"m", 1)
UNIT(Length, decimeters, @"dm", 1e-1)
UNIT(Length, centimeters, @"cm", 1e-2)
UNIT(Length, millimeters, @"mm", 1e-3)
UNIT(Length, micrometers, @"µm", 1e-6)
UNIT(Length, nanometers, @"nm", 1e-9)
UNIT(Length, inches, @"in", 0.0254)
UNIT(Length, feet, @"ft", 0.3048)
UNIT(Length, yards, @"yd", 0.9144)
UNIT(Length, miles, @"mi", 1609.344)
UNIT(Length, nauticalMiles, @"NM", 1852)
UNIT(Length, fathoms, @"ftm", 1.8288)
UNIT(Length, furlongs, @"fur", 201.168)
UNIT(Length, lightyears, @"ly", 9.461e15)
UNIT(Length, astronomicalUnits, @"ua", 1.496e11)
UNIT(Length, parsecs, @"pc", 3.086e16)
@end

@implementation NSUnitMass
+ (instancetype)baseUnit { return self.kilograms; }
UNIT(Mass, kilograms, @"kg", 1)
UNIT(Mass, grams, @"g", 1e-3)
UNIT(Mass, milligrams, @"mg", 1e-6)
UNIT(Mass, micrograms, @"µg", 1e-9)
UNIT(Mass, ounces, @"oz", 0.0283495)
UNIT(Mass, pounds, @"lb", 0.453592)
UNIT(Mass, stones, @"st", 6.35029)
UNIT(Mass, metricTons, @"t", 1000)
UNIT(Mass, shortTons, @"ton", 907.185)
UNIT(Mass, carats, @"ct", 0.0002)
@end

@implementation NSUnitDuration
+ (instancetype)baseUnit { return self.seconds; }
UNIT(Duration, hours, @"hr", 3600)
UNIT(Duration, minutes, @"min", 60)
UNIT(Duration, seconds, @"s", 1)
UNIT(Duration, milliseconds, @"ms", 1e-3)
UNIT(Duration, microseconds, @"µs", 1e-6)
UNIT(Duration, nanoseconds, @"ns", 1e-9)
@end

@implementation NSUnitTemperature
+ (instancetype)baseUnit { return self.kelvin; }
UNIT(Temperature, kelvin, @"K", 1)
SHIFTED_UNIT(Temperature, celsius, @"°C", 1, 273.15)
SHIFTED_UNIT(Temperature, fahrenheit, @"°F", 0.55555555555556, 255.37222222222427)
@end

@implementation NSUnitSpeed
+ (instancetype)baseUnit { return self.metersPerSecond; }
UNIT(Speed, metersPerSecond, @"m/s", 1)
UNIT(Speed, kilometersPerHour, @"km/h", 0.277778)
UNIT(Speed, milesPerHour, @"mph", 0.44704)
UNIT(Speed, knots, @"kn", 0.514444)
@end

@implementation NSUnitArea
+ (instancetype)baseUnit { return self.squareMeters; }
UNIT(Area, squareKilometers, @"km²", 1e6)
UNIT(Area, squareMeters, @"m²", 1)
UNIT(Area, squareCentimeters, @"cm²", 1e-4)
UNIT(Area, squareInches, @"in²", 0.00064516)
UNIT(Area, squareFeet, @"ft²", 0.092903)
UNIT(Area, squareYards, @"yd²", 0.836127)
UNIT(Area, squareMiles, @"mi²", 2.59e6)
UNIT(Area, acres, @"ac", 4046.86)
UNIT(Area, hectares, @"ha", 1e4)
@end

@implementation NSUnitVolume
+ (instancetype)baseUnit { return self.liters; }
UNIT(Volume, liters, @"L", 1)
UNIT(Volume, milliliters, @"mL", 1e-3)
UNIT(Volume, cubicMeters, @"m³", 1000)
UNIT(Volume, cubicFeet, @"ft³", 28.3168)
UNIT(Volume, teaspoons, @"tsp", 0.00492892)
UNIT(Volume, tablespoons, @"tbsp", 0.0147868)
UNIT(Volume, fluidOunces, @"fl oz", 0.0295735)
UNIT(Volume, cups, @"cup", 0.24)
UNIT(Volume, pints, @"pt", 0.473176)
UNIT(Volume, quarts, @"qt", 0.946353)
UNIT(Volume, gallons, @"gal", 3.78541)
@end

@implementation NSUnitAngle
+ (instancetype)baseUnit { return self.degrees; }
UNIT(Angle, degrees, @"°", 1)
UNIT(Angle, radians, @"rad", 180 / M_PI)
UNIT(Angle, gradians, @"grad", 0.9)
UNIT(Angle, revolutions, @"rev", 360)
@end

@implementation NSUnitEnergy
+ (instancetype)baseUnit { return self.joules; }
UNIT(Energy, kilojoules, @"kJ", 1e3)
UNIT(Energy, joules, @"J", 1)
UNIT(Energy, kilocalories, @"kCal", 4184)
UNIT(Energy, calories, @"cal", 4.184)
UNIT(Energy, kilowattHours, @"kWh", 3.6e6)
@end

@implementation NSUnitInformationStorage
+ (instancetype)baseUnit { return self.bytes; }
UNIT(InformationStorage, bits, @"bit", 0.125)
UNIT(InformationStorage, bytes, @"B", 1)
UNIT(InformationStorage, kilobytes, @"kB", 1e3)
UNIT(InformationStorage, megabytes, @"MB", 1e6)
UNIT(InformationStorage, gigabytes, @"GB", 1e9)
UNIT(InformationStorage, terabytes, @"TB", 1e12)
UNIT(InformationStorage, kibibytes, @"KiB", 0x1p10)
UNIT(InformationStorage, mebibytes, @"MiB", 0x1p20)
UNIT(InformationStorage, gibibytes, @"GiB", 0x1p30)
UNIT(InformationStorage, tebibytes, @"TiB", 0x1p40)
@end

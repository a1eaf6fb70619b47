// NSMeasurementFormatter: it picks a unit, and then names it.

/// What a standard unit is called. The plural is the singular with an "s", the medium form is the symbol, and the
/// narrow form is the medium one, unless they are given.
typedef struct { const char *symbol, *singular, *plural, *medium, *narrow; } _MOBJCUnitNames;

static const _MOBJCUnitNames standardUnitNames[] = {
    {"km", "kilometer"}, {"m", "meter"}, {"dm", "decimeter"}, {"cm", "centimeter"}, {"mm", "millimeter"},
    {"µm", "micrometer", .medium = "μm"}, {"nm", "nanometer"}, {"in", "inch", "inches", .narrow = "″"},
    {"ft", "foot", "feet", .narrow = "′"}, {"yd", "yard"}, {"mi", "mile"}, {"NM", "nautical mile", .medium = "nmi"},
    {"ftm", "fathom", .medium = "fth"}, {"fur", "furlong"}, {"ly", "light year"},
    {"ua", "astronomical unit", .medium = "au"}, {"pc", "parsec"}, {"kg", "kilogram"}, {"g", "gram"},
    {"mg", "milligram"}, {"µg", "microgram", .medium = "μg"}, {"oz", "ounce"}, {"lb", "pound", .narrow = "#"},
    {"st", "stone"}, {"t", "metric ton"}, {"ton", "ton", .medium = "tn"}, {"ct", "carat", .medium = "CD"},
    {"hr", "hour", .narrow = "h"}, {"min", "minute", .narrow = "m"}, {"s", "second", .medium = "sec", .narrow = "s"},
    {"ms", "millisecond"}, {"µs", "microsecond", .medium = "μs"}, {"ns", "nanosecond"}, {"K", "kelvin"},
    {"°C", "degree Celsius", "degrees Celsius"}, {"°F", "degree Fahrenheit", "degrees Fahrenheit", .narrow = "°"},
    {"m/s", "meter per second", "meters per second"}, {"km/h", "kilometer per hour", "kilometers per hour"},
    {"mph", "mile per hour", "miles per hour"}, {"kn", "knot"}, {"km²", "square kilometer"}, {"m²", "square meter"},
    {"cm²", "square centimeter"}, {"in²", "square inch", "square inches"},
    {"ft²", "square foot", "square feet", .medium = "sq ft", .narrow = "ft²"}, {"yd²", "square yard"},
    {"mi²", "square mile", .medium = "sq mi", .narrow = "mi²"}, {"ac", "acre"}, {"ha", "hectare"}, {"L", "liter"},
    {"mL", "milliliter"}, {"m³", "cubic meter"}, {"ft³", "cubic foot", "cubic feet"}, {"tsp", "teaspoon"},
    {"tbsp", "tablespoon"}, {"fl oz", "fluid ounce"}, {"cup", "cup", .medium = "c"}, {"pt", "pint"}, {"qt", "quart"},
    {"gal", "gallon"}, {"°", "degree", .medium = "deg", .narrow = "°"}, {"rad", "radian"}, {"rev", "revolution"},
    {"kJ", "kilojoule"}, {"J", "joule"}, {"kCal", "kilocalorie", .medium = "kcal"}, {"cal", "calorie"},
    {"kWh", "kilowatt hour"},
    {"bit", "bit"}, {"B", "byte", .medium = "byte", .narrow = "B"}, {"kB", "kilobyte"}, {"MB", "megabyte"},
    {"GB", "gigabyte"}, {"TB", "terabyte"},
};

static NSString *nameOfUnit(NSUnit *unit, NSFormattingUnitStyle style, double count) {
    for (size_t i = 0; i < sizeof standardUnitNames / sizeof *standardUnitNames; i++) {
        const _MOBJCUnitNames *names = &standardUnitNames[i];
        if (![unit.symbol isEqual:@(names->symbol)]) continue;
        if (style == NSFormattingUnitStyleShort) return @(names->narrow ?: names->medium ?: names->symbol);
        if (style != NSFormattingUnitStyleLong) return @(names->medium ?: names->symbol);
        if (fabs(count) == 1) return @(names->singular);
        return names->plural ? @(names->plural) : [@(names->singular) stringByAppendingString:@"s"];
    }
    return unit.symbol;
}

/// The everyday metric units of each dimension, largest first.
static NSArray<NSArray<NSUnit *> *> *metricScales(void) {
    return @[
        @[ NSUnitLength.kilometers, NSUnitLength.meters, NSUnitLength.centimeters, NSUnitLength.millimeters ],
        @[ NSUnitMass.kilograms, NSUnitMass.grams, NSUnitMass.milligrams ],
        @[ NSUnitDuration.hours, NSUnitDuration.minutes, NSUnitDuration.seconds ],
        @[ NSUnitArea.squareKilometers, NSUnitArea.squareMeters, NSUnitArea.squareCentimeters ],
        @[ NSUnitVolume.liters, NSUnitVolume.milliliters ],
        @[ NSUnitTemperature.celsius ],
        @[ NSUnitSpeed.kilometersPerHour ],
    ];
}

static NSArray<NSArray<NSUnit *> *> *americanScales(void) {
    return @[
        @[ NSUnitLength.miles, NSUnitLength.yards, NSUnitLength.feet, NSUnitLength.inches ],
        @[ NSUnitMass.pounds, NSUnitMass.ounces ],
        @[ NSUnitDuration.hours, NSUnitDuration.minutes, NSUnitDuration.seconds ],
        @[ NSUnitArea.squareMiles, NSUnitArea.squareFeet, NSUnitArea.squareInches ],
        @[ NSUnitVolume.gallons, NSUnitVolume.quarts, NSUnitVolume.pints, NSUnitVolume.fluidOunces ],
        @[ NSUnitTemperature.fahrenheit ],
        @[ NSUnitSpeed.milesPerHour ],
    ];
}

@implementation NSMeasurementFormatter

- (instancetype)init {
    _unitStyle = NSFormattingUnitStyleMedium;
    return self;
}

- (id)copyWithZone:(NSZone *)zone {
    return formatterLike(self, @"unitOptions unitStyle locale numberFormatter");
}

- (NSLocale *)locale { return _locale ?: NSLocale.currentLocale; }

- (NSNumberFormatter *)numberFormatter {
    if (!_numberFormatter) {
        _numberFormatter = [NSNumberFormatter new];
        _numberFormatter.numberStyle = NSNumberFormatterDecimalStyle;
    }
    return _numberFormatter;
}

/// The units in which `measurement` may be shown, largest first.
- (NSArray<NSUnit *> *)_scaleFor:(NSMeasurement *)measurement {
    if (!(_unitOptions & NSMeasurementFormatterUnitOptionsProvidedUnit)) {
        for (NSArray *scale in self.locale.usesMetricSystem ? metricScales() : americanScales()) {
            if ([measurement canBeConvertedToUnit:scale[0]]) return scale;
        }
    } else if (_unitOptions & NSMeasurementFormatterUnitOptionsNaturalScale) {
        for (NSArray *scale in [metricScales() arrayByAddingObjectsFromArray:americanScales()]) {
            if ([scale containsObject:measurement.unit]) return scale;
        }
    }
    return @[ measurement.unit ];
}

- (NSMeasurement *)_converted:(NSMeasurement *)measurement {
    NSMeasurement *converted;
    for (NSUnit *unit in [self _scaleFor:measurement]) {
        converted = [measurement measurementByConvertingToUnit:unit];
        if (!(_unitOptions & NSMeasurementFormatterUnitOptionsNaturalScale) || fabs(converted.doubleValue) >= 1) break;
    }
    return converted;
}

- (NSString *)_textOfValue:(double)value {
    NSNumberFormatter *formatter = [self.numberFormatter copy];
    if (_locale) formatter.locale = _locale;
    return [formatter stringFromNumber:@(value)];
}

- (NSString *)stringFromMeasurement:(NSMeasurement *)measurement {
    if (!measurement) return nil;
    if (_unitOptions & NSMeasurementFormatterUnitOptionsTemperatureWithoutUnit &&
        [measurement.unit isKindOfClass:NSUnitTemperature.class]) {
        return [[self _textOfValue:measurement.doubleValue] stringByAppendingString:@"°"];
    }
    NSMeasurement *shown = [self _converted:measurement];
    NSString *name = nameOfUnit(shown.unit, _unitStyle, shown.doubleValue);
    BOOL isSpaced = _unitStyle != NSFormattingUnitStyleShort && ![name hasPrefix:@"°"];
    return [[self _textOfValue:shown.doubleValue] stringByAppendingFormat:@"%s%@", isSpaced ? " " : "", name];
}

- (NSString *)stringFromUnit:(NSUnit *)unit {
    return nameOfUnit(unit, _unitStyle == NSFormattingUnitStyleLong ? _unitStyle : NSFormattingUnitStyleMedium, 0);
}

- (NSString *)stringForObjectValue:(id)value {
    return [self stringFromMeasurement:ifKindOf(NSMeasurement.class, value)];
}

@end

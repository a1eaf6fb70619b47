// Measurements, which convert by way of the base unit.

/// The subclass of NSDimension to which `unit` belongs, or Nil.
static Class dimensionOfUnit(NSUnit *unit) {
    Class kind = unit.class;
    while (kind && kind.superclass != NSDimension.class) kind = kind.superclass;
    return kind;
}

@implementation NSMeasurement

- (instancetype)initWithDoubleValue:(double)value unit:(NSUnit *)unit {
    if (![unit isKindOfClass:NSUnit.class]) {
        [NSException raise:NSInvalidArgumentException format:@"Must pass in an NSUnit object!"];
    }
    _doubleValue = value;
    _unit = [unit copy];
    return self;
}

- (BOOL)canBeConvertedToUnit:(NSUnit *)unit {
    return [_unit isEqual:unit] || (dimensionOfUnit(unit) && dimensionOfUnit(unit) == dimensionOfUnit(_unit));
}

- (double)_valueInUnit:(NSUnit *)unit {
    if ([_unit isEqual:unit]) return _doubleValue;
    if (![self canBeConvertedToUnit:unit]) {
        [NSException raise:NSInvalidArgumentException
                    format:@"Cannot convert measurements of differing unit types! self: %@ unit: %@", [_unit class],
                           unit.class];
    }
    double inBaseUnit = [((NSDimension *)_unit).converter baseUnitValueFromValue:_doubleValue];
    return [((NSDimension *)unit).converter valueFromBaseUnitValue:inBaseUnit];
}

- (NSMeasurement *)measurementByConvertingToUnit:(NSUnit *)unit {
    return [[NSMeasurement alloc] initWithDoubleValue:[self _valueInUnit:unit] unit:unit];
}

- (NSUnit *)_unitSharedWith:(NSMeasurement *)other {
    return [_unit isEqual:other.unit] ? _unit : [dimensionOfUnit(_unit) baseUnit] ?: _unit;
}

- (NSMeasurement *)measurementByAddingMeasurement:(NSMeasurement *)other {
    NSUnit *unit = [self _unitSharedWith:other];
    return [[NSMeasurement alloc] initWithDoubleValue:[self _valueInUnit:unit] + [other _valueInUnit:unit] unit:unit];
}

- (NSMeasurement *)measurementBySubtractingMeasurement:(NSMeasurement *)other {
    NSUnit *unit = [self _unitSharedWith:other];
    return [[NSMeasurement alloc] initWithDoubleValue:[self _valueInUnit:unit] - [other _valueInUnit:unit] unit:unit];
}

- (BOOL)isEqual:(NSMeasurement *)other {
    if (![other isKindOfClass:NSMeasurement.class] || ![self canBeConvertedToUnit:other.unit]) return NO;
    NSUnit *unit = [self _unitSharedWith:other];
    return [self _valueInUnit:unit] == [other _valueInUnit:unit];
}

- (NSUInteger)hash { return @([self _valueInUnit:[self _unitSharedWith:nil]]).hash; }
- (id)copyWithZone:(NSZone *)zone { return self; }

- (NSString *)description {
    return [super.description stringByAppendingFormat:@" value: %f unit: %@", _doubleValue, [_unit symbol]];
}

@end

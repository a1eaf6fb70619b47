// Units, and the converters that lead from each to its dimension's base unit and back.

@implementation NSUnitConverter
- (double)baseUnitValueFromValue:(double)value { return value; }
- (double)valueFromBaseUnitValue:(double)value { return value; }
@end

@implementation NSUnitConverterLinear

- (instancetype)initWithCoefficient:(double)coefficient { return [self initWithCoefficient:coefficient constant:0]; }

- (instancetype)initWithCoefficient:(double)coefficient constant:(double)constant {
    _coefficient = coefficient;
    _constant = constant;
    return self;
}

- (double)baseUnitValueFromValue:(double)value { return value * _coefficient + _constant; }
- (double)valueFromBaseUnitValue:(double)value { return (value - _constant) / _coefficient; }
- (NSUInteger)hash { return @(_coefficient).hash; }

- (BOOL)isEqual:(NSUnitConverterLinear *)other {
    return [other isKindOfClass:NSUnitConverterLinear.class] && _coefficient == other.coefficient &&
           _constant == other.constant;
}

@end

@implementation NSUnit

- (instancetype)initWithSymbol:(NSString *)symbol {
    _symbol = [symbol copy];
    return self;
}

- (id)copyWithZone:(NSZone *)zone { return self; }
- (BOOL)isEqual:(NSUnit *)other { return [other isMemberOfClass:self.class] && [_symbol isEqual:other.symbol]; }
- (NSUInteger)hash { return _symbol.hash; }
- (NSString *)description { return [super.description stringByAppendingFormat:@" %@", _symbol]; }

@end

@implementation NSDimension

+ (instancetype)baseUnit {
    [NSException raise:NSInvalidArgumentException
                format:@"*** You must override baseUnit in your class %@ to define its base unit.", self];
    return nil;
}

- (instancetype)initWithSymbol:(NSString *)symbol converter:(NSUnitConverter *)converter {
    _converter = converter;
    return [super initWithSymbol:symbol];
}

- (BOOL)isEqual:(NSDimension *)other { return [super isEqual:other] && [_converter isEqual:other.converter]; }

@end

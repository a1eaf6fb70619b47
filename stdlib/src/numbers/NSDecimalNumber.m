// NSDecimalNumber, on top of the NSDecimal functions.

void _MOBJCDecimalParse(NSDecimal *result, NSString *string);
NSString *_MOBJCDecimalText(const NSDecimal *number);

/// `locale` is an NSLocale, a dictionary with the same keys, or nil.
static NSString *decimalSeparatorOfLocale(id locale) {
    return [(NSDictionary *)locale objectForKey:NSLocaleDecimalSeparator] ?: @".";
}

NSString *NSDecimalString(const NSDecimal *number, id locale) {
    return [_MOBJCDecimalText(number) stringByReplacingOccurrencesOfString:@"."
                                                                withString:decimalSeparatorOfLocale(locale)];
}

BOOL NSDecimalIsNotANumber(const NSDecimal *number) {
    return number->_length == 0 && number->_isNegative;
}

void NSDecimalCopy(NSDecimal *destination, const NSDecimal *source) {
    *destination = *source;
}

NSCalculationError NSDecimalPower(NSDecimal *result, const NSDecimal *number, NSUInteger power, NSRoundingMode mode) {
    NSDecimal square = *number;
    NSCalculationError worst = NSCalculationNoError;
    _MOBJCDecimalParse(result, @"1");
    for (; power > 0 && worst <= NSCalculationLossOfPrecision; power /= 2) {
        if (power % 2) worst = MAX(worst, NSDecimalMultiply(result, result, &square, mode));
        if (power > 1) worst = MAX(worst, NSDecimalMultiply(&square, &square, &square, mode));
    }
    if (worst > NSCalculationLossOfPrecision) _MOBJCDecimalParse(result, @"NaN");
    return worst;
}

@implementation NSNumber (NSDecimalNumberExtensions)

- (NSDecimal)decimalValue {
    NSDecimal decimal;
    _MOBJCDecimalParse(&decimal, self.stringValue);
    return decimal;
}

@end

#define DECIMAL_FROM(Name, Type) \
    + (NSNumber *)numberWith##Name:(Type)value { return [[self alloc] initWith##Name:value]; } \
    - (NSNumber *)initWith##Name:(Type)value { \
        return [self initWithDecimal:[NSNumber numberWith##Name:value].decimalValue]; \
    }

#define DECIMAL_OPERATION(Name, function) \
    - (NSDecimalNumber *)decimalNumberBy##Name:(NSDecimalNumber *)other { \
        return [self decimalNumberBy##Name:other withBehavior:nil]; \
    } \
    - (NSDecimalNumber *)decimalNumberBy##Name:(NSDecimalNumber *)other \
                                  withBehavior:(id<NSDecimalNumberBehaviors>)behavior { \
        if (!other) _MOBJCRefuse(self, _cmd, NSInvalidArgumentException, @"nil operand"); \
        return [self _perform:_cmd with:other behavior:behavior using:^(NSDecimal *value, NSRoundingMode mode) { \
            NSDecimal operand = other.decimalValue; \
            return function(value, value, &operand, mode); \
        }]; \
    }

static id<NSDecimalNumberBehaviors> decimalBehavior;

@implementation NSDecimalNumber {
    NSDecimal _decimal;
}

+ (NSDecimalNumber *)zero {
    return [self decimalNumberWithString:@"0"];
}

+ (NSDecimalNumber *)one {
    return [self decimalNumberWithString:@"1"];
}

+ (NSDecimalNumber *)minimumDecimalNumber {
    return [self decimalNumberWithString:@"-340282366920938463463374607431768211455e127"];
}

+ (NSDecimalNumber *)maximumDecimalNumber {
    return [self decimalNumberWithString:@"340282366920938463463374607431768211455e127"];
}

// There is only one, since programs test for it with ==.
+ (NSDecimalNumber *)notANumber {
    static NSDecimalNumber *shared;
    if (!shared) {
        shared = [NSDecimalNumber new];
        shared->_decimal._isNegative = 1;
    }
    return shared;
}

+ (id<NSDecimalNumberBehaviors>)defaultBehavior {
    return decimalBehavior ?: NSDecimalNumberHandler.defaultDecimalNumberHandler;
}

+ (void)setDefaultBehavior:(id<NSDecimalNumberBehaviors>)behavior {
    decimalBehavior = behavior;
}

+ (NSDecimalNumber *)decimalNumberWithDecimal:(NSDecimal)decimal {
    return [[self alloc] initWithDecimal:decimal];
}

+ (NSDecimalNumber *)decimalNumberWithString:(NSString *)string {
    return [[self alloc] initWithString:string];
}

+ (NSDecimalNumber *)decimalNumberWithString:(NSString *)string locale:(id)locale {
    return [[self alloc] initWithString:string locale:locale];
}

+ (NSDecimalNumber *)decimalNumberWithMantissa:(unsigned long long)mantissa
                                      exponent:(short)exponent
                                    isNegative:(BOOL)isNegative {
    return [[self alloc] initWithMantissa:mantissa exponent:exponent isNegative:isNegative];
}

- (instancetype)initWithDecimal:(NSDecimal)decimal {
    if (NSDecimalIsNotANumber(&decimal)) return NSDecimalNumber.notANumber;
    _decimal = decimal;
    return self;
}

- (instancetype)initWithString:(NSString *)string {
    NSDecimal decimal;
    _MOBJCDecimalParse(&decimal, string);
    return [self initWithDecimal:decimal];
}

- (instancetype)initWithString:(NSString *)string locale:(id)locale {
    NSString *separator = decimalSeparatorOfLocale(locale);
    return [self initWithString:[string stringByReplacingOccurrencesOfString:separator withString:@"."]];
}

- (instancetype)initWithMantissa:(unsigned long long)mantissa exponent:(short)exponent isNegative:(BOOL)isNegative {
    return [self initWithString:[NSString stringWithFormat:@"%s%llue%d", isNegative ? "-" : "", mantissa, exponent]];
}

DECIMAL_FROM(Bool, BOOL)
DECIMAL_FROM(Char, char)
DECIMAL_FROM(UnsignedChar, unsigned char)
DECIMAL_FROM(Short, short)
DECIMAL_FROM(UnsignedShort, unsigned short)
DECIMAL_FROM(Int, int)
DECIMAL_FROM(UnsignedInt, unsigned int)
DECIMAL_FROM(Long, long)
DECIMAL_FROM(UnsignedLong, unsigned long)
DECIMAL_FROM(LongLong, long long)
DECIMAL_FROM(UnsignedLongLong, unsigned long long)
DECIMAL_FROM(Integer, NSInteger)
DECIMAL_FROM(UnsignedInteger, NSUInteger)
DECIMAL_FROM(Float, float)
DECIMAL_FROM(Double, double)

- (NSDecimal)decimalValue {
    return _decimal;
}

- (NSString *)stringValue {
    return _MOBJCDecimalText(&_decimal);
}

- (NSString *)descriptionWithLocale:(id)locale {
    return NSDecimalString(&_decimal, locale);
}

- (NSString *)description {
    return self.stringValue;
}

- (const char *)objCType {
    return @encode(double);
}

- (void)getValue:(void *)value {
    *(double *)value = strtod(self.stringValue.UTF8String, NULL);
}

// A double would lose the last digits of these.
- (long long)longLongValue {
    return strtoll(self.stringValue.UTF8String, NULL, 10);
}

- (unsigned long long)unsignedLongLongValue {
    return strtoull(self.stringValue.UTF8String, NULL, 10);
}

- (NSInteger)integerValue {
    return self.longLongValue;
}

- (NSUInteger)unsignedIntegerValue {
    return self.unsignedLongLongValue;
}

- (NSComparisonResult)compare:(NSNumber *)other {
    NSDecimal decimal = other.decimalValue;
    return NSDecimalCompare(&_decimal, &decimal);
}

- (BOOL)isEqual:(id)other {
    return [other isKindOfClass:[NSNumber class]] && [self compare:other] == NSOrderedSame;
}

- (BOOL)isEqualToNumber:(NSNumber *)other {
    return [self isEqual:other];
}

/// Applies `operation` to a copy of the value, then lets the behaviour see any error and round the result.
- (NSDecimalNumber *)_perform:(SEL)selector
                         with:(NSDecimalNumber *)other
                     behavior:(id<NSDecimalNumberBehaviors>)behavior
                        using:(NSCalculationError (^)(NSDecimal *value, NSRoundingMode mode))operation {
    id<NSDecimalNumberBehaviors> rules = behavior ?: NSDecimalNumber.defaultBehavior;
    NSDecimal value = _decimal;
    NSCalculationError error = operation(&value, [rules roundingMode]);
    if (error != NSCalculationNoError) {
        NSDecimalNumber *instead = [rules exceptionDuringOperation:selector error:error leftOperand:self
                                                      rightOperand:other];
        if (instead) return instead;
    }
    if ([rules scale] != NSDecimalNoScale) NSDecimalRound(&value, &value, [rules scale], [rules roundingMode]);
    return [NSDecimalNumber decimalNumberWithDecimal:value];
}

DECIMAL_OPERATION(Adding, NSDecimalAdd)
DECIMAL_OPERATION(Subtracting, NSDecimalSubtract)
DECIMAL_OPERATION(MultiplyingBy, NSDecimalMultiply)
DECIMAL_OPERATION(DividingBy, NSDecimalDivide)

- (NSDecimalNumber *)decimalNumberByRaisingToPower:(NSUInteger)power {
    return [self decimalNumberByRaisingToPower:power withBehavior:nil];
}

- (NSDecimalNumber *)decimalNumberByRaisingToPower:(NSUInteger)power
                                      withBehavior:(id<NSDecimalNumberBehaviors>)behavior {
    return [self _perform:_cmd with:nil behavior:behavior using:^(NSDecimal *value, NSRoundingMode mode) {
        return NSDecimalPower(value, value, power, mode);
    }];
}

- (NSDecimalNumber *)decimalNumberByMultiplyingByPowerOf10:(short)power {
    return [self decimalNumberByMultiplyingByPowerOf10:power withBehavior:nil];
}

- (NSDecimalNumber *)decimalNumberByMultiplyingByPowerOf10:(short)power
                                              withBehavior:(id<NSDecimalNumberBehaviors>)behavior {
    return [self _perform:_cmd with:nil behavior:behavior using:^(NSDecimal *value, NSRoundingMode mode) {
        return NSDecimalMultiplyByPowerOf10(value, value, power, mode);
    }];
}

- (NSDecimalNumber *)decimalNumberByRoundingAccordingToBehavior:(id<NSDecimalNumberBehaviors>)behavior {
    return [self _perform:_cmd with:nil behavior:behavior
                    using:^NSCalculationError(NSDecimal *value, NSRoundingMode mode) { return NSCalculationNoError; }];
}

@end

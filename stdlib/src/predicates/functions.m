// The functions that an expression can call by name. Arithmetic stays in integers while both sides are.

static BOOL areIntegers(NSNumber *first, NSNumber *second) {
    return first && second && !strchr("fd", *first.objCType) && !strchr("fd", *second.objCType);
}

#define ARITHMETIC(first, sign, second) \
    (areIntegers(first, second) ? @(first.longLongValue sign second.longLongValue) \
                               : @(first.doubleValue sign second.doubleValue))

#define MATH_FUNCTION(name, function) \
    +(NSNumber *)name : (NSNumber *)number { \
        return @(function(number.doubleValue)); \
    }

#define STATISTIC(name, operator) \
    +(id)name : (id)collection { \
        return [collection valueForKeyPath:operator]; \
    }

@interface _NSPredicateUtilities : NSObject
@end

@implementation _NSPredicateUtilities

MATH_FUNCTION(sqrt, sqrt)
MATH_FUNCTION(log, log10)
MATH_FUNCTION(ln, log)
MATH_FUNCTION(exp, exp)
MATH_FUNCTION(floor, floor)
MATH_FUNCTION(ceiling, ceil)
MATH_FUNCTION(trunc, trunc)
MATH_FUNCTION(abs, fabs)

STATISTIC(count, @"@count")
STATISTIC(sum, @"@sum.self")
STATISTIC(average, @"@avg.self")
STATISTIC(min, @"@min.self")
STATISTIC(max, @"@max.self")

+ (NSNumber *)add:(NSNumber *)first to:(NSNumber *)second {
    return ARITHMETIC(first, +, second);
}

+ (NSNumber *)from:(NSNumber *)first subtract:(NSNumber *)second {
    return ARITHMETIC(first, -, second);
}

+ (NSNumber *)multiply:(NSNumber *)first by:(NSNumber *)second {
    return ARITHMETIC(first, *, second);
}

// An arm64 processor gives zero for an integer divided by zero.
+ (NSNumber *)divide:(NSNumber *)first by:(NSNumber *)second {
    return areIntegers(first, second) && !second.boolValue ? @0 : ARITHMETIC(first, /, second);
}

+ (NSNumber *)modulus:(NSNumber *)first by:(NSNumber *)second {
    return second.longLongValue ? @(first.longLongValue % second.longLongValue) : first;
}

+ (NSNumber *)raise:(NSNumber *)base toPower:(NSNumber *)exponent {
    return @(pow(base.doubleValue, exponent.doubleValue));
}

+ (NSNumber *)bitwiseAnd:(NSNumber *)first with:(NSNumber *)second {
    return @(first.longLongValue & second.longLongValue);
}

+ (NSNumber *)bitwiseOr:(NSNumber *)first with:(NSNumber *)second {
    return @(first.longLongValue | second.longLongValue);
}

+ (NSNumber *)bitwiseXor:(NSNumber *)first with:(NSNumber *)second {
    return @(first.longLongValue ^ second.longLongValue);
}

+ (NSNumber *)leftshift:(NSNumber *)number by:(NSNumber *)places {
    return @(number.longLongValue << places.longLongValue);
}

+ (NSNumber *)rightshift:(NSNumber *)number by:(NSNumber *)places {
    return @(number.longLongValue >> places.longLongValue);
}

+ (NSNumber *)onesComplement:(NSNumber *)number {
    return @(~number.longLongValue);
}

+ (NSNumber *)random {
    return @(arc4random() / (UINT32_MAX + 1.0));
}

+ (NSNumber *)randomn:(NSNumber *)bound {
    return @(arc4random_uniform(bound.unsignedIntValue));
}

+ (NSNumber *)median:(NSArray<NSNumber *> *)numbers {
    NSArray<NSNumber *> *sorted = [numbers sortedArrayUsingSelector:@selector(compare:)];
    NSUInteger count = sorted.count;
    return count ? @((sorted[count / 2].doubleValue + sorted[(count - 1) / 2].doubleValue) / 2) : nil;
}

+ (NSArray *)mode:(NSArray *)values {
    NSCountedSet *counts = [[NSCountedSet alloc] initWithArray:values];
    NSUInteger most = 0;
    for (id value in counts) most = MAX(most, [counts countForObject:value]);
    NSMutableArray *modes = [NSMutableArray array];
    for (id value in counts) {
        if ([counts countForObject:value] == most) [modes addObject:value];
    }
    return modes;
}

+ (NSNumber *)stddev:(NSArray<NSNumber *> *)numbers {
    double mean = [[self average:numbers] doubleValue], squares = 0;
    for (NSNumber *number in numbers) squares += pow(number.doubleValue - mean, 2);
    return @(sqrt(squares / numbers.count));
}

+ (NSString *)uppercase:(NSString *)string {
    return string.uppercaseString;
}

+ (NSString *)lowercase:(NSString *)string {
    return string.lowercaseString;
}

+ (NSNumber *)length:(NSString *)string {
    return @(string.length);
}

+ (NSDate *)now {
    return [NSDate date];
}

+ (id)objectFrom:(id)collection withIndex:(id)index {
    return [collection isKindOfClass:[NSDictionary class]] ? [collection objectForKey:index]
                                                           : [collection objectAtIndex:[index unsignedIntegerValue]];
}

+ (id)castObject:(id)value toType:(NSString *)type {
    if ([type isEqual:@"NSString"]) return [value description];
    if ([type isEqual:@"NSDate"]) return [NSDate dateWithTimeIntervalSinceReferenceDate:[value doubleValue]];
    return [value isKindOfClass:[NSDate class]] ? @([value timeIntervalSinceReferenceDate]) : @([value doubleValue]);
}

@end

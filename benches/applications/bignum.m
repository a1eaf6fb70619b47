// An immutable big-number class with boxed limbs computes factorials and Fibonacci numbers and sums their digits.
#import <Foundation/Foundation.h>

#define BASE 10000
static const NSInteger kRounds = 36;

@interface BigNumber : NSObject
@property (readonly, copy) NSArray<NSNumber *> *limbs;
+ (BigNumber *)numberWithSmallInt:(int)value;
- (BigNumber *)plus:(BigNumber *)other;
- (BigNumber *)times:(int)factor;
@end

@implementation BigNumber

- (id)initWithLimbs:(NSArray *)limbs
{
    self = [super init];
    if (self != nil) {
        _limbs = [limbs copy];
    }
    return self;
}

+ (BigNumber *)numberWithSmallInt:(int)value
{
    return [[BigNumber alloc] initWithLimbs:[NSArray arrayWithObject:[NSNumber numberWithInt:value]]];
}

- (int)limbAtIndex:(NSUInteger)index
{
    return index < [self.limbs count] ? [[self.limbs objectAtIndex:index] intValue] : 0;
}

- (BigNumber *)plus:(BigNumber *)other
{
    NSMutableArray *result = [NSMutableArray array];
    NSUInteger length = MAX([self.limbs count], [other.limbs count]);
    int carry = 0;
    for (NSUInteger i = 0; i < length || carry; i++) {
        int sum = [self limbAtIndex:i] + [other limbAtIndex:i] + carry;
        [result addObject:[NSNumber numberWithInt:sum % BASE]];
        carry = sum / BASE;
    }
    return [[BigNumber alloc] initWithLimbs:result];
}

- (BigNumber *)times:(int)factor
{
    NSMutableArray *result = [NSMutableArray array];
    int carry = 0;
    for (NSNumber *limb in self.limbs) {
        int product = [limb intValue] * factor + carry;
        [result addObject:[NSNumber numberWithInt:product % BASE]];
        carry = product / BASE;
    }
    if (carry > 0) [result addObject:[NSNumber numberWithInt:carry]];
    return [[BigNumber alloc] initWithLimbs:result];
}

- (NSString *)description
{
    NSMutableString *text = [NSMutableString string];
    for (NSNumber *limb in [self.limbs reverseObjectEnumerator]) {
        [text appendFormat:([text length] ? @"%04d" : @"%d"), [limb intValue]];
    }
    return text;
}

@end

static long digitSum(BigNumber *number)
{
    long sum = 0;
    NSString *text = [number description];
    for (const char *p = [text UTF8String]; *p; p++) sum += *p - '0';
    return sum;
}

int main(void)
{
    long factorials = 0, fibonaccis = 0;
    for (int round = 0; round < kRounds; round++) {
        @autoreleasepool {
            BigNumber *product = [BigNumber numberWithSmallInt:1];
            for (int n = 2; n <= 400 + round % 10; n++) product = [product times:n];
            factorials += digitSum(product);

            BigNumber *a = [BigNumber numberWithSmallInt:0], *b = [BigNumber numberWithSmallInt:1];
            for (int n = 0; n < 1500 + round % 10; n++) {
                BigNumber *next = [a plus:b];
                a = b;
                b = next;
            }
            fibonaccis += digitSum(a);
        }
    }
    printf("factorial digits %ld\nfibonacci digits %ld\n", factorials, fibonaccis);
    return 0;
}

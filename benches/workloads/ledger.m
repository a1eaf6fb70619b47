// Formatting and parsing: write rows of text, read them back into objects and total them by account.
#import <Foundation/Foundation.h>

static const NSInteger kRounds = 120, kLines = 1500;

@interface Transfer : NSObject
@property (copy) NSString *account, *memo;
@property NSInteger cents;
@end

@implementation Transfer
- (instancetype)initWithLine:(NSString *)line {
    if ((self = [super init])) {
        NSArray<NSString *> *fields = [line componentsSeparatedByString:@";"];
        self.account = fields[0];
        self.cents = fields[1].integerValue;
        self.memo = fields[2].uppercaseString;
    }
    return self;
}
@end

int main(void) {
    NSMutableDictionary<NSString *, NSNumber *> *balances = [NSMutableDictionary new];
    NSInteger seed = 3, refunds = 0, total = 0;
    for (NSInteger round = 0; round < kRounds; round++) {
        @autoreleasepool {
            NSMutableArray<NSString *> *lines = [NSMutableArray new];
            for (NSInteger i = 0; i < kLines; i++) {
                seed = seed * 16807 % 2147483647;
                NSString *kind = seed % 5 ? @"payment" : @"refund";
                [lines addObject:[NSString stringWithFormat:@"account-%03ld;%ld;%@ %ld", seed % 200, seed % 9999, kind, i]];
            }
            for (NSString *line in [[lines componentsJoinedByString:@"\n"] componentsSeparatedByString:@"\n"]) {
                Transfer *transfer = [[Transfer alloc] initWithLine:line];
                if ([transfer.memo hasPrefix:@"REFUND"]) refunds++;
                balances[transfer.account] = @(balances[transfer.account].integerValue + transfer.cents);
            }
        }
    }
    for (NSString *account in balances) total += balances[account].integerValue;
    printf("refunds %ld total %ld\n", refunds, total);
}

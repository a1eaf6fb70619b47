// Dictionary literals and block enumeration: filter, map and group rows of sales.
#import <Foundation/Foundation.h>

static const NSInteger kRows = 5000, kRounds = 150;

@implementation NSArray (Pipeline)

- (NSArray *)where:(BOOL (^)(id))test {
    NSMutableArray *kept = [NSMutableArray array];
    [self enumerateObjectsUsingBlock:^(id element, NSUInteger index, BOOL *stop) {
        if (test(element)) [kept addObject:element];
    }];
    return kept;
}

- (NSArray *)map:(id (^)(id))transform {
    NSMutableArray *results = [NSMutableArray arrayWithCapacity:self.count];
    for (id element in self) [results addObject:transform(element)];
    return results;
}

@end

int main(void) {
    NSArray *regions = @[ @"north", @"south", @"east", @"west" ];
    NSMutableDictionary<NSString *, NSNumber *> *revenue = [NSMutableDictionary dictionary];
    for (NSInteger round = 0; round < kRounds; round++) {
        @autoreleasepool {
            NSMutableArray *rows = [NSMutableArray array];
            for (NSInteger row = 0; row < kRows; row++) {
                [rows addObject:@{@"region" : regions[row % 4], @"units" : @((row + round) % 9), @"price" : @(row % 50)}];
            }
            NSArray *sales = [[rows where:^BOOL(NSDictionary *row) {
                return [row[@"units"] integerValue] > 2;
            }] map:^(NSDictionary *row) {
                return @[ row[@"region"], @([row[@"units"] integerValue] * [row[@"price"] integerValue]) ];
            }];
            for (NSArray *sale in sales) {
                revenue[sale[0]] = @(revenue[sale[0]].integerValue + [sale[1] integerValue]);
            }
        }
    }
    for (NSString *region in regions) printf("%s %ld\n", region.UTF8String, revenue[region].longValue);
}

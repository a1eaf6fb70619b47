// The knapsack problem solved twice: by memoised recursion and by a table of boxed numbers.
#import <Foundation/Foundation.h>

static const NSInteger kItems = 40, kCapacity = 300, kRounds = 140;

@interface Item : NSObject
@property (readonly) int weight;
@property (readonly) int value;
- (instancetype)initWithWeight:(int)weight value:(int)value;
@end

@implementation Item
- (instancetype)initWithWeight:(int)weight value:(int)value {
    self = [super init];
    if (self) {
        _weight = weight;
        _value = value;
    }
    return self;
}
@end

@interface Solver : NSObject
@property (copy) NSArray<Item *> *items;
@property (strong) NSMutableDictionary<NSNumber *, NSNumber *> *memo;
@end

@implementation Solver
- (int)bestFrom:(int)index room:(int)room {
    if (index == self.items.count || room == 0) return 0;
    NSNumber *key = @(index * 1000 + room);
    NSNumber *cached = self.memo[key];
    if (cached != nil) return cached.intValue;
    Item *item = self.items[index];
    int best = [self bestFrom:index + 1 room:room];
    if (item.weight <= room) {
        best = MAX(best, item.value + [self bestFrom:index + 1 room:room - item.weight]);
    }
    self.memo[key] = @(best);
    return best;
}

- (NSArray<Item *> *)chooseWithCapacity:(int)capacity {
    NSMutableArray<NSMutableArray<NSNumber *> *> *table = [NSMutableArray array];
    for (int i = 0; i <= self.items.count; i++) {
        NSMutableArray *row = [NSMutableArray array];
        for (int w = 0; w <= capacity; w++) [row addObject:@0];
        [table addObject:row];
    }
    for (int i = 1; i <= self.items.count; i++) {
        Item *item = self.items[i - 1];
        for (int w = 0; w <= capacity; w++) {
            if (item.weight > w) {
                table[i][w] = table[i - 1][w];
            } else {
                table[i][w] = @(MAX([table[i - 1][w] intValue], [table[i - 1][w - item.weight] intValue] + item.value));
            }
        }
    }
    NSMutableArray *chosen = [NSMutableArray array];
    for (int i = (int)self.items.count, w = capacity; i > 0; i--) {
        if (![table[i][w] isEqualToNumber:table[i - 1][w]]) {
            [chosen addObject:self.items[i - 1]];
            w -= self.items[i - 1].weight;
        }
    }
    return chosen;
}
@end

int main(void) {
    long seed = 8, recursive = 0, tabled = 0, states = 0;
    for (int round = 0; round < kRounds; round++) {
        @autoreleasepool {
            NSMutableArray *items = [NSMutableArray array];
            for (int i = 0; i < kItems; i++) {
                seed = seed * 16807 % 2147483647;
                [items addObject:[[Item alloc] initWithWeight:(int)(3 + seed % 37) value:(int)(10 + seed % 191)]];
            }
            Solver *solver = [[Solver alloc] init];
            solver.items = items;
            solver.memo = [NSMutableDictionary dictionary];
            recursive += [solver bestFrom:0 room:kCapacity];
            states += solver.memo.count;
            for (Item *item in [solver chooseWithCapacity:kCapacity]) tabled += item.value;
        }
    }
    printf("recursive %ld\ntabled %ld\nstates %ld\n", recursive, tabled, states);
    return 0;
}

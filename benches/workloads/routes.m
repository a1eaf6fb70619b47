// Collections of boxed numbers: breadth-first search over a random graph.
#import <Foundation/Foundation.h>

static const NSInteger kNodes = 20000, kDegree = 4, kSearches = 50;

static NSInteger totalDistance(NSArray<NSArray<NSNumber *> *> *neighbours, NSNumber *start) {
    NSMutableDictionary<NSNumber *, NSNumber *> *distances = [@{start : @0} mutableCopy];
    NSMutableArray<NSNumber *> *queue = [NSMutableArray arrayWithObject:start];
    NSInteger total = 0;
    while (queue.count > 0) {
        NSNumber *node = queue.firstObject;
        [queue removeObjectAtIndex:0];
        NSInteger distance = distances[node].integerValue;
        total += distance;
        for (NSNumber *next in neighbours[node.integerValue]) {
            if (distances[next]) continue;
            distances[next] = @(distance + 1);
            [queue addObject:next];
        }
    }
    return total;
}

int main(void) {
    NSMutableArray *neighbours = [NSMutableArray array];
    NSInteger seed = 7, total = 0;
    for (NSInteger node = 0; node < kNodes; node++) {
        NSMutableArray *list = [NSMutableArray array];
        for (NSInteger edge = 0; edge < kDegree; edge++) {
            seed = seed * 16807 % 2147483647;
            [list addObject:@(seed % kNodes)];
        }
        [neighbours addObject:list];
    }
    for (NSInteger start = 0; start < kSearches; start++) {
        @autoreleasepool {
            total += totalDistance(neighbours, @(start));
        }
    }
    printf("distance %ld\n", (long)total);
}

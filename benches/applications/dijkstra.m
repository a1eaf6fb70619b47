// Dijkstra's shortest paths over town and road objects, with a priority queue ordered by a comparator.
#import <Foundation/Foundation.h>

static const NSInteger kTowns = 2000, kRounds = 44;

@interface Town : NSObject
@property (nonatomic, strong) NSMutableArray *roads;
@property (nonatomic, assign) NSInteger distance;
@property (nonatomic, assign, getter=isSettled) BOOL settled;
@end

@implementation Town
- (NSMutableArray *)roads {
    if (!_roads) _roads = [[NSMutableArray alloc] init];
    return _roads;
}
@end

@interface Road : NSObject
@property (nonatomic, weak) Town *destination;
@property (nonatomic, assign) NSInteger length;
+ (instancetype)roadTo:(Town *)town length:(NSInteger)length;
@end

@implementation Road
+ (instancetype)roadTo:(Town *)town length:(NSInteger)length {
    Road *road = [[self alloc] init];
    road.destination = town;
    road.length = length;
    return road;
}
@end

@interface PriorityQueue<ObjectType> : NSObject
@property (nonatomic, copy) NSComparator comparator;
- (void)push:(ObjectType)object;
- (ObjectType)pop;
@end

@implementation PriorityQueue {
    NSMutableArray *_items;
}
- (instancetype)init {
    if (self = [super init]) _items = [NSMutableArray new];
    return self;
}
- (BOOL)item:(NSUInteger)a precedes:(NSUInteger)b {
    return self.comparator(_items[a], _items[b]) == NSOrderedAscending;
}
- (void)push:(id)object {
    [_items addObject:object];
    for (NSUInteger i = _items.count - 1; i > 0 && [self item:i precedes:(i - 1) / 2]; i = (i - 1) / 2) {
        [_items exchangeObjectAtIndex:i withObjectAtIndex:(i - 1) / 2];
    }
}
- (id)pop {
    id top = _items.firstObject;
    if (!top) return nil;
    _items[0] = _items.lastObject;
    [_items removeLastObject];
    NSUInteger i = 0;
    while (2 * i + 1 < _items.count) {
        NSUInteger child = 2 * i + 1;
        if (child + 1 < _items.count && [self item:child + 1 precedes:child]) child++;
        if (![self item:child precedes:i]) break;
        [_items exchangeObjectAtIndex:i withObjectAtIndex:child];
        i = child;
    }
    return top;
}
@end

static NSInteger randomBelow(NSInteger limit) {
    static long seed = 11;
    seed = seed * 16807 % 2147483647;
    return seed % limit;
}

int main(void) {
    NSMutableArray<Town *> *towns = [NSMutableArray array];
    for (NSInteger i = 0; i < kTowns; i++) [towns addObject:[Town new]];
    for (NSInteger i = 0; i < kTowns; i++) {
        [towns[i].roads addObject:[Road roadTo:towns[(i + 1) % kTowns] length:90]];
        for (int j = 0; j < 4; j++) {
            Town *other = towns[randomBelow(kTowns)];
            [towns[i].roads addObject:[Road roadTo:other length:1 + randomBelow(100)]];
        }
    }
    long total = 0, farthest = 0;
    for (NSInteger round = 0; round < kRounds; round++) @autoreleasepool {
        for (Town *town in towns) {
            town.distance = NSIntegerMax;
            town.settled = NO;
        }
        PriorityQueue<Road *> *queue = [PriorityQueue new];
        queue.comparator = ^NSComparisonResult(Road *a, Road *b) { return [@(a.length) compare:@(b.length)]; };
        [queue push:[Road roadTo:towns[round * 37 % kTowns] length:0]];
        Road *trip;
        while ((trip = [queue pop])) {
            Town *town = trip.destination;
            if (town.isSettled) continue;
            town.settled = YES;
            total += trip.length;
            farthest = MAX(farthest, trip.length);
            for (Road *road in town.roads) {
                NSInteger distance = trip.length + road.length;
                if (distance < road.destination.distance) {
                    road.destination.distance = distance;
                    [queue push:[Road roadTo:road.destination length:distance]];
                }
            }
        }
    }
    printf("total %ld\nfarthest %ld\n", total, farthest);
}

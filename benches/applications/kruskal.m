// Kruskal's minimum spanning tree: sort cable objects by cost and join sites with a union-find class.
#import <Foundation/Foundation.h>

static const NSInteger kSites = 1000, kCables = 5000, kRounds = 62;

@interface Cable : NSObject
@property NSInteger from;
@property NSInteger to;
@property double cost;
@end

@implementation Cable
@end

@interface DisjointSet : NSObject {
    NSMutableArray *parents;
    NSMutableArray *sizes;
}
@property (readonly) NSInteger groups;
- (instancetype)initWithCount:(NSInteger)count;
- (BOOL)join:(NSInteger)a with:(NSInteger)b;
@end

@implementation DisjointSet
@synthesize groups;

- (instancetype)initWithCount:(NSInteger)count {
    if (!(self = [super init])) return nil;
    parents = [[NSMutableArray alloc] initWithCapacity:count];
    sizes = [[NSMutableArray alloc] initWithCapacity:count];
    for (NSInteger i = 0; i < count; i++) {
        [parents addObject:@(i)];
        [sizes addObject:@1];
    }
    groups = count;
    return self;
}

- (NSInteger)find:(NSInteger)item {
    NSInteger parent = [parents[item] integerValue];
    if (parent == item) return item;
    NSInteger root = [self find:parent];
    [parents replaceObjectAtIndex:item withObject:@(root)];
    return root;
}

- (BOOL)join:(NSInteger)a with:(NSInteger)b {
    a = [self find:a];
    b = [self find:b];
    if (a == b) return NO;
    if ([sizes[a] integerValue] < [sizes[b] integerValue]) {
        NSInteger swap = a;
        a = b;
        b = swap;
    }
    parents[b] = @(a);
    sizes[a] = @([sizes[a] integerValue] + [sizes[b] integerValue]);
    groups--;
    return YES;
}
@end

static long seed = 77;
static long nextRandom(long limit) { return (seed = seed * 16807 % 2147483647) % limit; }

int main(void) {
    __block double total = 0;
    __block long used = 0;
    for (NSInteger round = 0; round < kRounds; round++) {
        @autoreleasepool {
            NSMutableArray<Cable *> *cables = [NSMutableArray array];
            for (NSInteger i = 0; i < kCables; i++) {
                Cable *cable = [[Cable alloc] init];
                cable.from = nextRandom(kSites);
                cable.to = nextRandom(kSites);
                cable.cost = nextRandom(40000) / 4.0;
                [cables addObject:cable];
            }
            [cables sortUsingDescriptors:@[ [NSSortDescriptor sortDescriptorWithKey:@"cost" ascending:YES] ]];
            DisjointSet *network = [[DisjointSet alloc] initWithCount:kSites];
            [cables enumerateObjectsUsingBlock:^(Cable *cable, NSUInteger idx, BOOL *stop) {
                if ([network join:cable.from with:cable.to]) {
                    total += cable.cost;
                    used++;
                }
                *stop = network.groups == 1;
            }];
        }
    }
    printf("cables %ld\ncost %.2f\n", used, total);
    return 0;
}

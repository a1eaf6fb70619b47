// Book meetings into rooms with boxed ranges, tell a delegate about clashes and print each day's agenda.
#import <Foundation/Foundation.h>

static const NSInteger kRequests = 70, kRounds = 2400;

@class Planner;
@protocol PlannerDelegate <NSObject>
- (void)planner:(Planner *)planner didBook:(NSRange)slot inRoom:(NSString *)room;
@optional
- (void)planner:(Planner *)planner didRefuse:(NSRange)slot;
@end

@interface Planner : NSObject
@property (nonatomic, weak) id<PlannerDelegate> delegate;
@property (nonatomic, copy) NSArray<NSString *> *rooms;
@property (nonatomic, strong) NSMutableDictionary<NSString *, NSMutableArray<NSValue *> *> *bookings;
@end

@implementation Planner
- (instancetype)initWithRooms:(NSArray<NSString *> *)rooms {
    self = [super init];
    if (self) {
        _rooms = [rooms copy];
        _bookings = [NSMutableDictionary new];
        for (NSString *room in rooms) _bookings[room] = [NSMutableArray new];
    }
    return self;
}

- (void)request:(NSRange)slot {
    for (NSString *room in self.rooms) {
        NSUInteger clash = [self.bookings[room] indexOfObjectPassingTest:^BOOL(NSValue *value, NSUInteger idx, BOOL *stop) {
            return NSIntersectionRange(value.rangeValue, slot).length > 0;
        }];
        if (clash == NSNotFound) {
            [self.bookings[room] addObject:[NSValue valueWithRange:slot]];
            [self.delegate planner:self didBook:slot inRoom:room];
            return;
        }
    }
    if ([self.delegate respondsToSelector:@selector(planner:didRefuse:)]) [self.delegate planner:self didRefuse:slot];
}

+ (NSString *)clockTime:(NSUInteger)minutes {
    return [NSString stringWithFormat:@"%02lu:%02lu", (unsigned long)minutes / 60, (unsigned long)minutes % 60];
}

- (NSString *)agendaForRoom:(NSString *)room {
    NSArray *sorted = [self.bookings[room] sortedArrayUsingComparator:^NSComparisonResult(NSValue *a, NSValue *b) {
        if (a.rangeValue.location == b.rangeValue.location) return NSOrderedSame;
        return a.rangeValue.location < b.rangeValue.location ? NSOrderedAscending : NSOrderedDescending;
    }];
    NSMutableArray *entries = [NSMutableArray array];
    for (NSValue *value in sorted) {
        NSRange slot = [value rangeValue];
        [entries addObject:[NSString stringWithFormat:@"%@-%@", [Planner clockTime:slot.location], [Planner clockTime:NSMaxRange(slot)]]];
    }
    return [NSString stringWithFormat:@"%@: %@", room, [entries componentsJoinedByString:@", "]];
}
@end

@interface Reception : NSObject <PlannerDelegate>
@property (nonatomic) NSInteger minutes, refusals;
@end

@implementation Reception
- (void)planner:(Planner *)planner didBook:(NSRange)slot inRoom:(NSString *)room { self.minutes += slot.length; }
- (void)planner:(Planner *)planner didRefuse:(NSRange)slot { self.refusals += 1; }
@end

int main(void) {
    Reception *reception = [Reception new];
    NSString *agenda = nil;
    long seed = 3, characters = 0;
    for (NSInteger day = 0; day < kRounds; day++) {
        @autoreleasepool {
            Planner *planner = [[Planner alloc] initWithRooms:@[ @"Oak", @"Elm", @"Birch", @"Cedar", @"Maple" ]];
            planner.delegate = reception;
            for (NSInteger i = 0; i < kRequests; i++) {
                seed = seed * 16807 % 2147483647;
                [planner request:NSMakeRange(480 + seed % 37 * 15, 15 + seed % 5 * 15)];
            }
            for (NSString *room in planner.rooms) {
                agenda = [planner agendaForRoom:room];
                characters += agenda.length;
            }
        }
    }
    printf("minutes %ld\nrefusals %ld\ncharacters %ld\n%s\n", (long)reception.minutes, (long)reception.refusals, characters, agenda.UTF8String);
}

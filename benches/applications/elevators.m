// Lifts run as state machines, carry waiting passengers between floors and report arrivals to their building.
#import <Foundation/Foundation.h>

static const NSInteger kFloors = 16, kLifts = 4, kCapacity = 6, kTicks = 2000, kRounds = 90;

typedef NS_ENUM(NSUInteger, LiftState) { LiftStateIdle, LiftStateMoving, LiftStateOpen };

@interface Passenger : NSObject
@property (nonatomic, assign) NSInteger destination;
@property (nonatomic, assign) NSInteger calledAt;
@end

@implementation Passenger
@end

@protocol LiftDelegate
- (NSMutableArray<Passenger *> *)queueOnFloor:(NSInteger)floor;
- (void)passengerDidArrive:(Passenger *)passenger;
@end

@interface Lift : NSObject
@property (nonatomic, weak) id<LiftDelegate> delegate;
@property (nonatomic, assign) LiftState state;
@property (nonatomic, assign) NSInteger floor, direction;
@property (nonatomic, strong) NSMutableArray<Passenger *> *riders;
@property (nonatomic, strong) NSMutableSet<NSNumber *> *buttons;
@end

@implementation Lift
- (BOOL)canBoard {
    return self.riders.count < kCapacity && [self.delegate queueOnFloor:self.floor].count > 0;
}

- (void)tick {
    switch (self.state) {
        case LiftStateIdle:
            if (self.floor == 0) self.direction = 1;
            if (self.floor == kFloors - 1) self.direction = -1;
            self.state = LiftStateMoving;
            break;
        case LiftStateMoving:
            self.floor += self.direction;
            if ([self.buttons containsObject:@(self.floor)] || [self canBoard]) self.state = LiftStateOpen;
            else if (self.floor == 0 || self.floor == kFloors - 1) self.state = LiftStateIdle;
            break;
        case LiftStateOpen: {
            for (Passenger *rider in [self.riders copy]) {
                if (rider.destination != self.floor) continue;
                [self.riders removeObject:rider];
                [self.delegate passengerDidArrive:rider];
            }
            [self.buttons removeObject:@(self.floor)];
            while ([self canBoard]) {
                NSMutableArray<Passenger *> *queue = [self.delegate queueOnFloor:self.floor];
                [self.riders addObject:queue.firstObject];
                [self.buttons addObject:@(queue.firstObject.destination)];
                [queue removeObjectAtIndex:0];
            }
            self.state = LiftStateIdle;
            break;
        }
    }
}
@end

@interface Building : NSObject <LiftDelegate>
@property (nonatomic, strong) NSMutableArray<NSMutableArray *> *queues;
@property (nonatomic, assign) NSInteger now, delivered, totalTime, longestTime;
@end

@implementation Building
- (NSMutableArray<Passenger *> *)queueOnFloor:(NSInteger)floor { return self.queues[floor]; }

- (void)passengerDidArrive:(Passenger *)passenger {
    self.delivered++;
    self.totalTime += self.now - passenger.calledAt;
    self.longestTime = MAX(self.longestTime, self.now - passenger.calledAt);
}

- (void)runDay {
    static long seed = 8;
    self.queues = [NSMutableArray array];
    for (NSInteger i = 0; i < kFloors; i++) [self.queues addObject:[NSMutableArray array]];
    NSMutableArray<Lift *> *lifts = [NSMutableArray array];
    for (NSInteger i = 0; i < kLifts; i++) {
        Lift *lift = [Lift new];
        lift.delegate = self;
        lift.floor = i * 4;
        lift.direction = i % 2 ? -1 : 1;
        lift.riders = [NSMutableArray array];
        lift.buttons = [NSMutableSet set];
        [lifts addObject:lift];
    }
    for (self.now = 0; self.now < kTicks; self.now++) {
        seed = seed * 16807 % 2147483647;
        if (seed % 7 < 4) {
            Passenger *passenger = [Passenger new];
            passenger.calledAt = self.now;
            passenger.destination = (seed + 1 + seed % (kFloors - 1)) % kFloors;
            [self.queues[seed % kFloors] addObject:passenger];
        }
        for (Lift *lift in lifts) [lift tick];
    }
}
@end

int main(void) {
    Building *building = [Building new];
    for (NSInteger round = 0; round < kRounds; round++) {
        @autoreleasepool { [building runDay]; }
    }
    printf("delivered %ld\ntotal %ld\nlongest %ld\n", building.delivered, building.totalTime, building.longestTime);
}

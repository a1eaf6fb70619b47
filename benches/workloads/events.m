// Subscripts, swaps and short-lived objects: a binary heap of timed events.
#import <Foundation/Foundation.h>

static const NSInteger kPending = 1000, kEvents = 300000;

@interface Event : NSObject
@property (nonatomic) NSInteger time;
@end

@implementation Event
+ (instancetype)eventAt:(NSInteger)time {
    Event *event = [[self alloc] init];
    event.time = time;
    return event;
}
@end

static void push(NSMutableArray<Event *> *heap, Event *event) {
    [heap addObject:event];
    for (NSUInteger child = heap.count - 1; child > 0;) {
        NSUInteger parent = (child - 1) / 2;
        if (heap[parent].time <= heap[child].time) break;
        [heap exchangeObjectAtIndex:parent withObjectAtIndex:child];
        child = parent;
    }
}

static Event *pop(NSMutableArray<Event *> *heap) {
    Event *first = heap[0];
    heap[0] = heap.lastObject;
    [heap removeLastObject];
    NSUInteger parent = 0, count = heap.count;
    while (2 * parent + 1 < count) {
        NSUInteger child = 2 * parent + 1;
        if (child + 1 < count && heap[child + 1].time < heap[child].time) child++;
        if (heap[parent].time <= heap[child].time) break;
        [heap exchangeObjectAtIndex:parent withObjectAtIndex:child];
        parent = child;
    }
    return first;
}

int main(void) {
    NSMutableArray<Event *> *heap = [NSMutableArray array];
    for (NSInteger i = 0; i < kPending; i++) push(heap, [Event eventAt:i]);
    NSInteger seed = 9, now = 0;
    for (NSInteger i = 0; i < kEvents; i++) {
        now = pop(heap).time;
        seed = seed * 16807 % 2147483647;
        push(heap, [Event eventAt:now + seed % 5000]);
    }
    printf("time %ld\n", (long)now);
}

// Notifications that the run loop posts later.

@interface _MOBJCQueuedNotification : NSObject {
  @public
    NSNotification *notification;
}
@end

@implementation _MOBJCQueuedNotification
@end

@implementation NSNotificationQueue {
    NSNotificationCenter *_center;
    NSMutableSet<_MOBJCQueuedNotification *> *_queued;
}

+ (NSNotificationQueue *)defaultQueue {
    _MOBJCThreadState *state = currentThreadState();
    return state->notificationQueue ?: (state->notificationQueue = [NSNotificationQueue new]);
}

- (instancetype)init { return [self initWithNotificationCenter:NSNotificationCenter.defaultCenter]; }

- (instancetype)initWithNotificationCenter:(NSNotificationCenter *)center {
    _center = center;
    _queued = [NSMutableSet new];
    return self;
}

- (NSSet<_MOBJCQueuedNotification *> *)_entriesMatching:(NSNotification *)notification mask:(NSUInteger)mask {
    if (mask == NSNotificationNoCoalescing) return nil;
    return [_queued objectsPassingTest:^BOOL(_MOBJCQueuedNotification *entry, BOOL *stop) {
        return (!(mask & NSNotificationCoalescingOnName) || [entry->notification.name isEqual:notification.name]) &&
               (!(mask & NSNotificationCoalescingOnSender) || entry->notification.object == notification.object);
    }];
}

- (void)enqueueNotification:(NSNotification *)notification postingStyle:(NSPostingStyle)style {
    NSNotificationCoalescing mask = NSNotificationCoalescingOnName | NSNotificationCoalescingOnSender;
    [self enqueueNotification:notification postingStyle:style coalesceMask:mask forModes:nil];
}

- (void)enqueueNotification:(NSNotification *)notification
               postingStyle:(NSPostingStyle)style
               coalesceMask:(NSNotificationCoalescing)mask
                   forModes:(NSArray<NSRunLoopMode> *)modes {
    if (style == NSPostNow) {
        [self dequeueNotificationsMatching:notification coalesceMask:mask];
        return [_center postNotification:notification];
    }
    if ([self _entriesMatching:notification mask:mask].count) return;
    _MOBJCQueuedNotification *entry = [_MOBJCQueuedNotification new];
    entry->notification = notification;
    [_queued addObject:entry];
    dispatch_block_t post = ^{
        if (![self->_queued containsObject:entry]) return;
        [self->_queued removeObject:entry];
        [self->_center postNotification:notification];
    };
    modes = modes ?: @[ NSDefaultRunLoopMode ];
    if (style == NSPostASAP) return [NSRunLoop.currentRunLoop performInModes:modes block:post];
    // A timer that is due fires after everything else that the run loop has to do.
    NSTimer *timer = [NSTimer timerWithTimeInterval:0 repeats:NO block:^(NSTimer *fired) { post(); }];
    for (NSRunLoopMode mode in modes) [NSRunLoop.currentRunLoop addTimer:timer forMode:mode];
}

- (void)dequeueNotificationsMatching:(NSNotification *)notification coalesceMask:(NSUInteger)mask {
    for (id entry in [self _entriesMatching:notification mask:mask]) [_queued removeObject:entry];
}

@end

// `-performSelector:withObject:afterDelay:`. Each message is a timer, filed by target so that it can be cancelled.

static void forgetDelayedPerform(id target, NSTimer *timer) {
    NSMutableDictionary<NSNumber *, NSMutableSet *> *performs = NSRunLoop.currentRunLoop->_delayedPerforms;
    NSNumber *key = identityKey(target);
    [performs[key] removeObject:timer];
    if (performs[key].count == 0) performs[key] = nil;
}

static void cancelDelayedPerforms(id target, BOOL (^matches)(NSTimer *)) {
    for (NSTimer *timer in NSRunLoop.currentRunLoop->_delayedPerforms[identityKey(target)].allObjects) {
        if (!matches(timer)) continue;
        forgetDelayedPerform(target, timer);
        [timer invalidate];
    }
}

@implementation NSObject (NSDelayedPerforming)

- (void)performSelector:(SEL)selector withObject:(id)argument afterDelay:(NSTimeInterval)delay {
    [self performSelector:selector withObject:argument afterDelay:delay inModes:@[ NSDefaultRunLoopMode ]];
}

- (void)performSelector:(SEL)selector
             withObject:(id)argument
             afterDelay:(NSTimeInterval)delay
                inModes:(NSArray *)modes {
    if (modes.count == 0) return;
    NSTimer *timer = [NSTimer timerWithTimeInterval:delay repeats:NO block:^(NSTimer *fired) {
        forgetDelayedPerform(self, fired);
        sendAndIgnoreResult(self, selector, argument);
    }];
    timer->_delayedSelector = selector;
    timer->_delayedArgument = argument;
    NSRunLoop *runLoop = NSRunLoop.currentRunLoop;
    NSNumber *key = identityKey(self);
    [runLoop->_delayedPerforms[key] ?: (runLoop->_delayedPerforms[key] = [NSMutableSet new]) addObject:timer];
    for (NSRunLoopMode mode in modes) [runLoop addTimer:timer forMode:mode];
}

+ (void)cancelPreviousPerformRequestsWithTarget:(id)target {
    cancelDelayedPerforms(target, ^BOOL(NSTimer *timer) { return YES; });
}

+ (void)cancelPreviousPerformRequestsWithTarget:(id)target selector:(SEL)selector object:(id)argument {
    cancelDelayedPerforms(target, ^BOOL(NSTimer *timer) {
        return timer->_delayedSelector == selector &&
               (argument == timer->_delayedArgument || [argument isEqual:timer->_delayedArgument]);
    });
}

@end

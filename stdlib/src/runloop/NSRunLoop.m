// Run loops. The common modes are kept as one more mode, which each common mode serves along with its own.

NSRunLoopMode const NSDefaultRunLoopMode = @"kCFRunLoopDefaultMode";
NSRunLoopMode const NSRunLoopCommonModes = @"kCFRunLoopCommonModes";

/// A block to perform once, an observer or a source. It is spent when its action is nil.
@interface _MOBJCRunLoopItem : NSObject {
  @public
    void (^action)(CFRunLoopActivity);
    CFIndex order;
    CFOptionFlags activities;
    BOOL repeats, isSignalled;
}
@end

@implementation _MOBJCRunLoopItem
@end

@interface _MOBJCRunLoopMode : NSObject {
  @public
    _MOBJCTimeline *timers;
    NSMutableArray<_MOBJCRunLoopItem *> *blocks, *observers, *sources;
    NSMutableSet<NSPort *> *ports;
}
- (BOOL)hasInput;
@end

@implementation _MOBJCRunLoopMode
- (instancetype)init {
    timers = [_MOBJCTimeline timeline];
    blocks = [NSMutableArray new];
    observers = [NSMutableArray new];
    sources = [NSMutableArray new];
    ports = [NSMutableSet new];
    return self;
}

- (BOOL)hasInput {
    if (timers.count || blocks.count || ports.count) return YES;
    for (_MOBJCRunLoopItem *source in sources) {
        if (source->action) return YES;
    }
    return NO;
}
@end

static NSArray<_MOBJCRunLoopItem *> *itemsInOrder(NSArray *some, NSArray *others) {
    if (some.count + others.count == 0) return nil;
    return [[some arrayByAddingObjectsFromArray:others ?: @[]]
        sortedArrayUsingComparator:^(_MOBJCRunLoopItem *a, _MOBJCRunLoopItem *b) {
            return [@(a->order) compare:@(b->order)];
        }];
}

static void performRunLoopItem(_MOBJCRunLoopItem *item, CFRunLoopActivity activity) {
    void (^action)(CFRunLoopActivity) = item->action;
    if (!item->repeats) item->action = nil;
    if (action) @autoreleasepool {
        action(activity);
    }
}

/// The result of a run that never began.
static const CFRunLoopRunResult runLoopHadNoInput = 0;

@interface NSRunLoop () {
  @public
    NSMutableDictionary<NSRunLoopMode, _MOBJCRunLoopMode *> *_modes;
    NSMutableSet<NSRunLoopMode> *_commonModes;
    /// The timers of performSelector:withObject:afterDelay:, by target.
    NSMutableDictionary<NSNumber *, NSMutableSet<NSTimer *> *> *_delayedPerforms;
    CFIndex _blocksEnqueued;
    BOOL _isMain, _isStopped, _stopsWhenIdle;
    /// Set by `CFRunLoopWakeUp`, so that a wake-up which comes before this turn's wait is not lost.
    BOOL _skipsWait;
}
- (_MOBJCRunLoopMode *)_mode:(NSRunLoopMode)name;
/// A source's block ends -runMode:beforeDate:, and a plain one does not.
- (void)_enqueue:(dispatch_block_t)block modes:(NSArray<NSRunLoopMode> *)modes isSource:(BOOL)isSource;
- (void)_wake;
- (void)_abandonRun;
- (CFRunLoopRunResult)_runMode:(NSRunLoopMode)name
                         until:(dispatch_time_t)deadline
            returnsAfterSource:(BOOL)returnsAfterSource;
@end

/// One call of a run loop in one mode.
@interface _MOBJCRunLoopRun : NSObject {
  @public
    NSRunLoop *loop;
    /// `common` is empty unless the mode is a common one.
    _MOBJCRunLoopMode *own, *common;
    BOOL servesMainQueue;
}
- (BOOL)isEmpty;
- (void)announce:(CFRunLoopActivity)activity;
/// Does one round of work, waiting for some until `deadline`, and tells whether a source was handled.
- (BOOL)turnUntil:(dispatch_time_t)deadline;
@end

@implementation _MOBJCRunLoopRun

- (BOOL)isEmpty { return !servesMainQueue && !own.hasInput && !common.hasInput; }

- (void)announce:(CFRunLoopActivity)activity {
    for (_MOBJCRunLoopItem *observer in itemsInOrder(own->observers, common->observers)) {
        if (observer->activities & activity) performRunLoopItem(observer, activity);
    }
}

- (BOOL)performBlocksAndSources {
    BOOL handledSource = NO;
    NSArray<_MOBJCRunLoopItem *> *blocks = itemsInOrder(own->blocks, common->blocks);
    [own->blocks removeAllObjects];
    [common->blocks removeAllObjects];
    for (_MOBJCRunLoopItem *block in blocks) {
        handledSource |= block->isSignalled && block->action;
        performRunLoopItem(block, 0);
    }
    for (_MOBJCRunLoopItem *source in itemsInOrder(own->sources, common->sources)) {
        if (!source->isSignalled) continue;
        source->isSignalled = NO;
        handledSource = YES;
        performRunLoopItem(source, 0);
    }
    return handledSource;
}

- (dispatch_time_t)nextTimer { return MIN(own->timers.nextTime, common->timers.nextTime); }

- (BOOL)hasWork {
    if (own->blocks.count || common->blocks.count || (servesMainQueue && mainQueueItem)) return YES;
    for (_MOBJCRunLoopItem *source in itemsInOrder(own->sources, common->sources)) {
        if (source->isSignalled) return YES;
    }
    return loop->_isStopped || self.isEmpty;
}

- (void)waitUntil:(dispatch_time_t)deadline {
    [self announce:kCFRunLoopBeforeWaiting];
    // The main queue wakes the main thread through its item.
    const void *key = loop->_isMain ? (const void *)&mainQueueItem : &loop->_modes;
    if (loop->_skipsWait) {
        _MOBJCYield();
    } else if (!self.hasWork) {
        deadline = MIN(deadline, self.nextTimer);
        if (deadline == DISPATCH_TIME_FOREVER && loop->_stopsWhenIdle) {
            if (!_MOBJCWaitWhileOthersWork(key)) loop->_isStopped = YES;
        } else {
            _MOBJCWait(key, deadline, "input to its run loop", NULL);
        }
    }
    [self announce:kCFRunLoopAfterWaiting];
}

- (void)fireTimersDueBy:(dispatch_time_t)time {
    while (self.nextTimer <= time) @autoreleasepool {
        _MOBJCRunLoopMode *mode = own->timers.nextTime <= common->timers.nextTime ? own : common;
        // This also leaves a timer that the action sets, however short, to the next turn.
        _MOBJCCountTurn();
        [(NSTimer *)[mode->timers takeDue] _fireFromRunLoop];
    }
}

- (BOOL)turnUntil:(dispatch_time_t)deadline {
    _MOBJCCountTurn();
    loop->_skipsWait = NO;
    [self announce:kCFRunLoopBeforeTimers];
    [self announce:kCFRunLoopBeforeSources];
    BOOL handledSource = [self performBlocksAndSources];
    BOOL hasQueuedWork = servesMainQueue && mainQueueItem;
    if (deadline <= dispatch_time(DISPATCH_TIME_NOW, 0)) {
        // A program that polls is waiting for the other threads.
        _MOBJCYield();
    } else if (!handledSource && !hasQueuedWork) {
        [self waitUntil:deadline];
    }
    dispatch_time_t now = dispatch_time(DISPATCH_TIME_NOW, 0);
    if (servesMainQueue && drainMainQueue()) handledSource = YES;
    [self fireTimersDueBy:now];
    return handledSource;
}

@end

static NSRunLoop *runLoopOfState(_MOBJCThreadState *state) {
    if (!state->runLoop) {
        state->runLoop = [NSRunLoop new];
        state->runLoop->_isMain = state->identifier == mainThreadID;
    }
    return state->runLoop;
}

@implementation NSRunLoop

+ (NSRunLoop *)currentRunLoop { return runLoopOfState(currentThreadState()); }
+ (NSRunLoop *)mainRunLoop { return runLoopOfState(stateOfThread(mainThreadID)); }

- (instancetype)init {
    _modes = [NSMutableDictionary new];
    _commonModes = [NSMutableSet setWithObject:NSDefaultRunLoopMode];
    _delayedPerforms = [NSMutableDictionary new];
    return self;
}

- (CFRunLoopRef)getCFRunLoop { return (__bridge CFRunLoopRef)self; }

- (_MOBJCRunLoopMode *)_mode:(NSRunLoopMode)name {
    if (!name) [NSException raise:NSInvalidArgumentException format:@"*** NSRunLoop: mode argument cannot be nil"];
    return _modes[name] ?: (_modes[name] = [_MOBJCRunLoopMode new]);
}

- (void)_wake { _MOBJCWake(_isMain ? (const void *)&mainQueueItem : &_modes, 1); }

- (void)_abandonRun { _currentMode = nil; }

- (void)addTimer:(NSTimer *)timer forMode:(NSRunLoopMode)mode {
    [timer _scheduleIn:self timeline:[self _mode:mode]->timers];
}
- (void)addPort:(NSPort *)port forMode:(NSRunLoopMode)mode { [[self _mode:mode]->ports addObject:port]; }

- (void)removePort:(NSPort *)port forMode:(NSRunLoopMode)mode {
    [[self _mode:mode]->ports removeObject:port];
    [self _wake];
}

- (void)_enqueue:(dispatch_block_t)block modes:(NSArray<NSRunLoopMode> *)modes isSource:(BOOL)isSource {
    _MOBJCRunLoopItem *item = [_MOBJCRunLoopItem new];
    item->action = ^(CFRunLoopActivity activity) { block(); };
    item->order = ++_blocksEnqueued;
    item->isSignalled = isSource;
    for (NSRunLoopMode mode in modes) [[self _mode:mode]->blocks addObject:item];
    [self _wake];
}

- (void)performBlock:(void (^)(void))block { [self performInModes:@[ NSDefaultRunLoopMode ] block:block]; }
- (void)performInModes:(NSArray<NSRunLoopMode> *)modes block:(void (^)(void))block {
    [self _enqueue:block modes:modes isSource:NO];
}

- (NSDate *)limitDateForMode:(NSRunLoopMode)mode {
    dispatch_time_t now = dispatch_time(DISPATCH_TIME_NOW, 0);
    if ([self _runMode:mode until:now returnsAfterSource:YES] == runLoopHadNoInput) return nil;
    dispatch_time_t next = [self _mode:mode]->timers.nextTime;
    if ([_commonModes containsObject:mode]) next = MIN(next, [self _mode:NSRunLoopCommonModes]->timers.nextTime);
    if (next == DISPATCH_TIME_FOREVER) return NSDate.distantFuture;
    return [NSDate dateWithTimeIntervalSinceNow:(double)(int64_t)(next - now) / NSEC_PER_SEC];
}

- (CFRunLoopRunResult)_runMode:(NSRunLoopMode)name
                         until:(dispatch_time_t)deadline
            returnsAfterSource:(BOOL)returnsAfterSource {
    _MOBJCRunLoopRun *run = [_MOBJCRunLoopRun new];
    BOOL isCommon = [_commonModes containsObject:name];
    run->loop = self;
    run->own = [self _mode:name];
    run->common = isCommon ? [self _mode:NSRunLoopCommonModes] : [_MOBJCRunLoopMode new];
    run->servesMainQueue = _isMain && isCommon && NSThread.isMainThread;
    if (run.isEmpty || [name isEqualToString:NSRunLoopCommonModes]) return runLoopHadNoInput;

    // Quick turns take the scheduler's clock ahead of the host's. A timeline gives nothing out until both agree.
    _MOBJCTimeline *timeout = [_MOBJCTimeline timeline];
    [timeout add:run at:deadline];

    NSRunLoopMode outerMode = _currentMode;
    BOOL outerIsStopped = _isStopped;
    _currentMode = name;
    _isStopped = NO;
    @try {
        [run announce:kCFRunLoopEntry];
        CFRunLoopRunResult result = 0;
        while (!result) {
            BOOL handledSource = [run turnUntil:deadline];
            result = handledSource && returnsAfterSource                ? kCFRunLoopRunHandledSource
                     : deadline <= dispatch_time(DISPATCH_TIME_NOW, 0) ? kCFRunLoopRunTimedOut
                     : _isStopped                                      ? kCFRunLoopRunStopped
                     : run.isEmpty                                     ? kCFRunLoopRunFinished
                                                                       : 0;
        }
        if (result == kCFRunLoopRunTimedOut) [timeout takeDue];
        [run announce:kCFRunLoopExit];
        return result;
    } @finally {
        _currentMode = outerMode;
        _isStopped = outerIsStopped;
    }
}

- (BOOL)runMode:(NSRunLoopMode)mode beforeDate:(NSDate *)limit {
    return [self _runMode:mode until:deadlineForDate(limit) returnsAfterSource:YES] != runLoopHadNoInput;
}

- (void)acceptInputForMode:(NSRunLoopMode)mode beforeDate:(NSDate *)limit { [self runMode:mode beforeDate:limit]; }
- (void)run { [self runUntilDate:NSDate.distantFuture]; }

- (void)runUntilDate:(NSDate *)limit {
    dispatch_time_t deadline = deadlineForDate(limit);
    while ([self _runMode:NSDefaultRunLoopMode until:deadline returnsAfterSource:NO] == kCFRunLoopRunStopped) {}
}

@end

static void runMainLoopUntilIdle(void) {
    NSRunLoop.mainRunLoop->_stopsWhenIdle = YES;
    CFRunLoopRun();
    NSRunLoop.mainRunLoop->_stopsWhenIdle = NO;
}

/// One turn between entries of the REPL. Tells whether it ran a source or the main queue.
BOOL _MOBJCTurnMainLoop(void) {
    if (!mainQueueItem && !(threadStates && stateOfThread(mainThreadID)->runLoop)) return NO;
    dispatch_time_t now = dispatch_time(DISPATCH_TIME_NOW, 0);
    return [NSRunLoop.mainRunLoop _runMode:NSDefaultRunLoopMode until:now returnsAfterSource:YES] ==
           kCFRunLoopRunHandledSource;
}

@implementation NSPort
+ (NSPort *)port { return [NSMachPort new]; }
@end

@implementation NSMachPort
@end

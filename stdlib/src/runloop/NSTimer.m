// Timers. One has an appointment in the timeline of each mode to which it was added.

/// A timer's place in one mode of its run loop.
@interface _MOBJCTimerSlot : NSObject {
  @public
    __weak _MOBJCTimeline *timeline;
    _MOBJCAppointment appointment;
}
@end

@implementation _MOBJCTimerSlot
@end

@interface NSTimer () {
  @public
    /// Nil once it is invalid.
    void (^_action)(NSTimer *);
    NSDate *_nextDate;
    dispatch_time_t _nextTime;
    NSMutableArray<_MOBJCTimerSlot *> *_slots;
    __weak NSRunLoop *_runLoop;
    /// The message of a delayed perform.
    SEL _delayedSelector;
    id _delayedArgument;
}
- (void)_scheduleIn:(NSRunLoop *)runLoop timeline:(_MOBJCTimeline *)timeline;
- (void)_fireFromRunLoop;
- (void)_leaveTimelines;
@end

@interface __NSCFTimer : NSTimer
@end

@implementation __NSCFTimer
@end

static const NSTimeInterval shortestTimerInterval = 0.0001;

static NSTimer *scheduledTimer(NSTimer *timer) {
    [NSRunLoop.currentRunLoop addTimer:timer forMode:NSDefaultRunLoopMode];
    return timer;
}

@implementation NSTimer

+ (instancetype)allocWithZone:(NSZone *)zone {
    return self == NSTimer.class ? [__NSCFTimer allocWithZone:zone] : [super allocWithZone:zone];
}

+ (NSTimer *)timerWithTimeInterval:(NSTimeInterval)interval repeats:(BOOL)repeats block:(void (^)(NSTimer *))block {
    NSDate *date = [NSDate dateWithTimeIntervalSinceNow:interval];
    return [[self alloc] initWithFireDate:date interval:interval repeats:repeats block:block];
}

+ (NSTimer *)timerWithTimeInterval:(NSTimeInterval)interval
                        invocation:(NSInvocation *)invocation
                           repeats:(BOOL)repeats {
    [invocation retainArguments];
    return [self timerWithTimeInterval:interval repeats:repeats block:^(NSTimer *timer) { [invocation invoke]; }];
}

+ (NSTimer *)timerWithTimeInterval:(NSTimeInterval)interval
                            target:(id)target
                          selector:(SEL)selector
                          userInfo:(id)userInfo
                           repeats:(BOOL)repeats {
    NSDate *date = [NSDate dateWithTimeIntervalSinceNow:interval];
    return [[self alloc] initWithFireDate:date interval:interval target:target selector:selector userInfo:userInfo
                                  repeats:repeats];
}

+ (NSTimer *)scheduledTimerWithTimeInterval:(NSTimeInterval)interval
                                    repeats:(BOOL)repeats
                                      block:(void (^)(NSTimer *))block {
    return scheduledTimer([self timerWithTimeInterval:interval repeats:repeats block:block]);
}

+ (NSTimer *)scheduledTimerWithTimeInterval:(NSTimeInterval)interval
                                 invocation:(NSInvocation *)invocation
                                    repeats:(BOOL)repeats {
    return scheduledTimer([self timerWithTimeInterval:interval invocation:invocation repeats:repeats]);
}

+ (NSTimer *)scheduledTimerWithTimeInterval:(NSTimeInterval)interval
                                     target:(id)target
                                   selector:(SEL)selector
                                   userInfo:(id)userInfo
                                    repeats:(BOOL)repeats {
    return scheduledTimer([self timerWithTimeInterval:interval target:target selector:selector userInfo:userInfo
                                              repeats:repeats]);
}

- (instancetype)initWithFireDate:(NSDate *)date
                        interval:(NSTimeInterval)interval
                         repeats:(BOOL)repeats
                           block:(void (^)(NSTimer *))block {
    _action = block;
    _timeInterval = repeats ? fmax(interval, shortestTimerInterval) : 0;
    _slots = [NSMutableArray new];
    self.fireDate = date;
    return self;
}

- (instancetype)initWithFireDate:(NSDate *)date
                        interval:(NSTimeInterval)interval
                          target:(id)target
                        selector:(SEL)selector
                        userInfo:(id)userInfo
                         repeats:(BOOL)repeats {
    _userInfo = userInfo;
    return [self initWithFireDate:date interval:interval repeats:repeats block:^(NSTimer *timer) {
        sendAndIgnoreResult(target, selector, timer);
    }];
}

- (BOOL)isValid { return _action != nil; }
- (NSDate *)fireDate { return _nextDate; }

- (void)setFireDate:(NSDate *)date {
    _nextDate = date;
    // One that is overdue takes its turn after those that were overdue before it.
    _nextTime = MAX(deadlineForDate(date), dispatch_time(DISPATCH_TIME_NOW, 0));
    for (_MOBJCTimerSlot *slot in _slots) {
        _MOBJCAppointment previous = slot->appointment;
        slot->appointment = [slot->timeline add:self at:_nextTime];
        [slot->timeline cancel:previous];
    }
    [_runLoop _wake];
}

- (void)_scheduleIn:(NSRunLoop *)runLoop timeline:(_MOBJCTimeline *)timeline {
    if (!_action || (_runLoop && _runLoop != runLoop)) return;
    for (_MOBJCTimerSlot *slot in _slots) {
        if (slot->timeline == timeline) return;
    }
    _MOBJCTimerSlot *slot = [_MOBJCTimerSlot new];
    slot->timeline = timeline;
    slot->appointment = [timeline add:self at:_nextTime];
    [_slots addObject:slot];
    _runLoop = runLoop;
    [runLoop _wake];
}

- (void)_leaveTimeline:(_MOBJCTimeline *)timeline {
    NS_VALID_UNTIL_END_OF_SCOPE NSTimer *timer = self;
    for (_MOBJCTimerSlot *slot in [timer->_slots copy]) {
        if (slot->timeline != timeline) continue;
        [timeline cancel:slot->appointment];
        [_slots removeObject:slot];
    }
    [_runLoop _wake];
}

- (void)_leaveTimelines {
    for (_MOBJCTimerSlot *slot in _slots) [slot->timeline cancel:slot->appointment];
}

- (void)fire {
    void (^action)(NSTimer *) = _action;
    if (action) action(self);
    if (_timeInterval == 0) [self invalidate];
}

- (void)_fireFromRunLoop {
    NSDate *due = _nextDate;
    dispatch_time_t dueTime = _nextTime;
    [self _leaveTimelines];
    [self fire];
    if (!_action || _nextDate != due) return;
    // Firings that were missed are skipped, and the rest keep their beat.
    NSTimeInterval delay = (double)(dispatch_time(DISPATCH_TIME_NOW, 0) - dueTime) / NSEC_PER_SEC;
    self.fireDate = [NSDate dateWithTimeIntervalSinceNow:_timeInterval - fmod(delay, _timeInterval)];
}

- (void)invalidate {
    // The timelines may hold its last references.
    NS_VALID_UNTIL_END_OF_SCOPE NSTimer *timer = self;
    [timer _leaveTimelines];
    [_slots removeAllObjects];
    [_runLoop _wake];
    _action = nil;
    _userInfo = nil;
}

@end

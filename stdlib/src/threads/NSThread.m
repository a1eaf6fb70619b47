// Threads, and sending a message on another one.

NSNotificationName const NSWillBecomeMultiThreadedNotification = @"NSWillBecomeMultiThreadedNotification";
NSNotificationName const NSThreadWillExitNotification = @"NSThreadWillExitNotification";

@interface NSThread () {
  @public
    /// 0 until it starts.
    uint64_t _identifier;
    BOOL _hasEnded, _wasCancelled;
    dispatch_block_t _body;
    /// Made early if a message is sent to the thread before it starts.
    NSRunLoop *_earlyRunLoop;
    NSMutableDictionary *_dictionary;
}
- (void)_finish;
@end

@interface _NSMainThread : NSThread
@end

static BOOL hasStartedAnyThread;

static NSThread *threadObject(_MOBJCThreadState *state) {
    if (!state->thread) {
        BOOL isMain = state->identifier == mainThreadID;
        state->thread = isMain ? [_NSMainThread new] : [NSThread new];
        state->thread->_identifier = state->identifier;
        if (isMain) state->thread.name = @"main";
    }
    return state->thread;
}

static void sleepUntil(dispatch_time_t deadline) {
    static char neverWoken;
    if (deadline <= dispatch_time(DISPATCH_TIME_NOW, 0)) return _MOBJCYield();
    _MOBJCWait(&neverWoken, deadline, "an endless sleep to end", NULL);
}

@implementation NSThread

+ (NSThread *)currentThread { return threadObject(currentThreadState()); }
+ (NSThread *)mainThread { return threadObject(stateOfThread(mainThreadID)); }
+ (BOOL)isMainThread { return _MOBJCThreadID() == mainThreadID; }
+ (BOOL)isMultiThreaded { return hasStartedAnyThread; }
+ (double)threadPriority { return self.currentThread.threadPriority; }
+ (void)exit { exitThread(NULL); }

+ (BOOL)setThreadPriority:(double)priority {
    self.currentThread.threadPriority = priority;
    return YES;
}

// This method's own frame is left out.
+ (NSArray<NSNumber *> *)callStackReturnAddresses { return returnAddresses(self.callStackSymbols.count - 1); }

+ (void)detachNewThreadWithBlock:(void (^)(void))block { [[[self alloc] initWithBlock:block] start]; }

+ (void)detachNewThreadSelector:(SEL)selector toTarget:(id)target withObject:(id)argument {
    [[[self alloc] initWithTarget:target selector:selector object:argument] start];
}

+ (void)sleepForTimeInterval:(NSTimeInterval)interval { sleepUntil(deadlineAfter(interval)); }
+ (void)sleepUntilDate:(NSDate *)date { sleepUntil(deadlineForDate(date)); }

- (instancetype)init {
    _stackSize = defaultStackSize;
    _threadPriority = 0.5;
    _qualityOfService = NSQualityOfServiceDefault;
    return self;
}

- (instancetype)initWithBlock:(void (^)(void))block {
    if (!block) {
        [NSException raise:NSInvalidArgumentException
                    format:@"*** -[NSThread initWithBlock:]: block targets for threads cannot be nil"];
    }
    if ((self = [self init])) _body = block;
    return self;
}

- (instancetype)initWithTarget:(id)target selector:(SEL)selector object:(id)argument {
    if (![target respondsToSelector:selector] && ![target methodSignatureForSelector:selector]) {
        [NSException
             raise:NSInvalidArgumentException
            format:
                @"*** -[NSThread initWithTarget:selector:object:]: target does not implement selector (*** -[%@ %s])",
                [target class], sel_getName(selector)];
    }
    if ((self = [self init])) _body = ^{ sendAndIgnoreResult(target, selector, argument); };
    return self;
}

- (NSMutableDictionary *)threadDictionary { return _dictionary ?: (_dictionary = [NSMutableDictionary new]); }
- (BOOL)isMainThread { return _identifier == mainThreadID; }
- (BOOL)isExecuting { return _identifier && !_hasEnded; }
- (BOOL)isFinished { return _hasEnded; }
- (BOOL)isCancelled { return _wasCancelled; }
- (void)cancel { _wasCancelled = YES; }

- (void)start {
    if (_identifier || _hasEnded) {
        [NSException raise:NSInvalidArgumentException
                    format:@"*** -[%@ start]: attempt to start the thread again", self.class];
    }
    if (_wasCancelled) {
        _hasEnded = YES;
        return;
    }
    if (!hasStartedAnyThread) {
        hasStartedAnyThread = YES;
        [defaultNotificationCenter postNotificationName:NSWillBecomeMultiThreadedNotification object:nil];
    }
    _MOBJCThreadState *state = startThread(^{ [currentThreadState()->thread main]; });
    _identifier = state->identifier;
    state->thread = self;
    state->runLoop = _earlyRunLoop;
    _earlyRunLoop = nil;
}

- (void)main {
    if (_body) _body();
}

- (void)_finish {
    [defaultNotificationCenter postNotificationName:NSThreadWillExitNotification object:self];
    _hasEnded = YES;
    _body = nil;
    wakeAllWaiters(&_hasEnded);
}

- (NSString *)description {
    return [NSString stringWithFormat:@"%@{number = %llu, name = %@}", super.description, _identifier, self.name];
}

@end

@implementation _NSMainThread
@end

/// Nil for a thread that has ended.
static NSRunLoop *runLoopOfThread(NSThread *thread) {
    if (!thread || thread->_hasEnded) return nil;
    if (thread->_identifier) return runLoopOfState(stateOfThread(thread->_identifier));
    return thread->_earlyRunLoop ?: (thread->_earlyRunLoop = [NSRunLoop new]);
}

@implementation NSObject (NSThreadPerformAdditions)

- (void)performSelectorInBackground:(SEL)selector withObject:(id)argument {
    [NSThread detachNewThreadSelector:selector toTarget:self withObject:argument];
}

- (void)performSelectorOnMainThread:(SEL)selector withObject:(id)argument waitUntilDone:(BOOL)wait {
    [self performSelector:selector onThread:NSThread.mainThread withObject:argument waitUntilDone:wait];
}

- (void)performSelectorOnMainThread:(SEL)selector
                         withObject:(id)argument
                      waitUntilDone:(BOOL)wait
                              modes:(NSArray *)modes {
    [self performSelector:selector onThread:NSThread.mainThread withObject:argument waitUntilDone:wait modes:modes];
}

- (void)performSelector:(SEL)selector onThread:(NSThread *)thread withObject:(id)argument waitUntilDone:(BOOL)wait {
    [self performSelector:selector onThread:thread withObject:argument waitUntilDone:wait
                    modes:@[ NSRunLoopCommonModes ]];
}

- (void)performSelector:(SEL)selector
               onThread:(NSThread *)thread
             withObject:(id)argument
          waitUntilDone:(BOOL)wait
                  modes:(NSArray *)modes {
    if (modes.count == 0) return;
    if (wait && thread == NSThread.currentThread) return sendAndIgnoreResult(self, selector, argument);
    __block BOOL isDone = NO;
    [runLoopOfThread(thread) _enqueue:^{
        sendAndIgnoreResult(self, selector, argument);
        isDone = YES;
        if (wait) wakeAllWaiters(&thread->_hasEnded);
    } modes:modes isSource:YES];
    while (wait && thread && !isDone) {
        if (thread->_hasEnded) {
            [NSException raise:NSDestinationInvalidException
                        format:@"*** -[%@ %s]: target thread exited while waiting for the perform", self.class,
                               sel_getName(_cmd)];
        }
        _MOBJCWait(&thread->_hasEnded, DISPATCH_TIME_FOREVER, "another thread's run loop to perform",
                   sel_getName(selector));
    }
}

@end

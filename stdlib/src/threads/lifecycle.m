// What each thread keeps for itself, and how the program's threads begin and end.

@class _MOBJCWorkItem;

@interface _MOBJCThreadState : NSObject {
  @public
    uint64_t identifier;
    /// The innermost piece of dispatched work under way.
    _MOBJCWorkItem *item;
    /// The work for whose turn it waits in dispatch_sync.
    _MOBJCWorkItem *awaited;
    NSThread *thread;
    NSRunLoop *runLoop;
    NSOperationQueue *operationQueue;
    NSNotificationQueue *notificationQueue;
    /// The progress objects that have become current, the latest last.
    NSMutableArray *currentProgresses;
    /// The values of pthread keys.
    NSMutableDictionary<NSNumber *, NSNumber *> *specifics;
    void *result;
    /// A joinable thread's state outlives it, until it is joined.
    BOOL isJoinable, hasEnded;
    BOOL isWorker;
}
@end

@implementation _MOBJCThreadState
@end

static NSMutableDictionary<NSNumber *, _MOBJCThreadState *> *threadStates;
static _MOBJCThreadState *latestThreadState;
/// The threads that the program started and that have not ended.
static NSUInteger runningThreadCount;

static _MOBJCThreadState *stateOfThread(uint64_t identifier) {
    if (!threadStates) threadStates = [NSMutableDictionary new];
    _MOBJCThreadState *state = threadStates[@(identifier)];
    if (!state) {
        threadStates[@(identifier)] = state = [_MOBJCThreadState new];
        state->identifier = identifier;
    }
    return state;
}

static _MOBJCThreadState *currentThreadState(void) {
    uint64_t identifier = _MOBJCThreadID();
    if (!latestThreadState || latestThreadState->identifier != identifier) {
        latestThreadState = stateOfThread(identifier);
    }
    return latestThreadState;
}

static _MOBJCThreadState *startThread(dispatch_block_t body) {
    runningThreadCount++;
    return stateOfThread(_MOBJCSpawn(^{
        @autoreleasepool {
            body();
        }
        finishThread(currentThreadState());
    }));
}

static void finishThread(_MOBJCThreadState *state) {
    [state->thread _finish];
    destroyThreadSpecifics(state);
    state->runLoop = nil;
    state->thread = nil;
    state->hasEnded = YES;
    wakeAllWaiters(&state->hasEnded);
    if (--runningThreadCount == 0) wakeAllWaiters(&runningThreadCount);
    if (!state->isJoinable) [threadStates removeObjectForKey:@(state->identifier)];
}

__attribute__((noreturn)) static void exitThread(void *result) {
    __unsafe_unretained _MOBJCThreadState *state = currentThreadState();
    if (state->isWorker) _MOBJCStop(@"a thread that belongs to a dispatch queue cannot be made to exit");
    if (state->identifier == mainThreadID) {
        // Without its main thread, a program lasts as long as its others.
        while (runningThreadCount) {
            _MOBJCWait(&runningThreadCount, DISPATCH_TIME_FOREVER, "the other threads to end", NULL);
        }
        exit(0);
    }
    state->result = result;
    finishThread(state);
    _MOBJCEndThread();
}

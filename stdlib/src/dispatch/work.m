// How work moves through queues.
//
// An item waits in its queue until the queue admits it, which a serial queue does for one item at a
// time. It then waits likewise in the queue's target, and so on up to a root. From there it goes to
// a worker, to the main thread, or back to the thread that waits for it in dispatch_sync. When it
// has run, every queue on its way is free to admit the next.

@class OS_dispatch_queue, _MOBJCThreadState;

/// A barrier runs alone, even on a concurrent queue.
typedef NS_ENUM(int, _MOBJCWorkKind) { ordinaryWork, barrierWork };

@interface _MOBJCWorkItem : NSObject {
  @public
    dispatch_block_t block;
    OS_dispatch_queue *queue;
    dispatch_group_t group;
    /// The operation that its block has started, if any.
    NSOperation *operation;
    BOOL isBarrier;
    /// Whether its submitter waits to run it, and whether the queues have let it through.
    BOOL isSync, isCleared;
    /// The next in the list where it waits.
    _MOBJCWorkItem *next;
    /// The item from whose block it was run by dispatch_sync.
    _MOBJCWorkItem *outer;
}
@end

@implementation _MOBJCWorkItem
@end

/// The one item that the main queue has admitted, until the main thread takes it.
/// An idle main thread waits on its address.
static _MOBJCWorkItem *mainQueueItem;

static void appendWork(OS_dispatch_queue *queue, _MOBJCWorkItem *item) {
    if (queue->first) {
        queue->last->next = item;
    } else {
        queue->first = item;
    }
    queue->last = item;
}

static _MOBJCWorkItem *takeWork(OS_dispatch_queue *queue) {
    _MOBJCWorkItem *item = queue->first;
    queue->first = item->next;
    item->next = nil;
    return item;
}

static void enqueueWork(OS_dispatch_queue *queue, _MOBJCWorkItem *item) {
    if (queue->target || queue == mainDispatchQueue) {
        appendWork(queue, item);
        admitWork(queue);
    } else if (item->isSync) {
        item->isCleared = YES;
        _MOBJCWake(&item->isCleared, 1);
    } else {
        handToWorkers(item);
    }
}

static void admitWork(OS_dispatch_queue *queue) {
    if (queue->nextTarget && queue->admitted == 0) {
        queue->target = queue->nextTarget;
        queue->nextTarget = nil;
    }
    if (queue->suspensions || queue->isInactive || queue->nextTarget) return;
    while (queue->first && !queue->isExclusive) {
        BOOL isExclusive = !queue->isConcurrent || (queue->first->isBarrier && queue->first->queue == queue);
        if (isExclusive && queue->admitted) return;
        queue->isExclusive = isExclusive;
        queue->admitted++;
        if (queue->target) {
            enqueueWork(queue->target, takeWork(queue));
        } else {
            mainQueueItem = takeWork(queue);
            _MOBJCWake(&mainQueueItem, 1);
        }
    }
}

static void finishWork(_MOBJCWorkItem *item) {
    for (OS_dispatch_queue *queue = item->queue, *above; queue && queue->admitted; queue = above) {
        above = queue->target;
        queue->admitted--;
        queue->isExclusive = NO;
        if (queue->first || queue->nextTarget) admitWork(queue);
    }
    if (item->group) dispatch_group_leave(item->group);
}

static void runWork(_MOBJCWorkItem *item, _MOBJCThreadState *state) {
    item->outer = state->item;
    state->item = item;
    @try {
        if (item->isSync) {
            item->block();
        } else @autoreleasepool {
            item->block();
            // What the block captured dies before the queue goes on.
            item->block = nil;
        }
    } @finally {
        state->item = item->outer;
        finishWork(item);
    }
}

/// Runs what the main queue holds now, but not what that adds, and tells whether there was anything.
static BOOL drainMainQueue(void) {
    if (!mainQueueItem) return NO;
    _MOBJCWorkItem *last = mainDispatchQueue->first ? mainDispatchQueue->last : mainQueueItem, *item;
    do {
        item = mainQueueItem;
        mainQueueItem = nil;
        runWork(item, currentThreadState());
    } while (mainQueueItem && item != last);
    return YES;
}

void dispatch_main(void) {
    if (_MOBJCThreadID() != mainThreadID) _MOBJCStop(@"dispatch_main must be called on the main thread");
    for (;;) {
        _MOBJCCountTurn();
        if (!drainMainQueue()) {
            _MOBJCWait(&mainQueueItem, DISPATCH_TIME_FOREVER, "work on the main queue, in dispatch_main", NULL);
        }
    }
}

static _MOBJCWorkItem *makeWork(dispatch_queue_t queue, dispatch_block_t block, _MOBJCWorkKind kind,
                                const char *function) {
    if (!queue || !block) requireDispatchArgument(nil, function, queue ? "block" : "queue");
    _MOBJCWorkItem *item = [_MOBJCWorkItem new];
    item->queue = (id)queue;
    item->block = block;
    item->isBarrier = kind == barrierWork || (barrierBlocksExist && isBarrierBlock(block));
    return item;
}

static void submitWork(dispatch_queue_t queue, dispatch_block_t block, _MOBJCWorkKind kind, dispatch_group_t group,
                       const char *function) {
    _MOBJCWorkItem *item = makeWork(queue, block, kind, function);
    item->group = group;
    enqueueWork(item->queue, item);
}

static BOOL isRunningOnQueue(OS_dispatch_queue *queue) {
    _MOBJCThreadState *state = currentThreadState();
    for (_MOBJCWorkItem *item = state->item; item; item = item->outer) {
        for (OS_dispatch_queue *held = item->queue; held; held = held->target) {
            if (held == queue) return YES;
        }
    }
    return queue == mainDispatchQueue && state->identifier == mainThreadID;
}

/// Stops the program if `item` would wait for a queue that its own submitter holds.
static void checkForDeadlock(_MOBJCWorkItem *item, const char *function) {
    for (OS_dispatch_queue *way = item->queue; way; way = way->target) {
        BOOL mustBeAlone = way->admitted && item->isBarrier && way == item->queue;
        if ((way->isExclusive || mustBeAlone || way == mainDispatchQueue) && isRunningOnQueue(way)) {
            NSString *format = @"deadlock: %s waits for the queue \"%s\", which is running the caller";
            _MOBJCStop([NSString stringWithFormat:format, function, way->label]);
        }
    }
}

static void runOnMainThreadAndWait(_MOBJCWorkItem *item) {
    OS_dispatch_group *done = (id)dispatch_group_create();
    dispatch_group_enter(item->group = done);
    enqueueWork(item->queue, item);
    _MOBJCWait(&done->entries, DISPATCH_TIME_FOREVER, "the main thread to run a block of the queue",
               item->queue->label);
}

/// Whether `queue` would let work through at once, to a global queue.
static BOOL isQueueIdle(OS_dispatch_queue *queue) {
    if (queue->admitted || queue->first || queue->suspensions || queue->isInactive || queue->nextTarget) return NO;
    return queue->target && !queue->target->target && queue->target != mainDispatchQueue;
}

static void submitWorkAndWait(dispatch_queue_t queue, dispatch_block_t block, _MOBJCWorkKind kind,
                              const char *function) {
    _MOBJCWorkItem *item = makeWork(queue, block, kind, function);
    if (isQueueIdle(item->queue)) {
        item->isSync = YES;
        item->queue->admitted = 1;
        item->queue->isExclusive = item->isBarrier || !item->queue->isConcurrent;
        return runWork(item, currentThreadState());
    }

    checkForDeadlock(item, function);
    OS_dispatch_queue *root = item->queue;
    while (root->target) root = root->target;
    if (root == mainDispatchQueue) return runOnMainThreadAndWait(item);

    item->isSync = YES;
    enqueueWork(item->queue, item);
    _MOBJCThreadState *state = currentThreadState();
    if (!item->isCleared) {
        state->awaited = item;
        _MOBJCWait(&item->isCleared, DISPATCH_TIME_FOREVER, "its turn on the queue", item->queue->label);
        state->awaited = nil;
    }
    runWork(item, state);
}

/// Lets the queues go on after a fault or an interruption has stopped this thread, in the REPL or a test.
void _MOBJCAbandonWork(uint64_t identifier) {
    _MOBJCAbandonLocks(identifier);
    _MOBJCThreadState *state = threadStates[@(identifier)];
    if (!state) return;
    _MOBJCWorkItem *item = state->awaited;
    state->awaited = nil;
    if (item && item->isCleared) {
        finishWork(item);
    } else if (item) {
        item->isSync = NO;
        item->block = ^{};
    }
    while ((item = state->item)) {
        state->item = item->outer;
        [item->operation _abandon];
        finishWork(item);
    }
    state->operationQueue = nil;
    [state->runLoop _abandonRun];
    if (state->isWorker) workerCount--;
}

void dispatch_async(dispatch_queue_t queue, dispatch_block_t block) {
    submitWork(queue, block, ordinaryWork, nil, __func__);
}
void dispatch_barrier_async(dispatch_queue_t queue, dispatch_block_t block) {
    submitWork(queue, block, barrierWork, nil, __func__);
}
void dispatch_sync(dispatch_queue_t queue, dispatch_block_t block) {
    submitWorkAndWait(queue, block, ordinaryWork, __func__);
}
void dispatch_async_and_wait(dispatch_queue_t queue, dispatch_block_t block) {
    submitWorkAndWait(queue, block, ordinaryWork, __func__);
}
void dispatch_barrier_sync(dispatch_queue_t queue, dispatch_block_t block) {
    submitWorkAndWait(queue, block, barrierWork, __func__);
}

void dispatch_barrier_async_and_wait(dispatch_queue_t queue, dispatch_block_t block) {
    submitWorkAndWait(queue, block, barrierWork, __func__);
}

void dispatch_async_f(dispatch_queue_t queue, void *context, dispatch_function_t work) {
    dispatch_async(queue, blockCalling(work, context));
}

void dispatch_barrier_async_f(dispatch_queue_t queue, void *context, dispatch_function_t work) {
    dispatch_barrier_async(queue, blockCalling(work, context));
}

void dispatch_sync_f(dispatch_queue_t queue, void *context, dispatch_function_t work) {
    dispatch_sync(queue, blockCalling(work, context));
}

void dispatch_barrier_sync_f(dispatch_queue_t queue, void *context, dispatch_function_t work) {
    dispatch_barrier_sync(queue, blockCalling(work, context));
}

/// As many threads as a Mac's cores share one dispatch_apply.
enum { applyWidth = 8 };

void dispatch_apply(size_t iterations, dispatch_queue_t handle, void (^block)(size_t)) {
    if (iterations == 0) return;
    OS_dispatch_queue *queue = (id)(handle ?: dispatch_get_global_queue(0, 0));
    size_t width = MIN(iterations, applyWidth);
    for (OS_dispatch_queue *way = queue; way; way = way->target) {
        if (!way->isConcurrent) width = 1;
    }
    __block void (^pass)(size_t) = requireDispatchArgument(block, __func__, "block");
    __block size_t started = 0, finished = 0;
    dispatch_block_t share = ^{
        while (started < iterations) {
            pass(started++);
            if (++finished == iterations) wakeAllWaiters(&finished);
        }
    };
    submitWorkAndWait(queue, ^{
        // The helpers get to run only if a pass waits or takes long.
        for (size_t helper = 1; helper < width; helper++) dispatch_async(queue, share);
        share();
        if (finished < iterations) {
            _MOBJCWait(&finished, DISPATCH_TIME_FOREVER, "the other passes of a dispatch_apply", NULL);
        }
    }, ordinaryWork, __func__);
    pass = nil;
}

void dispatch_apply_f(size_t iterations, dispatch_queue_t queue, void *context, void (*work)(void *, size_t)) {
    dispatch_apply(iterations, queue, ^(size_t iteration) { work(context, iteration); });
}

// The threads behind the global queues.
//
// While items are ready, one spare worker has always been summoned. It gets to run only if the busy
// ones wait or use up their turn, so quick blocks share a thread and a blocked one holds nobody up.

@class OS_dispatch_queue, _MOBJCWorkItem, _MOBJCThreadState;

enum { usualWorkers = 64, mostWorkers = 2048 };

/// Only its list is used: the items that every queue on their way has admitted.
static OS_dispatch_queue *readyWork;
static NSUInteger workerCount, workerAllowance = usualWorkers, itemsStarted;
static BOOL isWorkerSummoned, isWatchingWorkers;

static void handToWorkers(_MOBJCWorkItem *item) {
    if (!readyWork) readyWork = [OS_dispatch_queue new];
    appendWork(readyWork, item);
    if (!isWorkerSummoned) summonWorker();
}

static void serveAsWorker(void) {
    _MOBJCThreadState *state = currentThreadState();
    state->isWorker = YES;
    for (;;) {
        isWorkerSummoned = NO;
        while (readyWork->first) {
            _MOBJCWorkItem *item = takeWork(readyWork);
            itemsStarted++;
            if (readyWork->first && !isWorkerSummoned) summonWorker();
            runWork(item, state);
        }
        _MOBJCWait(&readyWork, DISPATCH_TIME_FOREVER, "work", NULL);
    }
}

/// Allows more workers if all of them are stuck, since they may be waiting for an item that is ready.
static void watchWorkers(void) {
    NSUInteger startedBefore = itemsStarted;
    isWatchingWorkers = YES;
    scheduleAlarm(deadlineAfter(0.02), ^{
        isWatchingWorkers = NO;
        if (!readyWork->first || isWorkerSummoned) return;
        if (itemsStarted == startedBefore) workerAllowance *= 2;
        summonWorker();
    });
}

static void summonWorker(void) {
    if (_MOBJCWake(&readyWork, 1)) {
        isWorkerSummoned = YES;
    } else if (workerCount < workerAllowance) {
        isWorkerSummoned = YES;
        workerCount++;
        _MOBJCSpawn(^{ serveAsWorker(); });
    } else if (!isWatchingWorkers && workerAllowance < mostWorkers) {
        watchWorkers();
    }
}

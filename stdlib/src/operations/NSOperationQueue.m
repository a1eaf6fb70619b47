// Operation queues. A ready operation gets in line, and is launched onto a dispatch queue when there is room.

@interface NSOperationQueue () {
    /// The unfinished operations by ticket, oldest first.
    NSMutableDictionary<NSNumber *, NSOperation *> *_members;
    /// By priority, then by ticket.
    NSMutableArray<NSOperation *> *_line;
    NSUInteger _ticketsGiven, _launchedCount;
    NSInteger _limit;
    BOOL _isHeld;
    /// The latest barrier, for which every later operation waits.
    NSOperation *_barrier;
    NSUInteger _ticketOfBarrier;
}
/// Puts the operation in line if it has become ready.
- (void)_consider:(NSOperation *)operation;
- (void)_retire:(NSOperation *)operation;
- (void)_admit:(NSOperation *)operation;
- (void)_launchOperations;
- (void)_run:(NSOperation *)operation;
@end

static NSString *const queueContentKeys = @"operations operationCount";

static NSComparisonResult orderInLine(NSOperation *a, NSOperation *b) {
    NSInteger lead = a.queuePriority - b.queuePriority ?: (NSInteger)(b->_ticket - a->_ticket);
    return lead > 0 ? NSOrderedAscending : lead < 0 ? NSOrderedDescending : NSOrderedSame;
}

@implementation NSOperationQueue

+ (NSOperationQueue *)mainQueue {
    static NSOperationQueue *queue;
    if (!queue) {
        queue = [NSOperationQueue new];
        queue.name = @"NSOperationQueue Main Queue";
        queue.maxConcurrentOperationCount = 1;
        queue.qualityOfService = NSQualityOfServiceUserInteractive;
        queue.underlyingQueue = dispatch_get_main_queue();
    }
    return queue;
}

+ (NSOperationQueue *)currentQueue {
    return currentThreadState()->operationQueue ?: (NSThread.isMainThread ? self.mainQueue : nil);
}

- (instancetype)init {
    _members = [NSMutableDictionary new];
    _line = [NSMutableArray new];
    _limit = NSOperationQueueDefaultMaxConcurrentOperationCount;
    _qualityOfService = NSQualityOfServiceDefault;
    _name = [NSString stringWithFormat:@"NSOperationQueue %p", self];
    return self;
}

- (NSArray<NSOperation *> *)operations { return _members.allValues; }
- (NSUInteger)operationCount { return _members.count; }
- (NSInteger)maxConcurrentOperationCount { return _limit; }
- (BOOL)isSuspended { return _isHeld; }
- (NSString *)description { return [NSString stringWithFormat:@"%@{name = '%@'}", super.description, self.name]; }

- (void)setMaxConcurrentOperationCount:(NSInteger)count {
    if (count < NSOperationQueueDefaultMaxConcurrentOperationCount) {
        [NSException
             raise:NSInvalidArgumentException
            format:@"*** -[NSOperationQueue setMaxConcurrentOperationCount:]: count (%ld) cannot be negative", count];
    }
    _limit = count;
    [self _launchOperations];
}

- (void)setSuspended:(BOOL)isSuspended {
    _isHeld = isSuspended;
    [self _launchOperations];
}

- (void)_admit:(NSOperation *)operation {
    if (!operation) return;
    const char *problem = operation.isFinished    ? "finished and cannot be enqueued"
                          : operation.isExecuting ? "executing and cannot be enqueued"
                          : operation->_ticket    ? "already enqueued on a queue"
                                                  : NULL;
    if (problem) {
        [NSException raise:NSInvalidArgumentException
                    format:@"*** -[NSOperationQueue addOperation:]: operation is %s", problem];
    }
    if (_barrier) [operation addDependency:_barrier];
    operation->_ticket = ++_ticketsGiven;
    operation->_owningQueue = self;
    changeObservedKeys(self, queueContentKeys, ^{ self->_members[@(operation->_ticket)] = operation; });
    [self _consider:operation];
}

- (void)addOperation:(NSOperation *)operation { [self _admit:operation]; }
- (void)addOperationWithBlock:(void (^)(void))block {
    [self addOperation:[NSBlockOperation blockOperationWithBlock:block]];
}

- (void)addOperations:(NSArray<NSOperation *> *)operations waitUntilFinished:(BOOL)wait {
    // They arrive together, so that their priorities count.
    BOOL wasHeld = _isHeld;
    _isHeld = YES;
    @try {
        for (NSOperation *operation in operations) [self _admit:operation];
    } @finally {
        _isHeld = wasHeld;
        [self _launchOperations];
    }
    if (wait) [operations makeObjectsPerformSelector:@selector(waitUntilFinished)];
}

- (void)addBarrierBlock:(void (^)(void))block {
    NSOperation *barrier = [NSBlockOperation blockOperationWithBlock:block];
    for (NSUInteger ticket = _ticketsGiven; ticket > _ticketOfBarrier; ticket--) {
        [barrier addDependency:_members[@(ticket)]];
    }
    [self _admit:barrier];
    _barrier = barrier;
    _ticketOfBarrier = barrier->_ticket;
}

- (void)cancelAllOperations { [self.operations makeObjectsPerformSelector:@selector(cancel)]; }

- (void)waitUntilAllOperationsAreFinished {
    while (_members.count) {
        _MOBJCWait(&_members, DISPATCH_TIME_FOREVER, "all operations of the queue", self.name.UTF8String);
    }
}

- (void)_consider:(NSOperation *)operation {
    if (!operation.isReady || operation->_isInLine || operation->_isLaunched) return;
    operation->_isInLine = YES;
    NSUInteger place = _line.count;
    if (place && orderInLine(operation, _line.lastObject) == NSOrderedAscending) {
        place = [_line indexOfObject:operation
                       inSortedRange:NSMakeRange(0, place)
                             options:NSBinarySearchingInsertionIndex
                     usingComparator:^(id a, id b) { return orderInLine(a, b); }];
    }
    [_line insertObject:operation atIndex:place];
    [self _launchOperations];
}

- (void)_launchOperations {
    while (!_isHeld && _line.count && _launchedCount < (NSUInteger)_limit) {
        NSOperation *operation = _line.firstObject;
        [_line removeObjectAtIndex:0];
        operation->_isInLine = NO;
        if (operation->_isRetired || !operation.isReady) continue;
        operation->_isLaunched = YES;
        _launchedCount++;
        dispatch_async(_underlyingQueue ?: dispatch_get_global_queue(0, 0), ^{ [self _run:operation]; });
    }
}

- (void)_run:(NSOperation *)operation {
    if (operation->_isRetired) return;
    if (!operation.isReady) {
        // It gained a dependency on its way here.
        operation->_isLaunched = NO;
        _launchedCount--;
        return [self _launchOperations];
    }
    _MOBJCThreadState *state = currentThreadState();
    NSOperationQueue *outer = state->operationQueue;
    state->operationQueue = self;
    state->item->operation = operation;
    @try {
        [operation start];
    } @finally {
        state->operationQueue = outer;
        state->item->operation = nil;
    }
}

- (void)_retire:(NSOperation *)operation {
    if (operation->_isLaunched) _launchedCount--;
    if (operation == _barrier) _barrier = nil;
    changeObservedKeys(self, queueContentKeys, ^{ self->_members[@(operation->_ticket)] = nil; });
    if (_members.count == 0) wakeAllWaiters(&_members);
    [self _launchOperations];
}

@end

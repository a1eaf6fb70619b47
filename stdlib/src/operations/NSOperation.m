// Operations. A subclass may keep its own state, so every change is learnt as a Mac learns it: by key-value observing.

@interface NSOperation () {
  @public
    BOOL _isRunning, _hasRun, _wasCancelled;
    /// Whether its finish has been noticed and acted on.
    BOOL _isRetired;
    NSMutableOrderedSet<NSOperation *> *_prerequisites;
    NSUInteger _unfinishedPrerequisites;
    NSHashTable<NSOperation *> *_dependents;
    NSOperationQueue *_owningQueue;
    /// Its number in the queue, and how far the queue has got with it.
    NSUInteger _ticket;
    BOOL _isInLine, _isLaunched;
}
- (void)_noticeChangeOfKey:(NSString *)key;
- (void)_countPrerequisites:(NSInteger)change;
- (void)_retireIfFinished;
/// Counts it as finished, since a fault has cut it short.
- (void)_abandon;
@end

/// Observes the operations whose state has setters, which notify only while somebody observes.
@interface _MOBJCOperationWatcher : NSObject
@end

@implementation _MOBJCOperationWatcher
- (void)observeValueForKeyPath:(NSString *)key
                      ofObject:(id)operation
                        change:(NSDictionary *)change
                       context:(void *)context {
    [operation _noticeChangeOfKey:key];
}
@end

static void watchOperation(NSOperation *operation, SEL setter, NSString *key) {
    static _MOBJCOperationWatcher *watcher;
    if (![operation respondsToSelector:setter]) return;
    [operation addObserver:watcher ?: (watcher = [_MOBJCOperationWatcher new]) forKeyPath:key options:0 context:NULL];
}

/// Runs `change` between the notifications of `keys`, which are spared if nobody observes. Spaces part the keys.
static void changeObservedKeys(NSObject *object, NSString *keys, NS_NOESCAPE dispatch_block_t change) {
    NSArray<NSString *> *announced = object.observationInfo ? [keys componentsSeparatedByString:@" "] : nil;
    for (NSString *key in announced) [object willChangeValueForKey:key];
    change();
    for (NSString *key in announced.reverseObjectEnumerator) [object didChangeValueForKey:key];
}

@implementation NSOperation

- (instancetype)init {
    _qualityOfService = NSQualityOfServiceDefault;
    watchOperation(self, @selector(setFinished:), @"finished");
    watchOperation(self, @selector(setIsFinished:), @"isFinished");
    watchOperation(self, @selector(setReady:), @"ready");
    return self;
}

- (BOOL)isReady { return _unfinishedPrerequisites == 0 || _wasCancelled; }
- (BOOL)isExecuting { return _isRunning; }
- (BOOL)isFinished { return _hasRun; }
- (BOOL)isCancelled { return _wasCancelled; }
- (BOOL)isConcurrent { return NO; }
- (BOOL)isAsynchronous { return NO; }
- (NSArray<NSOperation *> *)dependencies { return [NSArray arrayWithArray:_prerequisites.array ?: @[]]; }

- (void)_countPrerequisites:(NSInteger)change {
    changeObservedKeys(self, @"isReady ready", ^{ self->_unfinishedPrerequisites += change; });
    [_owningQueue _consider:self];
}

- (void)addDependency:(NSOperation *)operation {
    if (!operation || [_prerequisites containsObject:operation]) return;
    if (!_prerequisites) _prerequisites = [NSMutableOrderedSet new];
    [_prerequisites addObject:operation];
    if (operation->_isRetired) return;
    if (!operation->_dependents) operation->_dependents = [NSHashTable weakObjectsHashTable];
    [operation->_dependents addObject:self];
    [self _countPrerequisites:1];
}

- (void)removeDependency:(NSOperation *)operation {
    if (!operation || ![_prerequisites containsObject:operation]) return;
    [operation->_dependents removeObject:self];
    if (!operation->_isRetired) [self _countPrerequisites:-1];
    [_prerequisites removeObject:operation];
}

- (void)cancel {
    if (_wasCancelled || _isRetired) return;
    changeObservedKeys(self, @"isReady ready isCancelled cancelled", ^{ self->_wasCancelled = YES; });
    [_owningQueue _consider:self];
}

- (void)start {
    if (_hasRun) return;
    if (_isRunning || !self.isReady) {
        [NSException raise:NSInvalidArgumentException
                    format:@"*** -[%@ start]: receiver is %s", self.class,
                           _isRunning ? "already executing" : "not yet ready to execute"];
    }
    BOOL runs = !self.isCancelled;
    if (runs) {
        changeObservedKeys(self, @"isExecuting executing", ^{ self->_isRunning = YES; });
        @autoreleasepool {
            [self main];
        }
    }
    changeObservedKeys(self, runs ? @"isExecuting executing isFinished finished" : @"isFinished finished", ^{
        self->_isRunning = NO;
        self->_hasRun = YES;
    });
    [self _retireIfFinished];
}

- (void)main {}

- (void)_abandon {
    _isRunning = NO;
    _hasRun = YES;
    [self _retireIfFinished];
}

- (void)didChangeValueForKey:(NSString *)key {
    [super didChangeValueForKey:key];
    [self _noticeChangeOfKey:key];
}

- (void)_noticeChangeOfKey:(NSString *)key {
    if ([key isEqualToString:@"isFinished"] || [key isEqualToString:@"finished"]) [self _retireIfFinished];
    if ([key isEqualToString:@"isReady"] || [key isEqualToString:@"ready"]) [_owningQueue _consider:self];
}

- (void)_retireIfFinished {
    if (!self.isFinished || _isRetired) return;
    _isRetired = YES;
    dispatch_block_t completion = self.completionBlock;
    _completionBlock = nil;
    if (completion) {
        // The block may reach the operation through a weak reference.
        dispatch_async(dispatch_get_global_queue(0, 0), ^{
            NS_VALID_UNTIL_END_OF_SCOPE NSOperation *operation = self;
            completion();
        });
    }
    for (NSOperation *dependent in _dependents.allObjects) [dependent _countPrerequisites:-1];
    _dependents = nil;
    wakeAllWaiters(&_isRetired);
    NSOperationQueue *queue = _owningQueue;
    _owningQueue = nil;
    [queue _retire:self];
}

- (void)waitUntilFinished {
    [self _retireIfFinished];
    if (!_isRetired) _MOBJCWait(&_isRetired, DISPATCH_TIME_FOREVER, "the end of the operation", self.name.UTF8String);
}

@end

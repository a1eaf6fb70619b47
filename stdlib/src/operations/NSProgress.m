// NSProgress. A parent adds up its unfinished children's shares, and takes a finished one's into its own count.

/// One call of `-becomeCurrentWithPendingUnitCount:`. The first progress that is made during it takes the share.
@interface _MOBJCCurrentProgress : NSObject
@property (nonatomic) NSProgress *progress;
@property (nonatomic) int64_t share;
@property (nonatomic) BOOL isTaken;
@end

@implementation _MOBJCCurrentProgress
@end

static void runProgressHandler(dispatch_block_t handler) {
    if (handler) dispatch_async(dispatch_get_global_queue(DISPATCH_QUEUE_PRIORITY_DEFAULT, 0), handler);
}

@implementation NSProgress {
    __weak NSProgress *_parent;
    /// How many of its parent's units it stands for.
    int64_t _share;
    NSMutableOrderedSet<NSProgress *> *_children;
    /// How many units its unfinished children have done.
    double _unitsOfChildren;
    NSMutableDictionary *_details;
}

+ (NSProgress *)currentProgress {
    return [currentThreadState()->currentProgresses.lastObject progress];
}

+ (NSProgress *)progressWithTotalUnitCount:(int64_t)count {
    NSProgress *progress = [[self alloc] initWithParent:self.currentProgress userInfo:nil];
    progress.totalUnitCount = count;
    return progress;
}

+ (NSProgress *)discreteProgressWithTotalUnitCount:(int64_t)count {
    NSProgress *progress = [[self alloc] initWithParent:nil userInfo:nil];
    progress.totalUnitCount = count;
    return progress;
}

+ (NSProgress *)progressWithTotalUnitCount:(int64_t)count parent:(NSProgress *)parent pendingUnitCount:(int64_t)share {
    NSProgress *progress = [self discreteProgressWithTotalUnitCount:count];
    [parent addChild:progress withPendingUnitCount:share];
    return progress;
}

+ (BOOL)automaticallyNotifiesObserversForKey:(NSString *)key {
    return ![key hasSuffix:@"UnitCount"] && [super automaticallyNotifiesObserversForKey:key];
}

- (instancetype)init {
    return [self initWithParent:nil userInfo:nil];
}

- (instancetype)initWithParent:(NSProgress *)parent userInfo:(NSDictionary *)userInfo {
    _children = [NSMutableOrderedSet orderedSet];
    _details = [NSMutableDictionary dictionaryWithDictionary:userInfo ?: @{}];
    _cancellable = YES;
    _MOBJCCurrentProgress *current = currentThreadState()->currentProgresses.lastObject;
    if (parent && parent != current.progress) {
        _MOBJCRefuse(self, _cmd, NSInvalidArgumentException, @"the parent must be the current progress");
    }
    if (parent && !current.isTaken) {
        current.isTaken = YES;
        [parent addChild:self withPendingUnitCount:current.share];
    }
    return self;
}

- (void)addChild:(NSProgress *)child withPendingUnitCount:(int64_t)share {
    _MOBJCCheckArgument(self, _cmd, child, @"child");
    if (child->_parent) _MOBJCRefuse(self, _cmd, NSInvalidArgumentException, @"the child has a parent already");
    child->_parent = self;
    child->_share = share;
    [_children addObject:child];
    [self _child:child movedFrom:0];
    if (_cancelled) [child cancel];
    if (_paused) [child pause];
}

- (void)becomeCurrentWithPendingUnitCount:(int64_t)share {
    _MOBJCCurrentProgress *current = [_MOBJCCurrentProgress new];
    current.progress = self;
    current.share = share;
    _MOBJCThreadState *state = currentThreadState();
    if (!state->currentProgresses) state->currentProgresses = [NSMutableArray array];
    [state->currentProgresses addObject:current];
}

- (void)resignCurrent {
    _MOBJCCurrentProgress *current = currentThreadState()->currentProgresses.lastObject;
    if (current.progress != self) {
        _MOBJCRefuse(self, _cmd, NSInvalidArgumentException, @"it is not the current progress of this thread");
    }
    [currentThreadState()->currentProgresses removeLastObject];
    if (!current.isTaken) self.completedUnitCount += current.share;
}

- (void)performAsCurrentWithPendingUnitCount:(int64_t)share usingBlock:(void (^)(void))work {
    [self becomeCurrentWithPendingUnitCount:share];
    work();
    [self resignCurrent];
}

/// Makes a change that moves the fraction and the count `key`, if any, and tells observers and the parent.
- (void)_changeCount:(NSString *)key by:(NS_NOESCAPE dispatch_block_t)change {
    double before = self.fractionCompleted;
    NSString *derived = @"fractionCompleted localizedDescription";
    changeObservedKeys(self, [key stringByAppendingFormat:@" %@", derived] ?: derived, change);
    [_parent _child:self movedFrom:before];
}

- (void)_child:(NSProgress *)child movedFrom:(double)fraction {
    BOOL isFinished = child.isFinished;
    if (!isFinished && child.fractionCompleted == fraction) return;
    [self _changeCount:isFinished ? @"completedUnitCount" : nil by:^{
        self->_unitsOfChildren += child->_share * ((isFinished ? 0 : child.fractionCompleted) - fraction);
        if (!isFinished) return;
        self->_completedUnitCount += child->_share;
        child->_parent = nil;
        [self->_children removeObject:child];
        // This drops the rounding errors of the sum.
        if (self->_children.count == 0) self->_unitsOfChildren = 0;
    }];
}

- (void)setTotalUnitCount:(int64_t)count {
    if (count != _totalUnitCount) [self _changeCount:@"totalUnitCount" by:^{ self->_totalUnitCount = count; }];
}

- (void)setCompletedUnitCount:(int64_t)count {
    if (count == _completedUnitCount) return;
    [self _changeCount:@"completedUnitCount" by:^{ self->_completedUnitCount = count; }];
}

- (BOOL)isIndeterminate {
    return _totalUnitCount < 0 || _completedUnitCount < 0 || (_totalUnitCount == 0 && _completedUnitCount == 0);
}

- (BOOL)isFinished {
    return !self.isIndeterminate && _completedUnitCount >= _totalUnitCount;
}

- (double)fractionCompleted {
    if (self.isIndeterminate) return 0;
    return _totalUnitCount ? (_completedUnitCount + _unitsOfChildren) / _totalUnitCount : 1;
}

- (NSString *)localizedDescription {
    // Going through `float` keeps 0.29 from becoming 28%.
    int percent = (float)(self.fractionCompleted * 100);
    return _localizedDescription ?: [NSString stringWithFormat:@"%d%% completed", percent];
}

- (NSString *)localizedAdditionalDescription {
    if (_localizedAdditionalDescription || self.isIndeterminate) return _localizedAdditionalDescription ?: @"";
    return [NSString localizedStringWithFormat:@"%lld of %lld", _completedUnitCount, _totalUnitCount];
}

- (NSDictionary *)userInfo {
    return [_details copy];
}

- (void)setUserInfoObject:(id)object forKey:(NSString *)key {
    changeObservedKeys(self, @"userInfo", ^{ self->_details[key] = object; });
}

- (void)cancel {
    if (_cancelled) return;
    changeObservedKeys(self, @"cancelled", ^{ self->_cancelled = YES; });
    runProgressHandler(_cancellationHandler);
    [_children.array makeObjectsPerformSelector:_cmd];
}

- (void)pause {
    if (_paused) return;
    changeObservedKeys(self, @"paused", ^{ self->_paused = YES; });
    runProgressHandler(_pausingHandler);
    [_children.array makeObjectsPerformSelector:_cmd];
}

- (void)resume {
    if (!_paused) return;
    changeObservedKeys(self, @"paused", ^{ self->_paused = NO; });
    runProgressHandler(_resumingHandler);
    [_children.array makeObjectsPerformSelector:_cmd];
}

- (NSString *)description {
    return [NSString
        stringWithFormat:@"%@ : Parent: %p (portion: %lld) / Fraction completed: %.4f / Completed: %lld of %lld",
                         super.description, _parent, _share, self.fractionCompleted, _completedUnitCount,
                         _totalUnitCount];
}

@end

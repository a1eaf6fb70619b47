// NSUndoManager: two stacks of groups. While a group is undone, what that registers becomes a group to redo.

NSNotificationName const NSUndoManagerWillUndoChangeNotification = @"NSUndoManagerWillUndoChangeNotification";
NSNotificationName const NSUndoManagerDidUndoChangeNotification = @"NSUndoManagerDidUndoChangeNotification";
NSNotificationName const NSUndoManagerWillRedoChangeNotification = @"NSUndoManagerWillRedoChangeNotification";
NSNotificationName const NSUndoManagerDidRedoChangeNotification = @"NSUndoManagerDidRedoChangeNotification";
NSNotificationName const NSUndoManagerDidOpenUndoGroupNotification = @"NSUndoManagerDidOpenUndoGroupNotification";
NSNotificationName const NSUndoManagerWillCloseUndoGroupNotification =
    @"NSUndoManagerWillCloseUndoGroupNotification";
NSNotificationName const NSUndoManagerDidCloseUndoGroupNotification = @"NSUndoManagerDidCloseUndoGroupNotification";

@interface _MOBJCUndoAction : NSObject
@property (nonatomic, unsafe_unretained) id target;
@property (nonatomic) void (^handler)(id target);
@end

@implementation _MOBJCUndoAction
@end

/// An outermost group. Those inside it only add to its actions.
@interface _MOBJCUndoGroup : NSObject
@property (nonatomic) NSMutableArray<_MOBJCUndoAction *> *actions;
@property (nonatomic, copy) NSString *name;
@end

@implementation _MOBJCUndoGroup
@end

/// It has ivars and no accessors, which would catch messages that are meant to be recorded.
@interface NSUndoManagerProxy : NSProxy {
@public
    NSUndoManager *_manager;
    __unsafe_unretained id _target;
}
@end

@implementation NSUndoManagerProxy

- (NSMethodSignature *)methodSignatureForSelector:(SEL)selector {
    return [_target methodSignatureForSelector:selector];
}

- (void)forwardInvocation:(NSInvocation *)invocation {
    invocation.target = nil;
    [invocation retainArguments];
    [_manager registerUndoWithTarget:_target handler:^(id target) { [invocation invokeWithTarget:target]; }];
}

@end

static NSString *menuTitle(NSString *verb, NSString *actionName) {
    return actionName.length ? [verb stringByAppendingFormat:@" %@", actionName] : verb;
}

@implementation NSUndoManager {
    NSMutableArray<_MOBJCUndoGroup *> *_undoStack, *_redoStack;
    _MOBJCUndoGroup *_openGroup;
    NSUInteger _timesDisabled;
}

- (instancetype)init {
    _undoStack = [NSMutableArray array];
    _redoStack = [NSMutableArray array];
    _groupsByEvent = YES;
    return self;
}

- (void)_post:(NSNotificationName)name {
    [NSNotificationCenter.defaultCenter postNotificationName:name object:self];
}

- (void)_refuse:(SEL)selector because:(NSString *)problem {
    [NSException raise:NSInternalInconsistencyException
                format:@"%s: NSUndoManager %p is in invalid state, %@", sel_getName(selector), self, problem];
}

- (void)registerUndoWithTarget:(id)target selector:(SEL)selector object:(id)argument {
    [self registerUndoWithTarget:target handler:^(id receiver) { sendAndIgnoreResult(receiver, selector, argument); }];
}

- (void)registerUndoWithTarget:(id)target handler:(void (^)(id target))handler {
    if (_timesDisabled) return;
    [self _openEventGroupIfDue];
    if (!_openGroup) [self _refuse:_cmd because:@"must begin a group before registering undo"];
    _MOBJCUndoAction *action = [_MOBJCUndoAction new];
    action.target = target;
    action.handler = handler;
    [_openGroup.actions addObject:action];
    if (!_undoing && !_redoing) [_redoStack removeAllObjects];
}

- (id)prepareWithInvocationTarget:(id)target {
    NSUndoManagerProxy *proxy = [NSUndoManagerProxy alloc];
    proxy->_manager = self;
    proxy->_target = target;
    return proxy;
}

- (BOOL)isUndoRegistrationEnabled { return _timesDisabled == 0; }
- (void)disableUndoRegistration { _timesDisabled++; }

- (void)enableUndoRegistration {
    if (!_timesDisabled) [self _refuse:_cmd because:@"enableUndoRegistration called with no matching disable"];
    _timesDisabled--;
}

- (void)_beginGroup {
    if (_groupingLevel++ == 0) {
        _openGroup = [_MOBJCUndoGroup new];
        _openGroup.actions = [NSMutableArray array];
    }
    [self _post:NSUndoManagerDidOpenUndoGroupNotification];
}

- (void)_openEventGroupIfDue {
    if (!_groupsByEvent || _openGroup) return;
    [self _beginGroup];
    __weak NSUndoManager *weakSelf = self;
    __weak _MOBJCUndoGroup *group = _openGroup;
    [NSRunLoop.currentRunLoop performBlock:^{ [weakSelf _closeEventGroup:group]; }];
}

- (void)_closeEventGroup:(_MOBJCUndoGroup *)group {
    if (group == _openGroup && _groupingLevel == 1) [self endUndoGrouping];
}

- (void)beginUndoGrouping {
    [self _openEventGroupIfDue];
    [self _beginGroup];
}

- (void)endUndoGrouping {
    if (!_openGroup) [self _refuse:_cmd because:@"endUndoGrouping called with no matching begin"];
    [self _post:NSUndoManagerWillCloseUndoGroupNotification];
    if (--_groupingLevel == 0) {
        if (_openGroup.actions.count) [_undoing ? _redoStack : _undoStack addObject:_openGroup];
        _openGroup = nil;
        [self _dropExcessLevels];
    }
    [self _post:NSUndoManagerDidCloseUndoGroupNotification];
}

- (void)setLevelsOfUndo:(NSUInteger)levels {
    _levelsOfUndo = levels;
    [self _dropExcessLevels];
}

- (void)_dropExcessLevels {
    for (NSMutableArray *stack in @[ _undoStack, _redoStack ]) {
        while (_levelsOfUndo && stack.count > _levelsOfUndo) [stack removeObjectAtIndex:0];
    }
}

- (NSUInteger)undoCount { return _undoStack.count + (!_undoing && _openGroup.actions.count); }
- (NSUInteger)redoCount { return _redoStack.count; }
- (BOOL)canUndo { return self.undoCount > 0; }
- (BOOL)canRedo { return self.redoCount > 0; }

/// Takes the top group off `stack` and performs it, with `*state` set meanwhile.
- (void)_performTopOf:(NSMutableArray<_MOBJCUndoGroup *> *)stack setting:(BOOL *)state {
    _MOBJCUndoGroup *group = stack.lastObject;
    [stack removeLastObject];
    *state = YES;
    [self _beginGroup];
    _openGroup.name = group.name;
    @try {
        for (_MOBJCUndoAction *action in group.actions.reverseObjectEnumerator) action.handler(action.target);
    } @finally {
        if (_openGroup) [self endUndoGrouping];
        *state = NO;
    }
}

- (void)undo {
    if (_groupsByEvent && !_undoing && !_redoing) [self _closeEventGroup:_openGroup];
    if (_openGroup) [self _refuse:_cmd because:@"undo was called with too many nested undo groups"];
    if (!self.canUndo) return;
    [self _post:NSUndoManagerWillUndoChangeNotification];
    [self _performTopOf:_undoStack setting:&_undoing];
    [self _post:NSUndoManagerDidUndoChangeNotification];
}

- (void)redo {
    if (_undoing) [self _refuse:_cmd because:@"do not invoke this method while undoing"];
    if (!self.canRedo) return;
    [self _post:NSUndoManagerWillRedoChangeNotification];
    [self _performTopOf:_redoStack setting:&_redoing];
    [self _post:NSUndoManagerDidRedoChangeNotification];
}

- (void)removeAllActions {
    [_undoStack removeAllObjects];
    [_redoStack removeAllObjects];
    _openGroup = nil;
    _groupingLevel = _timesDisabled = 0;
}

- (void)removeAllActionsWithTarget:(id)target {
    NSPredicate *isForOther = [NSPredicate predicateWithBlock:^BOOL(_MOBJCUndoAction *action, NSDictionary *bindings) {
        return action.target != target;
    }];
    [_openGroup.actions filterUsingPredicate:isForOther];
    for (NSMutableArray *stack in @[ _undoStack, _redoStack ]) {
        for (_MOBJCUndoGroup *group in stack) [group.actions filterUsingPredicate:isForOther];
        [stack filterUsingPredicate:[NSPredicate predicateWithFormat:@"actions.@count > 0"]];
    }
}

- (void)setActionName:(NSString *)name {
    if (!_timesDisabled) [self _openEventGroupIfDue];
    (_openGroup ?: _undoStack.lastObject).name = name;
}

- (NSString *)undoActionName { return ((_undoing ? nil : _openGroup) ?: _undoStack.lastObject).name ?: @""; }
- (NSString *)redoActionName { return _redoStack.lastObject.name ?: @""; }
- (NSString *)undoMenuItemTitle { return [self undoMenuTitleForUndoActionName:self.undoActionName]; }
- (NSString *)redoMenuItemTitle { return [self redoMenuTitleForUndoActionName:self.redoActionName]; }
- (NSString *)undoMenuTitleForUndoActionName:(NSString *)name { return menuTitle(@"Undo", name); }
- (NSString *)redoMenuTitleForUndoActionName:(NSString *)name { return menuTitle(@"Redo", name); }

@end

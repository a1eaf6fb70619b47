// Locks and conditions. Each locks the address of its name, since `@synchronized` locks the object's own.

static BOOL lockNamed(NSString *__strong *name, _MOBJCLockKind kind, dispatch_time_t deadline, const char *what) {
    // The name is converted only if there will be a wait.
    return _MOBJCLock(name, kind, DISPATCH_TIME_NOW, what, NULL) ||
           _MOBJCLock(name, kind, deadline, what, (*name).UTF8String);
}

static NSString *describeLock(id lock, NSString *details) {
    return [NSString stringWithFormat:@"<%@: %p>{%@name = %@}", [lock class], lock, details, [lock name] ?: @"nil"];
}

@implementation NSLock
- (void)lock { lockNamed(&_name, plainLock, DISPATCH_TIME_FOREVER, "the NSLock"); }
- (BOOL)tryLock { return lockNamed(&_name, plainLock, DISPATCH_TIME_NOW, "the NSLock"); }
- (BOOL)lockBeforeDate:(NSDate *)limit { return lockNamed(&_name, plainLock, deadlineForDate(limit), "the NSLock"); }
- (void)unlock { _MOBJCBreakLock(&_name); }
- (NSString *)description { return describeLock(self, @""); }
- (void)dealloc { _MOBJCBreakLock(&_name); }
@end

@implementation NSRecursiveLock
- (void)lock { lockNamed(&_name, recursiveLock, DISPATCH_TIME_FOREVER, "the NSRecursiveLock"); }
- (BOOL)tryLock { return lockNamed(&_name, recursiveLock, DISPATCH_TIME_NOW, "the NSRecursiveLock"); }
- (BOOL)lockBeforeDate:(NSDate *)limit {
    return lockNamed(&_name, recursiveLock, deadlineForDate(limit), "the NSRecursiveLock");
}
- (void)unlock { _MOBJCUnlock(&_name); }
- (NSString *)description { return describeLock(self, @""); }
- (void)dealloc { _MOBJCBreakLock(&_name); }
@end

@implementation NSCondition {
    char _signal;
}
- (void)lock { lockNamed(&_name, plainLock, DISPATCH_TIME_FOREVER, "the lock of the NSCondition"); }
- (void)unlock { _MOBJCBreakLock(&_name); }
- (void)signal { _MOBJCWake(&_signal, 1); }
- (void)broadcast { wakeAllWaiters(&_signal); }
- (void)wait { [self waitUntilDate:NSDate.distantFuture]; }

- (BOOL)waitUntilDate:(NSDate *)limit {
    dispatch_time_t deadline = deadlineForDate(limit);
    _MOBJCBreakLock(&_name);
    BOOL isSignalled = _MOBJCWait(&_signal, deadline, "a signal of the NSCondition", _name.UTF8String);
    lockNamed(&_name, plainLock, DISPATCH_TIME_FOREVER, "the lock of the NSCondition");
    return isSignalled;
}

- (NSString *)description { return describeLock(self, @""); }
- (void)dealloc { _MOBJCBreakLock(&_name); }
@end

@implementation NSConditionLock
- (instancetype)initWithCondition:(NSInteger)condition {
    _condition = condition;
    return self;
}

- (void)lock { [self lockBeforeDate:NSDate.distantFuture]; }
- (BOOL)tryLock { return [self lockBeforeDate:NSDate.distantPast]; }
- (BOOL)lockBeforeDate:(NSDate *)limit {
    return lockNamed(&_name, plainLock, deadlineForDate(limit), "the NSConditionLock");
}
- (void)lockWhenCondition:(NSInteger)condition { [self lockWhenCondition:condition beforeDate:NSDate.distantFuture]; }
- (BOOL)tryLockWhenCondition:(NSInteger)condition {
    return [self lockWhenCondition:condition beforeDate:NSDate.distantPast];
}

- (BOOL)lockWhenCondition:(NSInteger)condition beforeDate:(NSDate *)limit {
    dispatch_time_t deadline = deadlineForDate(limit);
    while (lockNamed(&_name, plainLock, deadline, "the NSConditionLock")) {
        if (_condition == condition) return YES;
        _MOBJCBreakLock(&_name);
        if (!_MOBJCWait(&_condition, deadline, "another condition of the NSConditionLock", _name.UTF8String)) break;
    }
    return NO;
}

- (void)unlock { _MOBJCBreakLock(&_name); }

- (void)unlockWithCondition:(NSInteger)condition {
    _condition = condition;
    _MOBJCBreakLock(&_name);
    wakeAllWaiters(&_condition);
}

- (NSString *)description { return describeLock(self, [NSString stringWithFormat:@"condition = %ld, ", _condition]); }
- (void)dealloc { _MOBJCBreakLock(&_name); }
@end

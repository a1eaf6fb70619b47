// What all dispatch objects share, and the small ones: once tokens, semaphores and groups.

@class OS_dispatch_queue;

@interface OS_dispatch_object : NSObject <OS_dispatch_object> {
  @public
    void *context;
    dispatch_function_t finalizer;
    OS_dispatch_queue *target;
    NSUInteger suspensions;
    BOOL isInactive;
}
/// Does what a suspension held back.
- (void)proceed;
- (void)retarget:(OS_dispatch_queue *)queue;
@end

@implementation OS_dispatch_object
- (void)proceed {}
- (void)retarget:(OS_dispatch_queue *)queue { target = queue; }

- (void)dealloc {
    if (finalizer && context) dispatch_async_f(target ?: dispatch_get_global_queue(0, 0), context, finalizer);
}
@end

/// Faults for the NULL that would crash a Mac.
static id requireDispatchArgument(id argument, const char *function, const char *what) {
    if (!argument) _MOBJCStop([NSString stringWithFormat:@"null pointer: the %s passed to %s is nil", what, function]);
    return argument;
}

static dispatch_block_t blockCalling(dispatch_function_t function, void *context) {
    return ^{ function(context); };
}

void *dispatch_get_context(dispatch_object_t object) { return ((OS_dispatch_object *)object)->context; }
void dispatch_set_context(dispatch_object_t object, void *context) {
    ((OS_dispatch_object *)object)->context = context;
}

void dispatch_set_finalizer_f(dispatch_object_t object, dispatch_function_t finalizer) {
    ((OS_dispatch_object *)object)->finalizer = finalizer;
}

void dispatch_set_target_queue(dispatch_object_t object, dispatch_queue_t queue) {
    [(OS_dispatch_object *)object retarget:(id)(queue ?: dispatch_get_global_queue(0, 0))];
}

void dispatch_activate(dispatch_object_t handle) {
    OS_dispatch_object *object = requireDispatchArgument(handle, __func__, "object");
    object->isInactive = NO;
    [object proceed];
}

void dispatch_suspend(dispatch_object_t handle) {
    OS_dispatch_object *object = requireDispatchArgument(handle, __func__, "object");
    object->suspensions++;
}

void dispatch_resume(dispatch_object_t handle) {
    OS_dispatch_object *object = requireDispatchArgument(handle, __func__, "object");
    if (object->suspensions) {
        object->suspensions--;
        [object proceed];
    } else if (object->isInactive) {
        dispatch_activate(object);
    } else {
        _MOBJCStop(@"dispatch_resume of an object that is not suspended");
    }
}

dispatch_time_t dispatch_walltime(const struct timespec *when, int64_t delta) {
    if (!when) return dispatch_time(DISPATCH_TIME_NOW, delta);
    return deadlineForDate(
        [NSDate dateWithTimeIntervalSince1970:when->tv_sec + (when->tv_nsec + (double)delta) / NSEC_PER_SEC]);
}

static void performOnce(dispatch_once_t *token, dispatch_block_t block) {
    if (_MOBJCLockOwner(token) == _MOBJCThreadID())
        _MOBJCStop(@"deadlock: dispatch_once was entered again from its own block");
    _MOBJCLock(token, NO, DISPATCH_TIME_FOREVER, "a dispatch_once", NULL);
    @try {
        if (*token != ~0l) block();
        *token = ~0l;
    } @finally {
        _MOBJCUnlock(token);
    }
}

void dispatch_once(dispatch_once_t *token, dispatch_block_t block) {
    if (*token != ~0l) performOnce(token, block);
}

void dispatch_once_f(dispatch_once_t *token, void *context, dispatch_function_t function) {
    if (*token != ~0l) performOnce(token, blockCalling(function, context));
}

@interface OS_dispatch_semaphore : OS_dispatch_object <OS_dispatch_semaphore> {
  @public
    intptr_t value;
}
@end

@implementation OS_dispatch_semaphore
@end

dispatch_semaphore_t dispatch_semaphore_create(intptr_t value) {
    if (value < 0) return nil;
    OS_dispatch_semaphore *semaphore = [OS_dispatch_semaphore new];
    semaphore->value = value;
    return semaphore;
}

/// What a wait that timed out returns: Mach's KERN_OPERATION_TIMED_OUT.
enum { _MOBJCWaitTimedOut = 49 };

intptr_t dispatch_semaphore_wait(dispatch_semaphore_t handle, dispatch_time_t timeout) {
    OS_dispatch_semaphore *semaphore = requireDispatchArgument(handle, __func__, "semaphore");
    if (semaphore->value > 0) {
        semaphore->value--;
        return 0;
    }
    return _MOBJCWait(&semaphore->value, timeout, "a semaphore to be signalled", NULL) ? 0 : _MOBJCWaitTimedOut;
}

intptr_t dispatch_semaphore_signal(dispatch_semaphore_t handle) {
    OS_dispatch_semaphore *semaphore = requireDispatchArgument(handle, __func__, "semaphore");
    // A waiter is handed the signal directly, so that no latecomer can take it.
    if (_MOBJCWake(&semaphore->value, 1)) return 1;
    semaphore->value++;
    return 0;
}

@interface OS_dispatch_group : OS_dispatch_object <OS_dispatch_group> {
  @public
    NSUInteger entries;
    NSMutableArray<dispatch_block_t> *notifications;
}
@end

@implementation OS_dispatch_group
@end

dispatch_group_t dispatch_group_create(void) { return [OS_dispatch_group new]; }

void dispatch_group_enter(dispatch_group_t handle) {
    OS_dispatch_group *group = requireDispatchArgument(handle, __func__, "group");
    // Like Apple's, a group keeps itself alive while it has entries.
    if (group->entries++ == 0) dispatch_retain(group);
}

void dispatch_group_leave(dispatch_group_t handle) {
    OS_dispatch_group *group = requireDispatchArgument(handle, __func__, "group");
    if (group->entries == 0) _MOBJCStop(@"dispatch_group_leave without a matching dispatch_group_enter");
    if (--group->entries > 0) return;
    NSArray<dispatch_block_t> *notifications = group->notifications;
    group->notifications = nil;
    for (dispatch_block_t submit in notifications) submit();
    wakeAllWaiters(&group->entries);
    dispatch_release(group);
}

void dispatch_group_async(dispatch_group_t group, dispatch_queue_t queue, dispatch_block_t block) {
    dispatch_group_enter(group);
    submitWork(queue, block, NO, group, __func__);
}

void dispatch_group_async_f(dispatch_group_t group, dispatch_queue_t queue, void *context, dispatch_function_t work) {
    dispatch_group_async(group, queue, blockCalling(work, context));
}

void dispatch_group_notify(dispatch_group_t handle, dispatch_queue_t queue, dispatch_block_t block) {
    OS_dispatch_group *group = requireDispatchArgument(handle, __func__, "group");
    requireDispatchArgument(queue, __func__, "queue");
    requireDispatchArgument(block, __func__, "block");
    if (group->entries == 0) return dispatch_async(queue, block);
    if (!group->notifications) group->notifications = [NSMutableArray new];
    [group->notifications addObject:^{ dispatch_async(queue, block); }];
}

void dispatch_group_notify_f(dispatch_group_t group, dispatch_queue_t queue, void *context, dispatch_function_t work) {
    dispatch_group_notify(group, queue, blockCalling(work, context));
}

intptr_t dispatch_group_wait(dispatch_group_t handle, dispatch_time_t timeout) {
    OS_dispatch_group *group = requireDispatchArgument(handle, __func__, "group");
    BOOL isDone = group->entries == 0 || _MOBJCWait(&group->entries, timeout, "a dispatch group to empty", NULL);
    return isDone ? 0 : _MOBJCWaitTimedOut;
}

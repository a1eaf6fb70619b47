// Counting semaphores.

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
enum { waitTimedOut = 49 };

intptr_t dispatch_semaphore_wait(dispatch_semaphore_t handle, dispatch_time_t timeout) {
    OS_dispatch_semaphore *semaphore = requireDispatchArgument(handle, __func__, "semaphore");
    if (semaphore->value > 0) {
        semaphore->value--;
        return 0;
    }
    return _MOBJCWait(&semaphore->value, timeout, "a semaphore to be signalled", NULL) ? 0 : waitTimedOut;
}

intptr_t dispatch_semaphore_signal(dispatch_semaphore_t handle) {
    OS_dispatch_semaphore *semaphore = requireDispatchArgument(handle, __func__, "semaphore");
    // A waiter is handed the signal directly, so that no latecomer can take it.
    if (_MOBJCWake(&semaphore->value, 1)) return 1;
    semaphore->value++;
    return 0;
}

// Groups, which count unfinished work and tell when there is none.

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
    submitWork(queue, block, ordinaryWork, group, __func__);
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
    return isDone ? 0 : waitTimedOut;
}

// Blocks from dispatch_block_create, which can be cancelled and waited for.

@interface _MOBJCBlockState : NSObject {
  @public
    /// Has one entry until the block has run.
    dispatch_group_t group;
    BOOL isBarrier, isCancelled, hasRun;
}
@end

@implementation _MOBJCBlockState
- (void)dealloc {
    if (!hasRun) dispatch_group_leave(group);
}
@end

static char blockStateKey;
/// Spares all other programs a look at each block that they submit.
static BOOL barrierBlocksExist;

static BOOL isBarrierBlock(dispatch_block_t block) {
    _MOBJCBlockState *state = objc_getAssociatedObject(block, &blockStateKey);
    return state && state->isBarrier;
}

static _MOBJCBlockState *stateOfDispatchBlock(dispatch_block_t block, const char *function) {
    _MOBJCBlockState *state =
        objc_getAssociatedObject(requireDispatchArgument(block, function, "block"), &blockStateKey);
    if (!state) _MOBJCStop([NSString stringWithFormat:@"%s needs a block from dispatch_block_create", function]);
    return state;
}

dispatch_block_t dispatch_block_create(dispatch_block_flags_t flags, dispatch_block_t block) {
    _MOBJCBlockState *state = [_MOBJCBlockState new];
    dispatch_group_enter(state->group = dispatch_group_create());
    if (flags & DISPATCH_BLOCK_BARRIER) barrierBlocksExist = state->isBarrier = YES;
    dispatch_block_t wrapper = ^{
        if (!state->isCancelled) block();
        if (state->hasRun) return;
        state->hasRun = YES;
        dispatch_group_leave(state->group);
    };
    objc_setAssociatedObject(wrapper, &blockStateKey, state, OBJC_ASSOCIATION_RETAIN);
    return wrapper;
}

dispatch_block_t dispatch_block_create_with_qos_class(dispatch_block_flags_t flags, qos_class_t qos, int priority,
                                                      dispatch_block_t block) {
    return dispatch_block_create(flags, block);
}

void dispatch_block_perform(dispatch_block_flags_t flags, dispatch_block_t block) { block(); }
void dispatch_block_cancel(dispatch_block_t block) { stateOfDispatchBlock(block, __func__)->isCancelled = YES; }
intptr_t dispatch_block_testcancel(dispatch_block_t block) {
    return stateOfDispatchBlock(block, __func__)->isCancelled;
}

intptr_t dispatch_block_wait(dispatch_block_t block, dispatch_time_t timeout) {
    return dispatch_group_wait(stateOfDispatchBlock(block, __func__)->group, timeout);
}

void dispatch_block_notify(dispatch_block_t block, dispatch_queue_t queue, dispatch_block_t notification) {
    dispatch_group_notify(stateOfDispatchBlock(block, __func__)->group, queue, notification);
}

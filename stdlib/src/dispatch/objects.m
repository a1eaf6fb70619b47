// What all dispatch objects share: a context, a target queue and suspension.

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

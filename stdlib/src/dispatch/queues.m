// Queues: making them, and what they know about themselves. `work.m` moves work through them.

@class OS_dispatch_queue, _MOBJCWorkItem;

@interface OS_dispatch_queue_attr : OS_dispatch_object <OS_dispatch_queue_attr> {
  @public
    BOOL isConcurrent;
    qos_class_t qos;
    int priority;
}
@end

@implementation OS_dispatch_queue_attr
@end

static OS_dispatch_queue_attr *copyOfQueueAttributes(dispatch_queue_attr_t handle) {
    OS_dispatch_queue_attr *original = (id)handle, *copy = [OS_dispatch_queue_attr new];
    if (original) {
        copy->isConcurrent = original->isConcurrent;
        copy->isInactive = original->isInactive;
        copy->qos = original->qos;
        copy->priority = original->priority;
    }
    return copy;
}

dispatch_queue_attr_t _dispatch_queue_attr_concurrent(void) {
    static OS_dispatch_queue_attr *concurrent;
    if (!concurrent) {
        concurrent = [OS_dispatch_queue_attr new];
        concurrent->isConcurrent = YES;
    }
    return concurrent;
}

dispatch_queue_attr_t dispatch_queue_attr_make_initially_inactive(dispatch_queue_attr_t attr) {
    OS_dispatch_queue_attr *copy = copyOfQueueAttributes(attr);
    copy->isInactive = YES;
    return copy;
}

dispatch_queue_attr_t dispatch_queue_attr_make_with_qos_class(dispatch_queue_attr_t attr, qos_class_t qos,
                                                              int priority) {
    OS_dispatch_queue_attr *copy = copyOfQueueAttributes(attr);
    copy->qos = qos;
    copy->priority = priority;
    return copy;
}

// Every piece of work gets a pool of its own, which each frequency allows.
dispatch_queue_attr_t dispatch_queue_attr_make_with_autorelease_frequency(dispatch_queue_attr_t attr,
                                                                          dispatch_autorelease_frequency_t frequency) {
    return attr;
}

@interface _MOBJCQueueSpecific : NSObject {
  @public
    void *value;
    dispatch_function_t destructor;
}
@end

@implementation _MOBJCQueueSpecific
- (void)dealloc {
    if (destructor) dispatch_async_f(dispatch_get_global_queue(0, 0), value, destructor);
}
@end

/// Only the main queue and the global ones have no target.
@interface OS_dispatch_queue : OS_dispatch_object <OS_dispatch_queue> {
  @public
    char *label;
    BOOL isConcurrent;
    qos_class_t qos;
    int priority;
    NSMutableDictionary<NSNumber *, _MOBJCQueueSpecific *> *specifics;
    /// The items that wait for admission.
    _MOBJCWorkItem *first;
    __unsafe_unretained _MOBJCWorkItem *last;
    /// How many items it has admitted that have not finished, and whether one must be alone.
    NSUInteger admitted;
    BOOL isExclusive;
    /// Replaces `target` once nothing is admitted, so that every item leaves by the way it came.
    OS_dispatch_queue *nextTarget;
}
@end

@implementation OS_dispatch_queue
- (void)proceed { admitWork(self); }

- (void)retarget:(OS_dispatch_queue *)queue {
    if (!target) return;
    for (OS_dispatch_queue *above = queue; above; above = above->nextTarget ?: above->target) {
        if (above == self) _MOBJCStop(@"dispatch_set_target_queue would make a queue its own target");
    }
    nextTarget = queue;
    admitWork(self);
}

- (NSString *)description { return [NSString stringWithFormat:@"<%@: %s>", self.class, label]; }
- (void)dealloc { free(label); }
@end

@interface OS_dispatch_queue_serial : OS_dispatch_queue
@end
@interface OS_dispatch_queue_concurrent : OS_dispatch_queue
@end
@interface OS_dispatch_queue_main : OS_dispatch_queue_serial
@end
@interface OS_dispatch_queue_global : OS_dispatch_queue
@end

static OS_dispatch_queue *makeQueue(Class kind, const char *label, qos_class_t qos) {
    OS_dispatch_queue *queue = [kind new];
    queue->label = strdup(label ?: "");
    queue->isConcurrent = ![queue isKindOfClass:OS_dispatch_queue_serial.class];
    queue->qos = qos;
    return queue;
}

static OS_dispatch_queue *mainDispatchQueue;

dispatch_queue_t dispatch_get_main_queue(void) {
    if (!mainDispatchQueue) {
        mainDispatchQueue =
            makeQueue(OS_dispatch_queue_main.class, "com.apple.main-thread", QOS_CLASS_USER_INTERACTIVE);
    }
    return mainDispatchQueue;
}

dispatch_queue_t dispatch_get_global_queue(intptr_t identifier, uintptr_t flags) {
    static const struct { intptr_t priority; qos_class_t qos; const char *label; } kinds[] = {
        {DISPATCH_QUEUE_PRIORITY_DEFAULT, QOS_CLASS_DEFAULT, "com.apple.root.default-qos"},
        {DISPATCH_QUEUE_PRIORITY_HIGH, QOS_CLASS_USER_INITIATED, "com.apple.root.user-initiated-qos"},
        {DISPATCH_QUEUE_PRIORITY_LOW, QOS_CLASS_UTILITY, "com.apple.root.utility-qos"},
        {DISPATCH_QUEUE_PRIORITY_BACKGROUND, QOS_CLASS_BACKGROUND, "com.apple.root.background-qos"},
        {QOS_CLASS_USER_INTERACTIVE, QOS_CLASS_USER_INTERACTIVE, "com.apple.root.user-interactive-qos"},
    };
    enum { kindCount = sizeof kinds / sizeof *kinds };
    static OS_dispatch_queue *queues[kindCount];
    for (int i = 0; i < kindCount; i++) {
        if (identifier != kinds[i].priority && identifier != kinds[i].qos) continue;
        if (!queues[i]) queues[i] = makeQueue(OS_dispatch_queue_global.class, kinds[i].label, kinds[i].qos);
        return queues[i];
    }
    return nil;
}

dispatch_queue_t dispatch_get_current_queue(void) {
    _MOBJCThreadState *state = currentThreadState();
    if (state->item) return state->item->queue;
    return state->identifier == mainThreadID ? dispatch_get_main_queue() : dispatch_get_global_queue(0, 0);
}

dispatch_queue_t dispatch_queue_create_with_target(const char *label, dispatch_queue_attr_t attr,
                                                   dispatch_queue_t target) {
    OS_dispatch_queue_attr *wanted = copyOfQueueAttributes(attr);
    Class kind = wanted->isConcurrent ? OS_dispatch_queue_concurrent.class : OS_dispatch_queue_serial.class;
    OS_dispatch_queue *queue = makeQueue(kind, label, wanted->qos);
    queue->isInactive = wanted->isInactive;
    queue->priority = wanted->priority;
    queue->target = (id)(target ?: dispatch_get_global_queue(wanted->qos, 0) ?: dispatch_get_global_queue(0, 0));
    return queue;
}

dispatch_queue_t dispatch_queue_create(const char *label, dispatch_queue_attr_t attr) {
    return dispatch_queue_create_with_target(label, attr, nil);
}

const char *dispatch_queue_get_label(dispatch_queue_t queue) {
    return ((OS_dispatch_queue *)(queue ?: dispatch_get_current_queue()))->label;
}

qos_class_t dispatch_queue_get_qos_class(dispatch_queue_t handle, int *priority) {
    OS_dispatch_queue *queue = requireDispatchArgument(handle, __func__, "queue");
    if (priority) *priority = queue->priority;
    return queue->qos;
}

qos_class_t qos_class_self(void) {
    if (_MOBJCThreadID() == mainThreadID) return QOS_CLASS_USER_INTERACTIVE;
    OS_dispatch_queue *queue = (id)dispatch_get_current_queue();
    while (queue->qos == QOS_CLASS_UNSPECIFIED) queue = queue->target;
    return queue->qos;
}

void dispatch_queue_set_specific(dispatch_queue_t handle, const void *key, void *context,
                                 dispatch_function_t destructor) {
    OS_dispatch_queue *queue = requireDispatchArgument(handle, __func__, "queue");
    _MOBJCQueueSpecific *specific = context ? [_MOBJCQueueSpecific new] : nil;
    if (specific) {
        specific->value = context;
        specific->destructor = destructor;
    }
    if (!queue->specifics) queue->specifics = [NSMutableDictionary new];
    queue->specifics[@((uintptr_t)key)] = specific;
}

void *dispatch_queue_get_specific(dispatch_queue_t handle, const void *key) {
    OS_dispatch_queue *queue = requireDispatchArgument(handle, __func__, "queue");
    _MOBJCQueueSpecific *specific = queue->specifics[@((uintptr_t)key)];
    return specific ? specific->value : NULL;
}

void *dispatch_get_specific(const void *key) {
    for (OS_dispatch_queue *queue = (id)dispatch_get_current_queue(); queue; queue = queue->target) {
        void *value = dispatch_queue_get_specific(queue, key);
        if (value) return value;
    }
    return NULL;
}

void dispatch_assert_queue(dispatch_queue_t queue) {
    if (isRunningOnQueue(requireDispatchArgument(queue, __func__, "queue"))) return;
    _MOBJCStop([NSString
        stringWithFormat:@"this code was expected to run on the queue \"%s\"", dispatch_queue_get_label(queue)]);
}

void dispatch_assert_queue_not(dispatch_queue_t queue) {
    if (!isRunningOnQueue(requireDispatchArgument(queue, __func__, "queue"))) return;
    _MOBJCStop([NSString
        stringWithFormat:@"this code was expected not to run on the queue \"%s\"", dispatch_queue_get_label(queue)]);
}

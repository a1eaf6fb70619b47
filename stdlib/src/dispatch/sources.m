// Work that comes later: dispatch_after, timers and data sources.

@class _MOBJCTimeline;

static _MOBJCTimeline *dispatchAlarms;

static void ringDispatchAlarms(void) {
    for (;;) {
        dispatch_block_t action = [dispatchAlarms takeDue];
        if (action) {
            action();
        } else {
            _MOBJCWait(&dispatchAlarms, dispatchAlarms.nextTime, "a timer", NULL);
        }
    }
}

/// Runs `action`, which must not wait, on the one thread that keeps time.
static _MOBJCAppointment scheduleAlarm(dispatch_time_t when, dispatch_block_t action) {
    if (!dispatchAlarms) {
        dispatchAlarms = [_MOBJCTimeline timeline];
        _MOBJCSpawn(^{ ringDispatchAlarms(); });
    }
    if (when < dispatchAlarms.nextTime) _MOBJCWake(&dispatchAlarms, 1);
    return [dispatchAlarms add:[action copy] at:when];
}

void dispatch_after(dispatch_time_t when, dispatch_queue_t queue, dispatch_block_t block) {
    requireDispatchArgument(queue, __func__, "queue");
    requireDispatchArgument(block, __func__, "block");
    if (when <= dispatch_time(DISPATCH_TIME_NOW, 0) &&
        when < (dispatchAlarms ? dispatchAlarms.nextTime : DISPATCH_TIME_FOREVER)) {
        dispatch_async(queue, block);
    } else if (when != DISPATCH_TIME_FOREVER) {
        scheduleAlarm(when, ^{ dispatch_async(queue, block); });
    }
}

void dispatch_after_f(dispatch_time_t when, dispatch_queue_t queue, void *context, dispatch_function_t work) {
    dispatch_after(when, queue, blockCalling(work, context));
}

@interface OS_dispatch_source : OS_dispatch_object <OS_dispatch_source> {
  @public
    dispatch_source_type_t type;
    dispatch_block_t eventHandler, cancelHandler;
    /// What has been merged since the handler last began, and what that run of it sees.
    uintptr_t pending, delivered;
    BOOL isCancelled, isDelivering;
    _MOBJCAppointment alarm;
}
@end

@implementation OS_dispatch_source
- (BOOL)hasDelivery {
    return !suspensions && !isInactive && (isCancelled ? eventHandler || cancelHandler : pending != 0);
}

- (void)proceed {
    if (isDelivering || !self.hasDelivery) return;
    isDelivering = YES;
    dispatch_async(target, ^{
        if (self.hasDelivery) [self deliver];
        self->isDelivering = NO;
        [self proceed];
    });
}

- (void)deliver {
    dispatch_block_t handler = isCancelled ? cancelHandler : eventHandler;
    if (isCancelled) eventHandler = cancelHandler = nil;
    delivered = pending;
    pending = 0;
    if (handler) handler();
}

- (void)fireAt:(dispatch_time_t)when every:(uint64_t)interval {
    [dispatchAlarms cancel:alarm];
    if (when == DISPATCH_TIME_FOREVER || isCancelled) return;
    // A timer that nobody holds stops, as on a Mac.
    __weak OS_dispatch_source *weakSelf = self;
    alarm = scheduleAlarm(when, ^{
        OS_dispatch_source *source = weakSelf;
        if (!source) return;
        uint64_t firings = 1 + (dispatch_time(DISPATCH_TIME_NOW, 0) - when) / interval;
        source->pending += firings;
        if (interval < INT64_MAX) [source fireAt:dispatch_time(when, firings * interval) every:interval];
        [source proceed];
    });
}
@end

dispatch_source_t dispatch_source_create(dispatch_source_type_t type, uintptr_t handle, uintptr_t mask,
                                         dispatch_queue_t queue) {
    OS_dispatch_source *source = [OS_dispatch_source new];
    source->type = type;
    source->isInactive = YES;
    dispatch_set_target_queue(source, queue);
    return source;
}

void dispatch_source_set_timer(dispatch_source_t handle, dispatch_time_t start, uint64_t interval, uint64_t leeway) {
    OS_dispatch_source *source = requireDispatchArgument(handle, __func__, "source");
    source->pending = 0;
    [source fireAt:dispatch_time(start, 0) every:MAX(interval, 100 * NSEC_PER_USEC)];
}

void dispatch_source_set_event_handler(dispatch_source_t source, dispatch_block_t handler) {
    ((OS_dispatch_source *)source)->eventHandler = handler;
}

void dispatch_source_set_cancel_handler(dispatch_source_t source, dispatch_block_t handler) {
    ((OS_dispatch_source *)source)->cancelHandler = handler;
}

static dispatch_block_t sourceHandlerCalling(dispatch_function_t function,
                                             __unsafe_unretained dispatch_source_t source) {
    if (!function) return nil;
    return ^{ function(dispatch_get_context(source)); };
}

void dispatch_source_set_event_handler_f(dispatch_source_t source, dispatch_function_t handler) {
    dispatch_source_set_event_handler(source, sourceHandlerCalling(handler, source));
}

void dispatch_source_set_cancel_handler_f(dispatch_source_t source, dispatch_function_t handler) {
    dispatch_source_set_cancel_handler(source, sourceHandlerCalling(handler, source));
}

void dispatch_source_merge_data(dispatch_source_t handle, uintptr_t value) {
    OS_dispatch_source *source = requireDispatchArgument(handle, __func__, "source");
    if (source->type == DISPATCH_SOURCE_TYPE_DATA_ADD) value += source->pending;
    if (source->type == DISPATCH_SOURCE_TYPE_DATA_OR) value |= source->pending;
    source->pending = value;
    [source proceed];
}

uintptr_t dispatch_source_get_data(dispatch_source_t source) { return ((OS_dispatch_source *)source)->delivered; }
intptr_t dispatch_source_testcancel(dispatch_source_t source) { return ((OS_dispatch_source *)source)->isCancelled; }

void dispatch_source_cancel(dispatch_source_t handle) {
    OS_dispatch_source *source = requireDispatchArgument(handle, __func__, "source");
    source->isCancelled = YES;
    [dispatchAlarms cancel:source->alarm];
    [source proceed];
}

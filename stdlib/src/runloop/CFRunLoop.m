// Run loops from C. A CFRunLoopRef is the NSRunLoop itself.

const CFRunLoopMode kCFRunLoopDefaultMode = (__bridge CFStringRef)@"kCFRunLoopDefaultMode";
const CFRunLoopMode kCFRunLoopCommonModes = (__bridge CFStringRef)@"kCFRunLoopCommonModes";

static _MOBJCRunLoopMode *modeOfCFRunLoop(CFRunLoopRef loop, CFRunLoopMode mode) {
    return [(__bridge NSRunLoop *)loop _mode:(__bridge NSString *)mode];
}

CFRunLoopRef CFRunLoopGetCurrent(void) { return [NSRunLoop.currentRunLoop getCFRunLoop]; }
CFRunLoopRef CFRunLoopGetMain(void) { return [NSRunLoop.mainRunLoop getCFRunLoop]; }
CFRunLoopMode CFRunLoopCopyCurrentMode(CFRunLoopRef loop) {
    return CFBridgingRetain([(__bridge NSRunLoop *)loop currentMode]);
}
void CFRunLoopAddCommonMode(CFRunLoopRef loop, CFRunLoopMode mode) {
    [((__bridge NSRunLoop *)loop)->_commonModes addObject:(__bridge id)mode];
}

void CFRunLoopWakeUp(CFRunLoopRef loop) {
    ((__bridge NSRunLoop *)loop)->_skipsWait = YES;
    [(__bridge NSRunLoop *)loop _wake];
}

void CFRunLoopRun(void) { CFRunLoopRunInMode(kCFRunLoopDefaultMode, INFINITY, false); }

CFRunLoopRunResult CFRunLoopRunInMode(CFRunLoopMode mode, CFTimeInterval seconds, Boolean returnAfterSourceHandled) {
    NSRunLoop *loop = NSRunLoop.currentRunLoop;
    CFRunLoopRunResult result = [loop _runMode:(__bridge id)mode until:deadlineAfter(seconds)
                            returnsAfterSource:returnAfterSourceHandled];
    return result == runLoopHadNoInput ? kCFRunLoopRunFinished : result;
}

void CFRunLoopStop(CFRunLoopRef loop) {
    ((__bridge NSRunLoop *)loop)->_isStopped = YES;
    [(__bridge NSRunLoop *)loop _wake];
}

void CFRunLoopPerformBlock(CFRunLoopRef loop, CFTypeRef modeOrModes, void (^block)(void)) {
    id modes = (__bridge id)modeOrModes;
    [(__bridge NSRunLoop *)loop performInModes:[modes isKindOfClass:NSArray.class] ? modes : @[ modes ] block:block];
}

/// Holds the `info` of a context for as long as a block captures this.
@interface _MOBJCRunLoopInfo : NSObject {
  @public
    CFRunLoopSourceContext context;
}
@end

@implementation _MOBJCRunLoopInfo
- (void)dealloc {
    if (context.release) context.release(context.info);
}
@end

static _MOBJCRunLoopInfo *holdRunLoopInfo(CFRunLoopSourceContext context) {
    _MOBJCRunLoopInfo *holder = [_MOBJCRunLoopInfo new];
    if (context.retain) context.info = (void *)context.retain(context.info);
    holder->context = context;
    return holder;
}

CFRunLoopObserverRef CFRunLoopObserverCreateWithHandler(CFAllocatorRef allocator, CFOptionFlags activities,
                                                        Boolean repeats, CFIndex order,
                                                        void (^handler)(CFRunLoopObserverRef, CFRunLoopActivity)) {
    _MOBJCRunLoopItem *item = [_MOBJCRunLoopItem new];
    CFRunLoopObserverRef observer = (CFRunLoopObserverRef)CFBridgingRetain(item);
    item->action = ^(CFRunLoopActivity activity) { handler(observer, activity); };
    item->activities = activities;
    item->repeats = repeats;
    item->order = order;
    return observer;
}

CFRunLoopObserverRef CFRunLoopObserverCreate(CFAllocatorRef allocator, CFOptionFlags activities, Boolean repeats,
                                             CFIndex order, CFRunLoopObserverCallBack callBack,
                                             CFRunLoopObserverContext *context) {
    CFRunLoopSourceContext wider = {0};
    if (context) {
        wider = (CFRunLoopSourceContext){.info = context->info, .retain = context->retain, .release = context->release};
    }
    _MOBJCRunLoopInfo *holder = holdRunLoopInfo(wider);
    return CFRunLoopObserverCreateWithHandler(allocator, activities, repeats, order,
                                              ^(CFRunLoopObserverRef observer, CFRunLoopActivity activity) {
                                                  callBack(observer, activity, holder->context.info);
                                              });
}

void CFRunLoopAddObserver(CFRunLoopRef loop, CFRunLoopObserverRef observer, CFRunLoopMode mode) {
    CFRunLoopRemoveObserver(loop, observer, mode);
    [modeOfCFRunLoop(loop, mode)->observers addObject:(__bridge id)observer];
}

void CFRunLoopRemoveObserver(CFRunLoopRef loop, CFRunLoopObserverRef observer, CFRunLoopMode mode) {
    [modeOfCFRunLoop(loop, mode)->observers removeObjectIdenticalTo:(__bridge id)observer];
}

void CFRunLoopObserverInvalidate(CFRunLoopObserverRef observer) {
    ((__bridge _MOBJCRunLoopItem *)observer)->action = nil;
}

@interface _MOBJCRunLoopSource : _MOBJCRunLoopItem {
  @public
    _MOBJCRunLoopInfo *holder;
}
@end

@implementation _MOBJCRunLoopSource
@end

CFRunLoopSourceRef CFRunLoopSourceCreate(CFAllocatorRef allocator, CFIndex order, CFRunLoopSourceContext *context) {
    _MOBJCRunLoopSource *source = [_MOBJCRunLoopSource new];
    _MOBJCRunLoopInfo *holder = source->holder = holdRunLoopInfo(*context);
    source->action = ^(CFRunLoopActivity activity) {
        if (holder->context.perform) holder->context.perform(holder->context.info);
    };
    source->repeats = YES;
    source->order = order;
    return (CFRunLoopSourceRef)CFBridgingRetain(source);
}

void CFRunLoopAddSource(CFRunLoopRef loop, CFRunLoopSourceRef handle, CFRunLoopMode mode) {
    _MOBJCRunLoopSource *source = (__bridge id)handle;
    NSMutableArray *sources = modeOfCFRunLoop(loop, mode)->sources;
    if ([sources containsObject:source]) return;
    [sources addObject:source];
    if (source->holder->context.schedule) source->holder->context.schedule(source->holder->context.info, loop, mode);
}

void CFRunLoopRemoveSource(CFRunLoopRef loop, CFRunLoopSourceRef handle, CFRunLoopMode mode) {
    _MOBJCRunLoopSource *source = (__bridge id)handle;
    NSMutableArray *sources = modeOfCFRunLoop(loop, mode)->sources;
    if (![sources containsObject:source]) return;
    [sources removeObject:source];
    if (source->holder->context.cancel) source->holder->context.cancel(source->holder->context.info, loop, mode);
    [(__bridge NSRunLoop *)loop _wake];
}

void CFRunLoopSourceSignal(CFRunLoopSourceRef source) { ((__bridge _MOBJCRunLoopItem *)source)->isSignalled = YES; }
void CFRunLoopSourceInvalidate(CFRunLoopSourceRef source) { ((__bridge _MOBJCRunLoopItem *)source)->action = nil; }

CFRunLoopTimerRef CFRunLoopTimerCreateWithHandler(CFAllocatorRef allocator, CFAbsoluteTime fireDate,
                                                  CFTimeInterval interval, CFOptionFlags flags, CFIndex order,
                                                  void (^handler)(CFRunLoopTimerRef)) {
    NSDate *date = [NSDate dateWithTimeIntervalSinceReferenceDate:fireDate];
    return (CFRunLoopTimerRef)CFBridgingRetain(
        [[NSTimer alloc] initWithFireDate:date interval:interval repeats:interval > 0
                                    block:^(NSTimer *timer) { handler((__bridge CFRunLoopTimerRef)timer); }]);
}

void CFRunLoopAddTimer(CFRunLoopRef loop, CFRunLoopTimerRef timer, CFRunLoopMode mode) {
    [(__bridge NSRunLoop *)loop addTimer:(__bridge id)timer forMode:(__bridge id)mode];
}

void CFRunLoopRemoveTimer(CFRunLoopRef loop, CFRunLoopTimerRef timer, CFRunLoopMode mode) {
    [(__bridge NSTimer *)timer _leaveTimeline:modeOfCFRunLoop(loop, mode)->timers];
}

void CFRunLoopTimerInvalidate(CFRunLoopTimerRef timer) { [(__bridge NSTimer *)timer invalidate]; }

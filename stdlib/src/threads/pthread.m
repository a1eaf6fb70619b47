// POSIX threads and their keys. A pthread_t is the address of the thread's state.

enum { defaultStackSize = 512 * 1024 };

int pthread_create(pthread_t *thread, const pthread_attr_t *attributes, void *(*body)(void *), void *argument) {
    _MOBJCThreadState *state = startThread(^{
        void *result = body(argument);
        currentThreadState()->result = result;
    });
    state->isJoinable = !attributes || attributes->__detachState != PTHREAD_CREATE_DETACHED;
    *thread = (__bridge pthread_t)state;
    return 0;
}

int pthread_join(pthread_t thread, void **result) {
    _MOBJCThreadState *state = (__bridge id)thread;
    if (!state) return ESRCH;
    if (state == currentThreadState()) return EDEADLK;
    if (!state->isJoinable) return EINVAL;
    if (!state->hasEnded) _MOBJCWait(&state->hasEnded, DISPATCH_TIME_FOREVER, "a thread to end, in pthread_join", NULL);
    if (result) *result = state->result;
    return pthread_detach(thread);
}

int pthread_detach(pthread_t thread) {
    _MOBJCThreadState *state = (__bridge id)thread;
    if (!state) return ESRCH;
    if (!state->isJoinable) return EINVAL;
    state->isJoinable = NO;
    if (state->hasEnded) [threadStates removeObjectForKey:@(state->identifier)];
    return 0;
}

void pthread_exit(void *result) { exitThread(result); }
pthread_t pthread_self(void) { return (__bridge pthread_t)currentThreadState(); }
int pthread_equal(pthread_t a, pthread_t b) { return a == b; }
int pthread_main_np(void) { return _MOBJCThreadID() == mainThreadID; }
mach_port_t pthread_mach_thread_np(pthread_t thread) {
    return (mach_port_t)((__bridge _MOBJCThreadState *)thread)->identifier;
}
void pthread_yield_np(void) { _MOBJCYield(); }

int sched_yield(void) {
    _MOBJCYield();
    return 0;
}

int pthread_threadid_np(pthread_t thread, uint64_t *identifier) {
    if (!identifier) return EINVAL;
    *identifier = pthread_mach_thread_np(thread ?: pthread_self());
    return 0;
}

int pthread_setname_np(const char *name) {
    NSThread.currentThread.name = @(name);
    return 0;
}

int pthread_getname_np(pthread_t thread, char *name, size_t size) {
    strlcpy(name, ((__bridge _MOBJCThreadState *)thread)->thread.name.UTF8String ?: "", size);
    return 0;
}

int pthread_once(pthread_once_t *once, void (*function)(void)) {
    dispatch_once(&once->__token, ^{ function(); });
    return 0;
}

int pthread_attr_init(pthread_attr_t *attributes) {
    *attributes = (pthread_attr_t){PTHREAD_CREATE_JOINABLE, defaultStackSize};
    return 0;
}

int pthread_attr_destroy(pthread_attr_t *attributes) { return 0; }

int pthread_attr_setdetachstate(pthread_attr_t *attributes, int state) {
    if (state != PTHREAD_CREATE_JOINABLE && state != PTHREAD_CREATE_DETACHED) return EINVAL;
    attributes->__detachState = state;
    return 0;
}

int pthread_attr_getdetachstate(const pthread_attr_t *attributes, int *state) {
    *state = (int)attributes->__detachState;
    return 0;
}

int pthread_attr_setstacksize(pthread_attr_t *attributes, size_t size) {
    attributes->__stackSize = size;
    return 0;
}

int pthread_attr_getstacksize(const pthread_attr_t *attributes, size_t *size) {
    *size = attributes->__stackSize;
    return 0;
}

/// The address of each live key's destructor, or 0.
static NSMutableDictionary<NSNumber *, NSNumber *> *threadKeys;

int pthread_key_create(pthread_key_t *key, void (*destructor)(void *)) {
    static pthread_key_t latest;
    if (!threadKeys) threadKeys = [NSMutableDictionary new];
    *key = ++latest;
    threadKeys[@(*key)] = @((uintptr_t)destructor);
    return 0;
}

int pthread_key_delete(pthread_key_t key) {
    if (!threadKeys[@(key)]) return EINVAL;
    threadKeys[@(key)] = nil;
    return 0;
}

int pthread_setspecific(pthread_key_t key, const void *value) {
    if (!threadKeys[@(key)]) return EINVAL;
    _MOBJCThreadState *state = currentThreadState();
    if (!state->specifics) state->specifics = [NSMutableDictionary new];
    state->specifics[@(key)] = value ? @((uintptr_t)value) : nil;
    return 0;
}

void *pthread_getspecific(pthread_key_t key) {
    return (void *)currentThreadState()->specifics[@(key)].unsignedLongValue;
}

/// A destructor may set values again, so POSIX asks for a few rounds.
enum { destructorRounds = 4 };

static void destroyThreadSpecifics(_MOBJCThreadState *state) {
    for (int round = 0; round < destructorRounds && state->specifics.count; round++) {
        for (NSNumber *key in state->specifics.allKeys) {
            void *value = (void *)state->specifics[key].unsignedLongValue;
            void (*destructor)(void *) = (void (*)(void *))threadKeys[key].unsignedLongValue;
            state->specifics[key] = nil;
            if (destructor && value) destructor(value);
        }
    }
}

// The locks of C: mutexes, conditions, read-write locks and unfair locks.

static BOOL holdsLock(const void *key) { return _MOBJCLockOwner(key) == _MOBJCThreadID(); }

int pthread_mutexattr_init(pthread_mutexattr_t *attributes) {
    return pthread_mutexattr_settype(attributes, PTHREAD_MUTEX_DEFAULT);
}
int pthread_mutexattr_destroy(pthread_mutexattr_t *attributes) { return 0; }

int pthread_mutexattr_settype(pthread_mutexattr_t *attributes, int type) {
    if (type < PTHREAD_MUTEX_NORMAL || type > PTHREAD_MUTEX_RECURSIVE) return EINVAL;
    attributes->__type = type;
    return 0;
}

int pthread_mutexattr_gettype(const pthread_mutexattr_t *attributes, int *type) {
    *type = (int)attributes->__type;
    return 0;
}

int pthread_mutex_init(pthread_mutex_t *mutex, const pthread_mutexattr_t *attributes) {
    mutex->__type = attributes ? attributes->__type : PTHREAD_MUTEX_DEFAULT;
    _MOBJCBreakLock(mutex);
    return 0;
}

int pthread_mutex_destroy(pthread_mutex_t *mutex) { return _MOBJCLockOwner(mutex) ? EBUSY : 0; }

static _MOBJCLockKind kindOfMutex(pthread_mutex_t *mutex) {
    return mutex->__type == PTHREAD_MUTEX_RECURSIVE ? recursiveLock : plainLock;
}

int pthread_mutex_lock(pthread_mutex_t *mutex) {
    if (mutex->__type == PTHREAD_MUTEX_ERRORCHECK && holdsLock(mutex)) return EDEADLK;
    _MOBJCLock(mutex, kindOfMutex(mutex), DISPATCH_TIME_FOREVER, "a mutex", NULL);
    return 0;
}

int pthread_mutex_trylock(pthread_mutex_t *mutex) {
    return _MOBJCLock(mutex, kindOfMutex(mutex), DISPATCH_TIME_NOW, "a mutex", NULL) ? 0 : EBUSY;
}

int pthread_mutex_unlock(pthread_mutex_t *mutex) {
    if (_MOBJCUnlock(mutex)) return 0;
    if (mutex->__type != PTHREAD_MUTEX_NORMAL) return EPERM;
    _MOBJCBreakLock(mutex);
    return 0;
}

int pthread_cond_init(pthread_cond_t *condition, const pthread_condattr_t *attributes) {
    *condition = (pthread_cond_t)PTHREAD_COND_INITIALIZER;
    return 0;
}

int pthread_cond_destroy(pthread_cond_t *condition) { return 0; }

static int waitForCondition(pthread_cond_t *condition, pthread_mutex_t *mutex, dispatch_time_t deadline) {
    int error = pthread_mutex_unlock(mutex);
    if (error) return error;
    BOOL isSignalled = _MOBJCWait(condition, deadline, "a condition to be signalled", NULL);
    pthread_mutex_lock(mutex);
    return isSignalled ? 0 : ETIMEDOUT;
}

int pthread_cond_wait(pthread_cond_t *condition, pthread_mutex_t *mutex) {
    return waitForCondition(condition, mutex, DISPATCH_TIME_FOREVER);
}

int pthread_cond_timedwait(pthread_cond_t *condition, pthread_mutex_t *mutex, const struct timespec *deadline) {
    return waitForCondition(condition, mutex, dispatch_walltime(deadline, 0));
}

int pthread_cond_timedwait_relative_np(pthread_cond_t *condition, pthread_mutex_t *mutex,
                                       const struct timespec *timeout) {
    return waitForCondition(condition, mutex, deadlineAfter(timeout->tv_sec + (double)timeout->tv_nsec / NSEC_PER_SEC));
}

int pthread_cond_signal(pthread_cond_t *condition) {
    _MOBJCWake(condition, 1);
    return 0;
}

int pthread_cond_broadcast(pthread_cond_t *condition) {
    wakeAllWaiters(condition);
    return 0;
}

// A writer holds the lock itself, and waits for the readers to leave. A reader holds it only on its way in.

int pthread_rwlock_init(pthread_rwlock_t *lock, const pthread_rwlockattr_t *attributes) {
    lock->__readers = 0;
    _MOBJCBreakLock(lock);
    return 0;
}

int pthread_rwlock_destroy(pthread_rwlock_t *lock) { return lock->__readers || _MOBJCLockOwner(lock) ? EBUSY : 0; }

static int lockForReading(pthread_rwlock_t *lock, dispatch_time_t deadline) {
    if (!_MOBJCLock(lock, plainLock, deadline, "a read-write lock", NULL)) return EBUSY;
    lock->__readers++;
    _MOBJCUnlock(lock);
    return 0;
}

int pthread_rwlock_rdlock(pthread_rwlock_t *lock) {
    return holdsLock(lock) ? EDEADLK : lockForReading(lock, DISPATCH_TIME_FOREVER);
}
int pthread_rwlock_tryrdlock(pthread_rwlock_t *lock) { return lockForReading(lock, DISPATCH_TIME_NOW); }

int pthread_rwlock_wrlock(pthread_rwlock_t *lock) {
    if (holdsLock(lock)) return EDEADLK;
    _MOBJCLock(lock, plainLock, DISPATCH_TIME_FOREVER, "a read-write lock", NULL);
    if (lock->__readers) {
        _MOBJCWait(lock->__opaque, DISPATCH_TIME_FOREVER, "the readers of a read-write lock to leave", NULL);
    }
    return 0;
}

int pthread_rwlock_trywrlock(pthread_rwlock_t *lock) {
    return !lock->__readers && _MOBJCLock(lock, plainLock, DISPATCH_TIME_NOW, "a read-write lock", NULL) ? 0 : EBUSY;
}

int pthread_rwlock_unlock(pthread_rwlock_t *lock) {
    if (!lock->__readers) return _MOBJCUnlock(lock) ? 0 : EPERM;
    if (--lock->__readers == 0) _MOBJCWake(lock->__opaque, 1);
    return 0;
}

void os_unfair_lock_lock(os_unfair_lock_t lock) {
    if (holdsLock(lock)) _MOBJCStop(@"deadlock: this thread holds the os_unfair_lock already");
    _MOBJCLock(lock, plainLock, DISPATCH_TIME_FOREVER, "an os_unfair_lock", NULL);
}

bool os_unfair_lock_trylock(os_unfair_lock_t lock) {
    return _MOBJCLock(lock, plainLock, DISPATCH_TIME_NOW, "an os_unfair_lock", NULL);
}

void os_unfair_lock_unlock(os_unfair_lock_t lock) {
    if (!_MOBJCUnlock(lock)) os_unfair_lock_assert_owner(lock);
}

void os_unfair_lock_assert_owner(const os_unfair_lock *lock) {
    if (!holdsLock(lock)) _MOBJCStop(@"this thread does not hold the os_unfair_lock");
}

void os_unfair_lock_assert_not_owner(const os_unfair_lock *lock) {
    if (holdsLock(lock)) _MOBJCStop(@"this thread was expected not to hold the os_unfair_lock");
}

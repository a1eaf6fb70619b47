// POSIX's named semaphores, on top of dispatch's. A `sem_t *` is a key, and nothing is kept behind it.

static NSMutableDictionary<NSString *, dispatch_semaphore_t> *semaphoresByName;
static NSMutableDictionary<NSNumber *, dispatch_semaphore_t> *openSemaphores;

static int semaphoreFailure(int cause) {
    errno = cause;
    return -1;
}

static dispatch_semaphore_t openSemaphore(sem_t *handle) { return openSemaphores[@((uintptr_t)handle)]; }

sem_t *sem_open(const char *name, int flags, ...) {
    if (!semaphoresByName) {
        semaphoresByName = [NSMutableDictionary dictionary];
        openSemaphores = [NSMutableDictionary dictionary];
    }
    dispatch_semaphore_t semaphore = semaphoresByName[@(name)];
    if (semaphore ? flags & O_CREAT && flags & O_EXCL : !(flags & O_CREAT)) {
        errno = semaphore ? EEXIST : ENOENT;
        return SEM_FAILED;
    }
    if (!semaphore) {
        va_list arguments;
        va_start(arguments, flags);
        (void)va_arg(arguments, int);
        semaphore = semaphoresByName[@(name)] = dispatch_semaphore_create(va_arg(arguments, unsigned));
        va_end(arguments);
    }
    sem_t *handle = malloc(sizeof *handle);
    openSemaphores[@((uintptr_t)handle)] = semaphore;
    return handle;
}

int sem_close(sem_t *handle) {
    if (!openSemaphore(handle)) return semaphoreFailure(EBADF);
    openSemaphores[@((uintptr_t)handle)] = nil;
    free(handle);
    return 0;
}

int sem_unlink(const char *name) {
    if (!semaphoresByName[@(name)]) return semaphoreFailure(ENOENT);
    semaphoresByName[@(name)] = nil;
    return 0;
}

static int waitForSemaphore(sem_t *handle, dispatch_time_t timeout) {
    if (!openSemaphore(handle)) return semaphoreFailure(EBADF);
    return dispatch_semaphore_wait(openSemaphore(handle), timeout) ? semaphoreFailure(EAGAIN) : 0;
}

int sem_wait(sem_t *handle) { return waitForSemaphore(handle, DISPATCH_TIME_FOREVER); }
int sem_trywait(sem_t *handle) { return waitForSemaphore(handle, DISPATCH_TIME_NOW); }

int sem_post(sem_t *handle) {
    if (!openSemaphore(handle)) return semaphoreFailure(EBADF);
    dispatch_semaphore_signal(openSemaphore(handle));
    return 0;
}

int sem_init(sem_t *handle, int isShared, unsigned value) { return semaphoreFailure(ENOSYS); }
int sem_destroy(sem_t *handle) { return semaphoreFailure(ENOSYS); }
int sem_getvalue(sem_t *handle, int *value) { return semaphoreFailure(ENOSYS); }

// `_Thread_local` variables. The compiler turns each mention of one into a call of `_MOBJCThreadLocal`.

typedef struct _MOBJCThreadCopy {
    const void *initial;
    void *value;
    struct _MOBJCThreadCopy *next;
} _MOBJCThreadCopy;

static void freeThreadCopies(void *copies) {
    for (_MOBJCThreadCopy *copy = copies, *next; copy; copy = next) {
        next = copy->next;
        free(copy->value);
        free(copy);
    }
}

// The current thread's copy of the variable whose initial value lies at `initial`.
void *_MOBJCThreadLocal(const void *initial, size_t size) {
    static pthread_key_t key;
    static dispatch_once_t once;
    dispatch_once(&once, ^{ pthread_key_create(&key, freeThreadCopies); });
    _MOBJCThreadCopy *first = pthread_getspecific(key), *copy = first;
    while (copy && copy->initial != initial) copy = copy->next;
    if (!copy) {
        copy = malloc(sizeof *copy);
        *copy = (_MOBJCThreadCopy){initial, memcpy(malloc(size), initial, size), first};
        pthread_setspecific(key, copy);
    }
    return copy->value;
}

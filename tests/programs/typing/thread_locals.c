// Each thread starts with its own copy of a thread-local variable.
#include <pthread.h>
#include <stdio.h>

_Thread_local int depth = 10;

static void *count(void *name) {
    static __thread int calls[2];
    printf("%s %d %d\n", (char *)name, ++depth, ++calls[1]);
    return NULL;
}

int main(void) {
    pthread_t thread;
    count("main");
    pthread_create(&thread, NULL, count, "other");
    pthread_join(thread, NULL);
    count("main");
    extern _Thread_local int depth;
    extern _Thread_local int depth;
    printf("%d\n", depth);
}

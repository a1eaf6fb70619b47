// POSIX semaphores. As on a Mac there are only named ones, and here the names are the program's own.

#include <fcntl.h>

typedef int sem_t;
#define SEM_FAILED ((sem_t *)-1)
#define SEM_VALUE_MAX 32767

/// With `O_CREAT`, a mode and a starting value follow.
sem_t *sem_open(const char *name, int flags, ...);
int sem_close(sem_t *semaphore);
int sem_unlink(const char *name);
int sem_wait(sem_t *semaphore);
int sem_trywait(sem_t *semaphore);
int sem_post(sem_t *semaphore);

// These three fail with ENOSYS.
int sem_init(sem_t *semaphore, int isShared, unsigned value);
int sem_destroy(sem_t *semaphore);
int sem_getvalue(sem_t *semaphore, int *value);

// Opening files as descriptors.

#include <sys/stat.h>

#define O_RDONLY 0x0000
#define O_WRONLY 0x0001
#define O_RDWR 0x0002
#define O_APPEND 0x0008
#define O_CREAT 0x0200
#define O_TRUNC 0x0400
#define O_EXCL 0x0800
#define O_CLOEXEC 0x1000000

int open(const char *path, int flags, ...);
int creat(const char *path, mode_t mode);

// Descriptors, paths, sleeping and options.

#include <sys/types.h>

#define STDIN_FILENO 0
#define STDOUT_FILENO 1
#define STDERR_FILENO 2

#define F_OK 0
#define X_OK 1
#define W_OK 2
#define R_OK 4

ssize_t read(int descriptor, void *buffer, size_t size);
ssize_t write(int descriptor, const void *bytes, size_t size);
ssize_t pread(int descriptor, void *buffer, size_t size, off_t offset);
ssize_t pwrite(int descriptor, const void *bytes, size_t size, off_t offset);
off_t lseek(int descriptor, off_t offset, int whence);
int ftruncate(int descriptor, off_t length);
int fsync(int descriptor);
int isatty(int descriptor);
int dup(int descriptor);
int dup2(int descriptor, int target);
/// Between the threads of the program. A write never waits.
int pipe(int descriptors[2]);
int close(int descriptor);

int access(const char *path, int mode);
int unlink(const char *path);
int rmdir(const char *path);
int link(const char *original, const char *path);
int symlink(const char *target, const char *path);
ssize_t readlink(const char *path, char *buffer, size_t size);
int chdir(const char *path);
char *getcwd(char *buffer, size_t size);

unsigned sleep(unsigned seconds);
int usleep(useconds_t microseconds);
pid_t getpid(void);
pid_t fork(void) __no_processes;
int getpagesize(void);
char *getlogin(void);
int gethostname(char *name, size_t size);

#define _SC_PAGESIZE 29
#define _SC_NPROCESSORS_CONF 57
#define _SC_NPROCESSORS_ONLN 58
long sysconf(int name);

void _exit(int status) __dead2;

extern char *optarg;
extern int optind, opterr, optopt, optreset;
int getopt(int count, char *const arguments[], const char *options);

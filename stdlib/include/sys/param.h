// System limits.

#include <limits.h>
#include <sys/types.h>

#define MAXPATHLEN PATH_MAX
#define NBBY 8

#define howmany(count, size) (((count) + (size) - 1) / (size))
#define roundup(count, size) (howmany(count, size) * (size))

// Long command-line options.

#include <unistd.h>

#define no_argument 0
#define required_argument 1
#define optional_argument 2

struct option {
    const char *name;
    int has_arg;
    int *flag;
    int val;
};

/// Unlike `getopt`, it looks past operands, and moves them to the end.
int getopt_long(int count, char *const arguments[], const char *options, const struct option *longOptions, int *index);

// The processor time that the program has used, all of it counted as the user's.

#include <sys/time.h>

#define RUSAGE_SELF 0

struct rusage {
    struct timeval ru_utime, ru_stime;
};

int getrusage(int who, struct rusage *result);

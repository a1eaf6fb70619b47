// Messages on standard error that begin with the program's name. Those without `x` end with `errno`'s text.

#include <sys/cdefs.h>

void warn(const char *format, ...) __printflike(1, 2);
void warnx(const char *format, ...) __printflike(1, 2);
void err(int status, const char *format, ...) __dead2 __printflike(2, 3);
void errx(int status, const char *format, ...) __dead2 __printflike(2, 3);

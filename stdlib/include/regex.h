// POSIX regular expressions. Of several alternatives the first that fits is taken, where POSIX takes the longest.

#include <sys/types.h>

typedef off_t regoff_t;
typedef struct {
    size_t re_nsub;
    int re_flags;
    const void *re_expression;
} regex_t;
typedef struct {
    regoff_t rm_so, rm_eo;
} regmatch_t;

#define REG_BASIC 0
#define REG_EXTENDED 1
#define REG_ICASE 2
#define REG_NOSUB 4
#define REG_NEWLINE 8

#define REG_NOTBOL 1
#define REG_NOTEOL 2

#define REG_NOMATCH 1
#define REG_BADPAT 2

int regcomp(regex_t *regex, const char *pattern, int flags);
int regexec(const regex_t *regex, const char *text, size_t count, regmatch_t *matches, int flags);
size_t regerror(int status, const regex_t *regex, char *buffer, size_t size);
void regfree(regex_t *regex);

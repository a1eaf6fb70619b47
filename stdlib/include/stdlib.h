// The heap, conversions, sorting, random numbers, the environment and the program's end.

#include <sys/types.h>

#define EXIT_SUCCESS 0
#define EXIT_FAILURE 1
#define RAND_MAX 0x7fffffff

void *malloc(size_t size);
void *calloc(size_t count, size_t size);
void *realloc(void *block, size_t size);
void *reallocf(void *block, size_t size);
void *aligned_alloc(size_t alignment, size_t size);
int posix_memalign(void **block, size_t alignment, size_t size);
void free(void *block);

void exit(int status) __dead2;
void _Exit(int status) __dead2;
void abort(void) __dead2;
int atexit(void (*handler)(void));
int atexit_b(void (^handler)(void));

char *getenv(const char *name);
int setenv(const char *name, const char *value, int overwrite);
int putenv(char *assignment);
int unsetenv(const char *name);
const char *getprogname(void);
char *realpath(const char *path, char *resolved);
int mkstemp(char *pattern);
char *mkdtemp(char *pattern);
int system(const char *command) __no_processes;

int atoi(const char *text);
long atol(const char *text);
long long atoll(const char *text);
double atof(const char *text);
long strtol(const char *text, char **end, int base);
long long strtoll(const char *text, char **end, int base);
unsigned long strtoul(const char *text, char **end, int base);
unsigned long long strtoull(const char *text, char **end, int base);
float strtof(const char *text, char **end);
double strtod(const char *text, char **end);
long double strtold(const char *text, char **end);
size_t mbstowcs(wchar_t *wide, const char *text, size_t capacity);
size_t wcstombs(char *text, const wchar_t *wide, size_t capacity);

typedef struct { int quot, rem; } div_t;
typedef struct { long quot, rem; } ldiv_t;
typedef struct { long long quot, rem; } lldiv_t;

int abs(int value);
long labs(long value);
long long llabs(long long value);
div_t div(int numerator, int denominator);
ldiv_t ldiv(long numerator, long denominator);
lldiv_t lldiv(long long numerator, long long denominator);

void qsort(void *base, size_t count, size_t size, int (*compare)(const void *, const void *));
void qsort_b(void *base, size_t count, size_t size, int (^compare)(const void *, const void *));
void qsort_r(void *base, size_t count, size_t size, void *context, int (*compare)(void *, const void *, const void *));
int mergesort(void *base, size_t count, size_t size, int (*compare)(const void *, const void *));
int mergesort_b(void *base, size_t count, size_t size, int (^compare)(const void *, const void *));
int heapsort(void *base, size_t count, size_t size, int (*compare)(const void *, const void *));
void *bsearch(const void *key, const void *base, size_t count, size_t size, int (*compare)(const void *, const void *));
void *bsearch_b(const void *key, const void *base, size_t count, size_t size,
                int (^compare)(const void *, const void *));

int rand(void);
int rand_r(unsigned *seed);
void srand(unsigned seed);
void sranddev(void);
long random(void);
void srandom(unsigned seed);
void srandomdev(void);
double drand48(void);
long lrand48(void);
long mrand48(void);
void srand48(long seed);
uint32_t arc4random(void);
uint32_t arc4random_uniform(uint32_t bound);
void arc4random_buf(void *buffer, size_t size);

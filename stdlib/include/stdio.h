// Streams, and formatted input and output.

#include <stdarg.h>
#include <sys/types.h>

typedef struct __sFILE {
    int _file;
} FILE;
typedef off_t fpos_t;

extern FILE *__stdinp;
extern FILE *__stdoutp;
extern FILE *__stderrp;
#define stdin __stdinp
#define stdout __stdoutp
#define stderr __stderrp

#define EOF (-1)
#define BUFSIZ 1024
#define FILENAME_MAX 1024
#define FOPEN_MAX 20
#define L_tmpnam 1024
#define _IOFBF 0
#define _IOLBF 1
#define _IONBF 2

int printf(const char *format, ...) __printflike(1, 2);
int fprintf(FILE *stream, const char *format, ...) __printflike(2, 3);
int dprintf(int descriptor, const char *format, ...) __printflike(2, 3);
int sprintf(char *buffer, const char *format, ...) __printflike(2, 3);
int snprintf(char *buffer, size_t size, const char *format, ...) __printflike(3, 4);
int asprintf(char **result, const char *format, ...) __printflike(2, 3);
int vprintf(const char *format, va_list arguments);
int vfprintf(FILE *stream, const char *format, va_list arguments);
int vdprintf(int descriptor, const char *format, va_list arguments);
int vsprintf(char *buffer, const char *format, va_list arguments);
int vsnprintf(char *buffer, size_t size, const char *format, va_list arguments);
int vasprintf(char **result, const char *format, va_list arguments);

int scanf(const char *format, ...) __scanflike(1, 2);
int fscanf(FILE *stream, const char *format, ...) __scanflike(2, 3);
int sscanf(const char *text, const char *format, ...) __scanflike(2, 3);
int vscanf(const char *format, va_list arguments);
int vfscanf(FILE *stream, const char *format, va_list arguments);
int vsscanf(const char *text, const char *format, va_list arguments);

int putchar(int character);
int putc(int character, FILE *stream);
int fputc(int character, FILE *stream);
int puts(const char *text);
int fputs(const char *text, FILE *stream);
size_t fwrite(const void *items, size_t size, size_t count, FILE *stream);
void perror(const char *prefix);

int getchar(void);
int getc(FILE *stream);
int fgetc(FILE *stream);
int ungetc(int character, FILE *stream);
char *gets(char *buffer);
char *fgets(char *buffer, int size, FILE *stream);
ssize_t getline(char **line, size_t *capacity, FILE *stream);
ssize_t getdelim(char **line, size_t *capacity, int delimiter, FILE *stream);
size_t fread(void *items, size_t size, size_t count, FILE *stream);

FILE *fopen(const char *path, const char *mode);
FILE *fdopen(int descriptor, const char *mode);
FILE *freopen(const char *path, const char *mode, FILE *stream);
FILE *tmpfile(void);
char *tmpnam(char *path);
FILE *popen(const char *command, const char *mode) __no_processes;
int fclose(FILE *stream);
int fflush(FILE *stream);
int fpurge(FILE *stream);
int fileno(FILE *stream);
int feof(FILE *stream);
int ferror(FILE *stream);
void clearerr(FILE *stream);
int setvbuf(FILE *stream, char *buffer, int mode, size_t size);
void setbuf(FILE *stream, char *buffer);
int setlinebuf(FILE *stream);

int fseek(FILE *stream, long offset, int whence);
int fseeko(FILE *stream, off_t offset, int whence);
long ftell(FILE *stream);
off_t ftello(FILE *stream);
void rewind(FILE *stream);
int fgetpos(FILE *stream, fpos_t *position);
int fsetpos(FILE *stream, const fpos_t *position);

// Threads never switch inside the library, so streams need no locks.
#define flockfile(stream) ((void)(stream))
#define funlockfile flockfile
#define getc_unlocked getc
#define getchar_unlocked getchar
#define putc_unlocked putc
#define putchar_unlocked putchar

int remove(const char *path);
int rename(const char *from, const char *to);

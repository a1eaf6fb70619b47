// Bytes and C strings. Every access is checked against its allocation.

#include <sys/types.h>

void *memcpy(void *to, const void *from, size_t size);
void *memmove(void *to, const void *from, size_t size);
void *memset(void *to, int byte, size_t size);
void *memccpy(void *to, const void *from, int stop, size_t size);
int memcmp(const void *left, const void *right, size_t size);
void *memchr(const void *bytes, int byte, size_t size);
void *memmem(const void *bytes, size_t size, const void *wanted, size_t wantedSize);
void memset_pattern4(void *to, const void *pattern, size_t size);
void bcopy(const void *from, void *to, size_t size);
void bzero(void *to, size_t size);
int bcmp(const void *left, const void *right, size_t size);

size_t strlen(const char *text);
size_t strnlen(const char *text, size_t limit);
char *strcpy(char *to, const char *from);
char *stpcpy(char *to, const char *from);
char *strncpy(char *to, const char *from, size_t size);
size_t strlcpy(char *to, const char *from, size_t size);
char *strcat(char *to, const char *from);
char *strncat(char *to, const char *from, size_t limit);
size_t strlcat(char *to, const char *from, size_t size);
char *strdup(const char *text);
char *strndup(const char *text, size_t limit);

int strcmp(const char *left, const char *right);
int strncmp(const char *left, const char *right, size_t limit);
int strcasecmp(const char *left, const char *right);
int strncasecmp(const char *left, const char *right, size_t limit);
int strcoll(const char *left, const char *right);
size_t strxfrm(char *to, const char *from, size_t size);

char *strchr(const char *text, int character);
char *strrchr(const char *text, int character);
char *strstr(const char *text, const char *wanted);
char *strnstr(const char *text, const char *wanted, size_t limit);
char *strcasestr(const char *text, const char *wanted);
char *strpbrk(const char *text, const char *characters);
size_t strspn(const char *text, const char *characters);
size_t strcspn(const char *text, const char *characters);
char *strtok(char *text, const char *separators);
char *strtok_r(char *text, const char *separators, char **rest);
char *strsep(char **rest, const char *separators);

char *strerror(int number);
int strerror_r(int number, char *buffer, size_t size);
int ffs(int bits);
int ffsl(long bits);
int fls(int bits);
int flsl(long bits);

// Non-local jumps are not provided: using one is an error that says so.

#define __no_jumps __attribute__((unavailable("mobjc does not provide it; use @try and @throw")))

typedef int jmp_buf[48];
typedef int sigjmp_buf[49];

int setjmp(jmp_buf target) __no_jumps;
int _setjmp(jmp_buf target) __no_jumps;
int sigsetjmp(sigjmp_buf target, int savesMask) __no_jumps;
void longjmp(jmp_buf target, int value) __no_jumps;
void _longjmp(jmp_buf target, int value) __no_jumps;
void siglongjmp(sigjmp_buf target, int value) __no_jumps;

// Non-local jumps are not provided: using one is an error that says so.

typedef int jmp_buf[48];

int setjmp(jmp_buf target) __attribute__((unavailable("mobjc does not provide it; use @try and @throw")));
void longjmp(jmp_buf target, int value) __attribute__((unavailable("mobjc does not provide it; use @try and @throw")));

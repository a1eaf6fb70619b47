// Mistakes in directives and in the use of macros.
// exit: 65
#defin LIMIT 3
#define JOIN(a, b) a##b
#define TWICE(a, a) a
#define FIRST(a, b) a
#if 1 +
#endif
#if UNKNOWN(1)
#endif
#else
#error stop here

int main(void) {
    int pair[] = FIRST({1, 2}, 3);
    return JOIN(+, /) 1;
}

// Rescanning, recursion, `#`, `##` and variable arguments.
#include <stdio.h>

#define QUOTE(...) #__VA_ARGS__
#define SHOW(...) puts(QUOTE(__VA_ARGS__))
#define self self + 1
#define f(a) a * g
#define g(a) f(a)
#define JOIN(a, b) a##b
#define CALL(function, ...) function(0, ##__VA_ARGS__)
#define OPTIONAL(first, ...) first __VA_OPT__(and __VA_ARGS__)
#define NAMED(rest...) [rest]
#define THIRD(a, b, c, ...) c
#define COUNT(...) THIRD(__VA_ARGS__, 2, 1)
#define EMPTY

int main(void) {
    SHOW(self);
    SHOW(f(2)(9));
    SHOW(JOIN(1, 2) JOIN(, x) JOIN(-, >) JOIN(,));
    SHOW(CALL(h) CALL(h, 1, 2));
    SHOW(OPTIONAL(a) OPTIONAL(a, EMPTY) OPTIONAL(a, b));
    SHOW(NAMED(1, 2) COUNT(a) COUNT(a, (b, c)));
    puts(QUOTE(  "a\n"   '"'  /* gone */ b  ));
    printf("%d %d %d\n", __COUNTER__, __COUNTER__, __LINE__);
}

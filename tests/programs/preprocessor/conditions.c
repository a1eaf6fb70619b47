// The arithmetic of `#if`, and what a skipped branch may hold.
#include <stdio.h>

#define TWO 2
#pragma push_macro("TWO")
#undef TWO
#pragma pop_macro("TWO")

int main(void) {
#if TWO * 3 == 6 && defined TWO && !defined(THREE) && !THREE
    puts("arithmetic");
#endif
#if -1 > 0u && -1 < 0 && 'a' == 97 && (0 ? 1 / 0 : 1) && (1 || 1 / 0)
    puts("unsigned and lazy");
#endif
#if 0
    it's not "code
#  if 1
#    nonsense
#  endif
#elif __has_include(<stdio.h>) && !__has_include("absent.h") && __has_attribute(cleanup)
    puts("elif");
#else
    puts("else");
#endif
#line 500 "other.c"
    printf("%s:%d\n", __FILE__, __LINE__);
}

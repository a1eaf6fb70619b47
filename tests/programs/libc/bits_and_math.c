// The compiler's counting and overflow built-ins, wide strings, and the corners of math.h.
#include <limits.h>
#include <math.h>
#include <stdlib.h>
#include <wchar.h>

int main(void) {
    printf("%d %d %d %x\n", __builtin_clz(1), __builtin_ctzl(1L << 40), __builtin_popcountll(-1), __builtin_bswap32(0x11223344));
    int sum;
    unsigned char product;
    unsigned long difference;
    printf("%d %d\n", __builtin_add_overflow(INT_MAX, 1, &sum), sum);
    printf("%d %d\n", __builtin_mul_overflow(15, 17, &product), product);
    printf("%d %lu\n", __builtin_sub_overflow(0, 1, &difference), difference);
    printf("%g %g %ld %g %g %g\n", round(-2.5), rint(2.5), lroundf(0.5f), fmod(-7, 2), logb(1024), fmax(NAN, 1));
    printf("%d %d %d\n", isnan(sqrt(-1)), isinf(log(0)), signbit(-0.0) != 0);
    wchar_t wide[8];
    char narrow[8] = "";
    wcscat(wcscpy(wide, L"é"), L"茶");
    printf("%zu %ls %zu %s\n", wcslen(wide), wide, wcstombs(narrow, wide, 4), narrow);
}

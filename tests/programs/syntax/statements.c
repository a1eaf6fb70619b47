// An `else` goes to the nearest `if`, labels stand anywhere, and operators group as C says.
#include <stdio.h>

static const char *sort(int a, int b) {
    if (a)
        for (;;)
            if (b) return "both";
            else if (a > 1) return "many";
            else return "first";
    else
        again: if (b-- > 1) goto again;
    return "other";
}

int main(void) {
    printf("%s %s %s %s\n", sort(1, 1), sort(2, 0), sort(1, 0), sort(0, 3));
    switch (5) case 1 ... 9: puts("digit");
    switch (1) { case 1: int declared = 2; printf("%d\n", declared); default: }
    do if (0) puts("never"); while (0);
    printf("%d %d %d\n", 1 + 2 * 3 - 4 << 1 | 1, 20 - 3 - 2 * 4 / 2 % 3, 1 < 2 == 3 > 2 && 0 || 6 & 3 ^ 1);
    printf("%d %d\n", 0 ? 1 : 0 ? 2 : 3, 1 ? 0 ? 4 : 5 : 6);
}

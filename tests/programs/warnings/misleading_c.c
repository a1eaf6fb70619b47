#include <stdio.h>

int *dangling(void) {
    int local = 1;
    return &local;
}

unsigned long size_of(int numbers[]) { return sizeof numbers; }

int main(void) {
    int x = 5;
    for (int i = 0; i < 3; i++);
    {
        puts("once");
    }
    if (1 < x < 2) puts("in range");
    if (x & 2 == 0) puts("bit clear");
    if (x == 1 || 2) puts("one or two");
    long big = 1 << 40;

    // These are meant.
    while (--x);
    if ((x == 0) & (big == 0) | (x & 2) >> 1) big = 1L << 40;
}

// The last pointer to a local of a small function is used after that has returned.

#include <stdio.h>

static long *escaped;

static long twice(long value, int isLeaking) {
    long local = value, *pointer = &local;
    *pointer *= 2;
    if (isLeaking) escaped = pointer;
    return local;
}

int main(void) {
    long fallback = 1, sum = 0;
    escaped = &fallback;
    for (long turn = 0; turn < 20000; turn++) sum += twice(turn, turn == 15000) + *escaped;
    printf("%ld\n", sum);
}

// Seeded generators give a Mac's sequences, and qsort keeps equal elements in order.
#include <stdio.h>
#include <stdlib.h>

static int byTens(const void *left, const void *right) { return *(const int *)left / 10 - *(const int *)right / 10; }
static int atRandom(const void *left, const void *right) { return rand() % 3 - 1; }

int main(void) {
    for (int i = 0; i < 3; i++) printf("%d %ld\n", rand(), random());
    srand(42);
    srandom(42);
    srand48(42);
    printf("%d %ld %.6f\n", rand(), random(), drand48());
    printf("%u %u %d\n", arc4random_uniform(0), arc4random_uniform(1), arc4random_uniform(6) < 6);

    int values[] = {31, 12, 35, 11, 30, 19}, sum = 0;
    qsort(values, 6, sizeof *values, byTens);
    for (int i = 0; i < 6; i++) printf("%d ", values[i]);
    qsort(values, 6, sizeof *values, atRandom);
    qsort(NULL, 0, sizeof *values, byTens);
    for (int i = 0; i < 6; i++) sum += values[i];
    printf("sum %d\n", sum);
}

// Declarators nest inside out, and specifiers come in any order.
#include <stdio.h>

static int twice(int n) { return 2 * n; }
static int (*choose(int unused))(int) { return twice; }
static int apply(int(int), int[static 1], int[const *]);
static int apply(int function(int), int values[static 1], int more[const]) { return function(values[0] + more[0]); }
long typedef unsigned long Big;
int const static (three) = 3;

int main(void) {
    int grid[2][3] = {[1] = {[1 ... 2] = 7}}, (*row)[3] = grid + 1, *cells[2] = {*row};
    struct { int x, : 2, y : 3; } point = {y : 2, x : 1};
    _Alignas(16) char aligned;
    _Atomic(int) counter = 1;
    __auto_type size = sizeof(int (*[4])(void));
    typeof(int[2]) pair = {4, 5};
    printf("%d %d %d\n", choose(0)(three), apply(twice, pair, pair + 1), (*row)[2] + cells[0][1]);
    printf("%d %d %zu %zu %zu\n", point.x + point.y, counter, size, sizeof(Big), (size_t)&aligned % 16);
    printf("%zu %d\n", sizeof(int){0} * 2, (int[]){8, 9}[1]);
}

// Runs of double arithmetic hand each result straight on. These feed every operand, and jump into a run.
#include <math.h>
#include <stdio.h>

#define TEN(step) step step step step step step step step step step

int main(int argc, char **argv) {
    double a = argc * 1.5, b = argc * 0.25, x;
    x = a + b; printf("%g ", x - b);
    x = a + b; printf("%g ", b - x);
    x = a * b; printf("%g ", x * x);
    x = a - b; printf("%g ", 3 / x + x / 5);
    x = a / b; printf("%g ", x - a * b);
    x = a / b; printf("%g ", a - x * b);
    x = a / b; printf("%g ", x + x * x);
    printf("%g\n", -sqrt(fabs(b - a * a - 2)));

    for (int turn = 0; turn < 2; turn++) {
        x = 10;
        if (turn) goto middle;
        x = a + b;
    middle:
        x = x * 2;
        printf("%g\n", x);
    }

    x = a;
    TEN(TEN(x = x + b; x = x * 1.0078125;))
    printf("%.9f\n", x);
}

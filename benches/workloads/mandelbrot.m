// Floating point in locals: escape times over the Mandelbrot set.
#include <stdio.h>

static const int kSide = 520, kLimit = 200;

static int escapeTime(double real, double imaginary) {
    double x = 0, y = 0;
    int step = 0;
    while (step < kLimit && x * x + y * y <= 4.0) {
        double next = x * x - y * y + real;
        y = 2.0 * x * y + imaginary;
        x = next;
        step++;
    }
    return step;
}

int main(void) {
    long total = 0;
    for (int row = 0; row < kSide; row++) {
        for (int column = 0; column < kSide; column++) {
            total += escapeTime(3.0 * column / kSide - 2.0, 3.0 * row / kSide - 1.5);
        }
    }
    printf("steps %ld\n", total);
}

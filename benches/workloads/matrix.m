// Doubles in heap arrays: repeated multiplication of square matrices.
#include <stdio.h>
#include <stdlib.h>

enum { kSize = 120, kRounds = 14 };

static double **newMatrix(int seed) {
    double **rows = malloc(kSize * sizeof *rows);
    for (int i = 0; i < kSize; i++) {
        rows[i] = malloc(kSize * sizeof **rows);
        for (int j = 0; j < kSize; j++) rows[i][j] = (i * seed + j) % 7 * 0.125;
    }
    return rows;
}

static void multiply(double **product, double **left, double **right) {
    for (int i = 0; i < kSize; i++) {
        double *row = left[i];
        for (int j = 0; j < kSize; j++) {
            double sum = 0;
            for (int k = 0; k < kSize; k++) sum += row[k] * right[k][j];
            product[i][j] = sum;
        }
    }
}

int main(void) {
    double **product = newMatrix(0), trace = 0;
    for (int round = 1; round <= kRounds; round++) {
        multiply(product, newMatrix(round), newMatrix(round + 1));
        for (int i = 0; i < kSize; i++) trace += product[i][i];
    }
    printf("trace %.6f\n", trace);
}

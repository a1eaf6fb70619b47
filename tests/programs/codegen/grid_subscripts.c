#include <stdio.h>

static int cube[2][3][4];

int main(void) {
    short grid[3][5] = {0};
    unsigned row = 0;
    int column = 1, back = -1;
    grid[row++][column++] = 7;
    grid[row + 1][column - 1] = 8;
    (grid + 2)[back][column] = 9;
    for (int plane = 0; plane < 2; plane++) cube[plane][row + 1][column + plane] += 5 + plane;
    printf("%d %d %d %u %d\n", grid[0][1], grid[2][1], grid[1][2], row, column);
    printf("%d %d %td\n", cube[0][2][2], cube[1][2][3], &cube[row][column][row] - &cube[0][0][0]);
}

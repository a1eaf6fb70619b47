// A loop ends early by pulling its limit in to the counter.

#include <stdio.h>

int cells[16] = {1, 1, 1, 1, 1, 0, 1, 1, 1, 1};

int main(void) {
    long visited = 0, zeros = 0;
    for (int round = 0; round < 20000; round++) {
        int last = 9;
        for (int index = round & 1; index <= last; index++) {
            visited++;
            if (cells[index] == 0) {
                zeros++;
                last = index;
            }
        }
    }
    printf("%ld %ld\n", visited, zeros);
}

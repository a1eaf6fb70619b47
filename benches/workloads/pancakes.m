// Small int arrays on the stack: the most flips that any stack of pancakes needs.
#include <stdio.h>

enum { kCount = 9 };

static int flips(const int *order) {
    int stack[kCount], count = 0;
    for (int i = 0; i < kCount; i++) stack[i] = order[i];
    for (; stack[0] != 0; count++) {
        for (int low = 0, high = stack[0]; low < high; low++, high--) {
            int held = stack[low];
            stack[low] = stack[high];
            stack[high] = held;
        }
    }
    return count;
}

static void swap(int *first, int *second) {
    int held = *first;
    *first = *second;
    *second = held;
}

static int mostFlips(int *order, int fixed) {
    if (fixed == kCount) return flips(order);
    int most = 0;
    for (int i = fixed; i < kCount; i++) {
        swap(&order[fixed], &order[i]);
        int found = mostFlips(order, fixed + 1);
        if (found > most) most = found;
        swap(&order[fixed], &order[i]);
    }
    return most;
}

int main(void) {
    int order[kCount];
    for (int i = 0; i < kCount; i++) order[i] = i;
    printf("flips %d\n", mostFlips(order, 0));
}

#include <stdio.h>

#define \u03C0 3

int main(void) {
    int caf\u00e9s = 1, \U000053D8量 = 2;
    printf("%d %d %d\n", cafés, 变\u91CF, π);
}

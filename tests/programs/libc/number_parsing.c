// The edges of strtol, strtod and sscanf.
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>

int main(void) {
    char *end;
    const char *integers[] = {"0x", "-0x10", "+", "-9223372036854775808", "-9223372036854775809", "\v12"};
    for (int i = 0; i < 6; i++) {
        errno = 0;
        long value = strtol(integers[i], &end, 0);
        printf("%ld, used %td, errno %d\n", value, end - integers[i], errno);
    }
    printf("%lu %ld\n", strtoul("-1", NULL, 10), strtol("7", NULL, 1));

    const char *reals[] = {"1e", "1e+", ".", "5.", "-.5e-1x", "0x1.8p1", "INFINITY!", "nano", "1e999", "1e-999", "0e999"};
    for (int i = 0; i < 11; i++) {
        errno = 0;
        double value = strtod(reals[i], &end);
        printf("%s: %g <%s> %d\n", reals[i], value, end, errno == ERANGE);
    }

    char word[8] = "", letters[4] = "";
    int number = 0;
    printf("%d %s %s\n", sscanf("a]-b^xyz", "%[]ab-]^%3c", word, letters), word, letters);
    printf("%d %d %d\n", sscanf("", "%d", &number), sscanf("a", "b%d", &number), sscanf("1", "%d %d", &number, &number));
}

// K&R definitions run, and a missing type is `int`, with a warning.
#include <stdio.h>

char *pick(list, n)
    char **list;
{
    return list[n];
}

add(a, b) int a, b; { return a + b; }

static count = 3;

main() {
    char *words[] = {"zero", "one"};
    printf("%d %s\n", add(count, 1), pick(words, 1));
}

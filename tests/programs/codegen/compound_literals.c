// A compound literal has the same memory each time round, and is set afresh.
// flags: --max-memory 20M
#include <stdio.h>
#include <stdlib.h>

typedef struct { int first, rest[2000]; } Large;
typedef struct { int count, cells[1000000]; } Huge;

int main(void) {
    Large *previous = NULL;
    int round = 0, same = 0, leftovers = 0;
again:;
    Large *current = &(Large){round};
    same += current == previous;
    leftovers += current->rest[7]++;
    previous = current;
    if (++round < 5000) goto again;
    printf("%d %d %d\n", same, leftovers, previous->first);

    Huge *huge = calloc(1, sizeof *huge);
    huge->cells[9] = 4;
    *huge = (Huge){huge->cells[9], {huge->count + 1}};
    printf("%d %d %d\n", huge->count, huge->cells[0], huge->cells[9]);
}

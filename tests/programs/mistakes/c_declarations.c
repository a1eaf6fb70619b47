// Mistakes in C's declarations.
// exit: 65
#include <stdlib.h>

int twice(int);
double twice(double x) { return x * 2; }
int counter = 1;
int counter = 2;
int seed = rand();
int table[counter];
int negative[-1];
struct node { struct node next; };
struct pair { int first, first; };
struct wide { int bits : 40; };
struct unknown thing;
void nothing;
enum { RED, RED };
_Static_assert(sizeof(int) == 8, "int is wide");
static void helper(void);

int main(void) {
    int local = 0, local = 1;
    int open[];
    int copy[2] = table;
    struct pair pair = {.second = 2};
    int sized[local] = {0};
    helper();
}

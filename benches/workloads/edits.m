// C strings, local arrays and the MIN macro: edit distances between made-up words.
#import <Foundation/Foundation.h>

enum { kWords = 130, kLength = 24 };

static int editDistance(const char *from, const char *to) {
    int costs[kLength + 1];
    for (int j = 0; j <= kLength; j++) costs[j] = j;
    for (int i = 1; i <= kLength; i++) {
        int diagonal = costs[0];
        costs[0] = i;
        for (int j = 1; j <= kLength; j++) {
            int substitution = diagonal + (from[i - 1] != to[j - 1]);
            diagonal = costs[j];
            costs[j] = MIN(substitution, MIN(diagonal, costs[j - 1]) + 1);
        }
    }
    return costs[kLength];
}

int main(void) {
    static char words[kWords][kLength + 1];
    long seed = 5, total = 0;
    for (int word = 0; word < kWords; word++) {
        for (int i = 0; i < kLength; i++) {
            seed = seed * 16807 % 2147483647;
            words[word][i] = 'a' + seed % 5;
        }
    }
    for (int from = 0; from < kWords; from++) {
        for (int to = 0; to < kWords; to++) total += editDistance(words[from], words[to]);
    }
    printf("edits %ld\n", total);
}

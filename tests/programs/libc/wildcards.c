#include <fnmatch.h>
#include <stdio.h>

int main(void) {
    const char *cases[][2] = {
        {"a**b", "axyb"}, {"**.m", "main.m"}, {"what\\?", "what?"}, {"what\\?", "whats"}, {"\\**", "*a"},
        {"[[:digit:]]*", "7up"}, {"[^[:upper:]_]*", "_a"}, {"[^a]", "b"}, {"*.[ch]", "a.m"},
    };
    for (int i = 0; i < sizeof cases / sizeof *cases; i++) {
        printf("%s %s: %s\n", cases[i][0], cases[i][1], fnmatch(cases[i][0], cases[i][1], 0) ? "no" : "yes");
    }
    printf("%d\n", fnmatch("a\\b", "a\\b", FNM_NOESCAPE));
}

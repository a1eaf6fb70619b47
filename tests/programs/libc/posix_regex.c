// Basic and extended patterns, groups, and the flags of <regex.h>.

#include <regex.h>
#include <stdio.h>

static void try(const char *pattern, int compileFlags, const char *text, int matchFlags) {
    regex_t regex;
    regmatch_t groups[3];
    printf("%s:", pattern);
    if (regcomp(&regex, pattern, compileFlags)) {
        puts(" malformed");
        return;
    }
    if (regexec(&regex, text, 3, groups, matchFlags) == 0) {
        for (size_t i = 0; i <= regex.re_nsub; i++) printf(" %d-%d", (int)groups[i].rm_so, (int)groups[i].rm_eo);
    }
    puts("");
    regfree(&regex);
}

int main(void) {
    try("([a-z]+)@([[:alnum:].]+)", REG_EXTENDED, "to: ann@example.org!", 0);
    try("\\(ab\\)\\{2\\}", 0, "xababab", 0);
    try("a+(b)", 0, "aab a+(b)", 0);
    try("(x)|(y)", REG_EXTENDED, "y", 0);
    try("[]\\-]+", REG_EXTENDED, "a]\\-b", 0);
    try("[^[:digit:] ]+", REG_EXTENDED, "12 ab3", 0);
    try("HELLO", REG_ICASE, "é hello", 0);
    try("^b$", REG_NEWLINE, "a\nb\nc", 0);
    try("b$", 0, "ab\n", 0);
    try("^a", 0, "ab", REG_NOTBOL);
    try("b$", 0, "ab", REG_NOTEOL);
    try("a(", REG_EXTENDED, "", 0);
    try("[a", REG_EXTENDED, "", 0);
}

// getopt and getopt_long.
#include <getopt.h>
#include <stdio.h>

static void finish(int count, char **arguments) {
    for (printf("|"); optind < count; optind++) printf(" %s", arguments[optind]);
    printf("\n");
    optind = optreset = 1;
}

int main(void) {
    char *brief[] = {"tool", "-vo", "out", "-n5", "-x", "--", "-v", NULL};
    for (int option; (option = getopt(7, brief, ":vo:n:")) != -1;) printf("%c(%c)=%s ", option, optopt, optarg);
    finish(7, brief);

    int isQuiet = 0;
    struct option table[] = {{"output", required_argument, NULL, 'o'}, {"quiet", no_argument, &isQuiet, 1}, {0}};
    char *wordy[] = {"tool", "first", "--output=a", "-vv", "second", "--out", "b", "--quiet", "--loud", "--", "-v", NULL};
    for (int option; (option = getopt_long(11, wordy, ":v", table, NULL)) != -1;) printf("%c=%s ", option ?: '0', optarg);
    printf("quiet %d ", isQuiet);
    finish(11, wordy);
}

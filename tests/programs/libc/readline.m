// `readline` gives each line without its newline, and NULL at the end.
#include <readline/readline.h>
#include <stdio.h>
#include <stdlib.h>

int main(void) {
    for (char *line; (line = readline("> ")); free(line)) printf("[%s]\n", line);
    puts("end");
}

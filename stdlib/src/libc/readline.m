// `readline`, on the standard streams.

char *readline(const char *prompt) {
    if (prompt) fputs(prompt, stdout);
    fflush(stdout);
    char *line = NULL;
    size_t capacity = 0;
    ssize_t length = getline(&line, &capacity, stdin);
    if (length < 0) {
        free(line);
        return NULL;
    }
    if (line[length - 1] == '\n') line[length - 1] = '\0';
    return line;
}

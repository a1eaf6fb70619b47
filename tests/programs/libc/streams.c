// Files through stdio: modes, positions, the end of a file, and failures.
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

int main(void) {
    char folder[1024], line[8];
    snprintf(folder, sizeof folder, "%s/streams.XXXXXX", getenv("TMPDIR") ?: "/tmp");
    chdir(mkdtemp(folder));

    FILE *file = fopen("notes", "r");
    printf("missing: %d %s\n", file == NULL, strerror(errno));
    file = fopen("notes", "w+");
    printf("wrote %d, at %ld\n", fprintf(file, "one %d\nsecond line\n", 1), ftell(file));
    rewind(file);
    while (fgets(line, sizeof line, file)) printf("<%.*s>", (int)strcspn(line, "\n"), line);
    printf(" end %d, error %d\n", feof(file), ferror(file));

    fseek(file, 4, SEEK_SET);
    int digit = fgetc(file);
    ungetc('7', file);
    long position = ftell(file);
    printf("%c, then %c at %ld\n", digit, getc(file), position);
    fputs("!", file);
    fclose(file);

    file = fopen("notes", "a");
    fwrite("tail", 2, 2, file);
    int got = fgetc(file);
    printf("reading a file for writing: %d %d %s\n", got, ferror(file), strerror(errno));
    fclose(file);
    file = fopen("notes", "wx");
    printf("exclusive: %d %s\n", file == NULL, strerror(errno));

    file = fopen("notes", "r");
    char *whole = NULL;
    size_t capacity = 0;
    for (ssize_t length; (length = getline(&whole, &capacity, file)) > 0;) printf("%zd %s", length, whole);
    rewind(file);
    printf("\nwhole items: %zu\n", fread(whole, 5, 6, file));
    fclose(file);

    file = tmpfile();
    for (int i = 0; i < 20000; i++) fprintf(file, "%d ", i);
    rewind(file);
    long sum = 0;
    for (int value; fscanf(file, "%d", &value) == 1;) sum += value;
    printf("numbers across buffers: %ld\n", sum);

    int saved = dup(STDOUT_FILENO);
    freopen("notes", "w", stdout);
    printf("redirected");
    fflush(stdout);
    dup2(saved, STDOUT_FILENO);
    printf("%s\n", fgets(whole, capacity, fopen("notes", "r")));
    printf("removed %d %d\n", remove("notes"), remove(folder));
}

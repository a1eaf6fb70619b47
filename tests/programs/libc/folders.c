// Descriptors, folders, links and the parts of a path.
#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static void report(const char *action, long result) {
    printf("%s: %s\n", action, result < 0 ? strerror(errno) : "done");
}

int main(void) {
    char folder[1024], text[16] = "";
    snprintf(folder, sizeof folder, "%s/folders.XXXXXX", getenv("TMPDIR") ?: "/tmp");
    chdir(mkdtemp(folder));

    report("mkdir", mkdir("inner", 0755));
    report("mkdir again", mkdir("inner", 0755));
    int file = open("inner/data", O_RDWR | O_CREAT, 0640);
    write(file, "0123456789", 10);
    ftruncate(file, 6);
    lseek(file, -4, SEEK_END);
    printf("%zd %s\n", read(file, text, sizeof text), text);
    close(file);
    report("close again", close(file));
    report("seek in standard output", lseek(STDOUT_FILENO, 0, SEEK_SET));

    symlink("inner/data", "link");
    struct stat target, link;
    stat("link", &target);
    lstat("link", &link);
    printf("size %lld, regular %d, link %d\n", target.st_size, S_ISREG(target.st_mode), S_ISLNK(link.st_mode));
    printf("leads to %.*s\n", (int)readlink("link", text, sizeof text), text);
    report("executable", access("link", X_OK));
    report("chdir to a file", chdir("link"));
    report("rmdir of a full folder", rmdir("inner"));
    report("empty path", open("", O_RDONLY));

    DIR *listing = opendir(".");
    for (struct dirent *entry; (entry = readdir(listing));) printf("%s:%d ", entry->d_name, entry->d_type);
    closedir(listing);
    report("clean up", unlink("link") | rename("inner/data", "data") | unlink("data") | rmdir("inner") | rmdir(folder));

    const char *paths[] = {"/usr/lib/", "/usr", "name", "/", "", "a//b"};
    for (int i = 0; i < 6; i++) printf("[%s] = [%s] [%s]\n", paths[i], dirname(paths[i]), basename(paths[i]));
}

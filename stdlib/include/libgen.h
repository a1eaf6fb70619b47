// The parts of a path. Each result lasts until the next call.

char *basename(const char *path);
char *dirname(const char *path);

// Paths and folders, on top of the natives that reach the host.

// Each gives a heap block, or NULL with `errno` set.
char *_MOBJCCopyRealPath(const char *path);
char *_MOBJCCopyLinkTarget(const char *path);
/// C strings in rising order, ended by an empty one.
char *_MOBJCCopyDirectoryNames(const char *path);

/// Goes by the owner's permissions.
int access(const char *path, int mode) {
    struct stat status;
    if (stat(path, &status) < 0) return -1;
    if ((status.st_mode >> 6 & mode) == mode) return 0;
    errno = EACCES;
    return -1;
}

int remove(const char *path) {
    struct stat status;
    return lstat(path, &status) == 0 && S_ISDIR(status.st_mode) ? rmdir(path) : unlink(path);
}

/// Moves the heap block `path` into `buffer`, if there is a buffer.
static char *deliverPath(char *path, char *buffer, size_t size) {
    if (!path || !buffer) return path;
    BOOL fits = strlcpy(buffer, path, size) < size;
    free(path);
    if (!fits) errno = ERANGE;
    return fits ? buffer : NULL;
}

char *realpath(const char *path, char *resolved) {
    return deliverPath(_MOBJCCopyRealPath(path), resolved, PATH_MAX);
}

char *getcwd(char *buffer, size_t size) { return deliverPath(_MOBJCCopyRealPath("."), buffer, size); }

ssize_t readlink(const char *path, char *buffer, size_t size) {
    char *target = _MOBJCCopyLinkTarget(path);
    if (!target) return -1;
    size_t length = strnlen(target, size);
    memcpy(buffer, target, length);
    free(target);
    return length;
}

/// Replaces the `X`s that end `pattern` until `create` does not find the name taken, and returns its result.
static int createUnique(char *pattern, int (^create)(void)) {
    const char *letters = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
    char *end = pattern + strlen(pattern), *start = end;
    while (start > pattern && start[-1] == 'X') start--;
    for (int tries = 0; tries < 100; tries++) {
        for (char *place = start; place < end; place++) *place = letters[arc4random_uniform(strlen(letters))];
        int result = create();
        if (result >= 0 || errno != EEXIST) return result;
    }
    return -1;
}

int mkstemp(char *pattern) {
    return createUnique(pattern, ^{ return open(pattern, O_RDWR | O_CREAT | O_EXCL, 0600); });
}

char *mkdtemp(char *pattern) { return createUnique(pattern, ^{ return mkdir(pattern, 0700); }) ? NULL : pattern; }

/// The length of `path`'s first `length` bytes without the slashes at their end. The root keeps one.
static size_t trimSlashes(const char *path, size_t length) {
    while (length > 1 && path[length - 1] == '/') length--;
    return length;
}

/// Where the last name in `path` starts.
static size_t startOfName(const char *path) {
    size_t start = trimSlashes(path, strlen(path));
    while (start > 0 && path[start - 1] != '/') start--;
    return start;
}

char *basename(const char *path) {
    static char name[PATH_MAX];
    if (!path || !*path) return strcpy(name, ".");
    size_t start = startOfName(path), length = strcspn(path + start, "/");
    snprintf(name, sizeof name, "%.*s", (int)length, path + start);
    return length ? name : strcpy(name, "/");
}

char *dirname(const char *path) {
    static char folder[PATH_MAX];
    size_t length = path ? trimSlashes(path, startOfName(path)) : 0;
    snprintf(folder, sizeof folder, "%.*s", (int)length, path);
    return length ? folder : strcpy(folder, ".");
}

struct __dirstream {
    char *path, *names;
    const char *next;
    int dotsGiven;
    struct dirent entry;
};

DIR *opendir(const char *path) {
    char *names = _MOBJCCopyDirectoryNames(path);
    DIR *folder = names ? malloc(sizeof *folder) : NULL;
    if (folder) *folder = (DIR){strdup(path), names, names};
    return folder;
}

struct dirent *readdir(DIR *folder) {
    const char *name = folder->next;
    if (folder->dotsGiven < 2) {
        name = folder->dotsGiven++ ? ".." : ".";
    } else if (*name) {
        folder->next += strlen(name) + 1;
    } else {
        return NULL;
    }
    char path[2 * PATH_MAX];
    struct stat status;
    snprintf(path, sizeof path, "%s/%s", folder->path, name);
    folder->entry.d_type = lstat(path, &status) == 0 ? (status.st_mode & S_IFMT) >> 12 : DT_UNKNOWN;
    folder->entry.d_namlen = strlcpy(folder->entry.d_name, name, sizeof folder->entry.d_name);
    return &folder->entry;
}

void rewinddir(DIR *folder) {
    folder->next = folder->names;
    folder->dotsGiven = 0;
}

int closedir(DIR *folder) {
    free(folder->path);
    free(folder->names);
    free(folder);
    return 0;
}

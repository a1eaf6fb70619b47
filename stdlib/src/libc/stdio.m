// Opening, closing and positioning streams, on top of descriptors.

static FILE standardStreams[3] = {{STDIN_FILENO}, {STDOUT_FILENO}, {STDERR_FILENO}};
FILE *__stdinp = &standardStreams[0];
FILE *__stdoutp = &standardStreams[1];
FILE *__stderrp = &standardStreams[2];

const char *_MOBJCTemporaryDirectory(void);

static int openWithMode(const char *path, const char *mode) {
    int access = strchr(mode, '+') ? O_RDWR : mode[0] == 'r' ? O_RDONLY : O_WRONLY;
    switch (mode[0]) {
    case 'r': return open(path, access);
    case 'w': return open(path, access | O_CREAT | O_TRUNC | (strchr(mode, 'x') ? O_EXCL : 0), 0666);
    case 'a': {
        int descriptor = open(path, access | O_CREAT | O_APPEND, 0666);
        if (descriptor >= 0) lseek(descriptor, 0, SEEK_END);
        return descriptor;
    }
    }
    errno = EINVAL;
    return -1;
}

FILE *fdopen(int descriptor, const char *mode) {
    FILE *stream = descriptor < 0 ? NULL : malloc(sizeof *stream);
    if (stream) stream->_file = descriptor;
    return stream;
}

FILE *fopen(const char *path, const char *mode) {
    return fdopen(openWithMode(path, mode), mode);
}

FILE *freopen(const char *path, const char *mode, FILE *stream) {
    if (!path) return stream;
    fflush(stream);
    int descriptor = openWithMode(path, mode);
    if (descriptor < 0) return NULL;
    if (descriptor != stream->_file) {
        dup2(descriptor, stream->_file);
        close(descriptor);
    }
    if (stream == stderr) setbuf(stream, NULL);
    return stream;
}

FILE *tmpfile(void) {
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%s/tmp.XXXXXXXX", _MOBJCTemporaryDirectory());
    int descriptor = mkstemp(path);
    if (descriptor >= 0) unlink(path);
    return fdopen(descriptor, "w+");
}

char *tmpnam(char *path) {
    static char shared[L_tmpnam];
    path = path ?: shared;
    snprintf(path, L_tmpnam, "%s/tmp.%08x%08x", _MOBJCTemporaryDirectory(), arc4random(), arc4random());
    return path;
}

int fclose(FILE *stream) {
    int status = close(stream->_file);
    if (malloc_size(stream)) {
        free(stream);
    } else {
        stream->_file = -1;
    }
    return status;
}

int fileno(FILE *stream) { return stream->_file; }
void setbuf(FILE *stream, char *buffer) { setvbuf(stream, buffer, buffer ? _IOFBF : _IONBF, BUFSIZ); }
int setlinebuf(FILE *stream) { return setvbuf(stream, NULL, _IOLBF, 0); }

int fseeko(FILE *stream, off_t offset, int whence) { return lseek(stream->_file, offset, whence) < 0 ? -1 : 0; }
int fseek(FILE *stream, long offset, int whence) { return fseeko(stream, offset, whence); }
long ftell(FILE *stream) { return ftello(stream); }
int fgetpos(FILE *stream, fpos_t *position) { return (*position = ftello(stream)) < 0 ? -1 : 0; }
int fsetpos(FILE *stream, const fpos_t *position) { return fseeko(stream, *position, SEEK_SET); }

void rewind(FILE *stream) {
    fseeko(stream, 0, SEEK_SET);
    clearerr(stream);
}

ssize_t getline(char **line, size_t *capacity, FILE *stream) { return getdelim(line, capacity, '\n', stream); }

char *gets(char *buffer) {
    if (!fgets(buffer, INT_MAX, stdin)) return NULL;
    buffer[strcspn(buffer, "\n")] = '\0';
    return buffer;
}

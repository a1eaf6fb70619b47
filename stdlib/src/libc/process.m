// The program's name, locale, signals and end.

/// NULL past the last.
const char *_MOBJCArgument(size_t index);

/// One of the two is set.
typedef struct _MOBJCExitHandler {
    void (*function)(void);
    const void *block;
    struct _MOBJCExitHandler *earlier;
} _MOBJCExitHandler;

static _MOBJCExitHandler *exitHandlers;

static int addExitHandler(void (*function)(void), const void *block) {
    _MOBJCExitHandler *handler = malloc(sizeof *handler);
    if (!handler) return -1;
    *handler = (_MOBJCExitHandler){function, block, exitHandlers};
    exitHandlers = handler;
    return 0;
}

int atexit(void (*handler)(void)) { return addExitHandler(handler, NULL); }
int atexit_b(void (^handler)(void)) { return addExitHandler(NULL, CFBridgingRetain([handler copy])); }

void exit(int status) {
    while (exitHandlers) {
        _MOBJCExitHandler handler = *exitHandlers;
        free(exitHandlers);
        exitHandlers = handler.earlier;
        if (handler.block) {
            ((void (^)(void))CFBridgingRelease(handler.block))();
        } else {
            handler.function();
        }
    }
    // C would lose the output in silence, and a script that seems to have worked is worse than one that failed.
    if (fflush(NULL) == EOF && errno != EPIPE) {
        warn("cannot write the output");
        status = status ?: EX_IOERR;
    }
    _Exit(status);
}

int putenv(char *assignment) {
    const char *equals = strchr(assignment, '=');
    char *name = strndup(assignment, equals ? equals - assignment : 0);
    int status = setenv(name, equals ? equals + 1 : "", 1);
    free(name);
    return status;
}

const char *getprogname(void) {
    const char *path = _MOBJCArgument(0) ?: "mobjc", *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

char *setlocale(int category, const char *name) {
    static char *current = "C";
    if (!name) return current;
    if (!strcmp(name, "C") || !strcmp(name, "POSIX")) return current = "C";
    return !*name || !strncmp(name, "en_US", 5) || !strcmp(name, "UTF-8") ? current = "en_US.UTF-8" : NULL;
}

static sig_t signalHandlers[NSIG];

sig_t signal(int number, sig_t handler) {
    if (number <= 0 || number >= NSIG || number == SIGKILL) {
        errno = EINVAL;
        return SIG_ERR;
    }
    sig_t previous = signalHandlers[number];
    signalHandlers[number] = handler;
    return previous;
}

int raise(int number) {
    if (number <= 0 || number >= NSIG) {
        errno = EINVAL;
        return -1;
    }
    sig_t handler = signalHandlers[number];
    if (handler == SIG_DFL) errx(EX_SOFTWARE, "stopped by signal %d", number);
    if (handler != SIG_IGN) handler(number);
    return 0;
}

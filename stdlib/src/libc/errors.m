// The text of each `errno`, and the functions that print it.

static const char *const errorTexts[] = {
    [EPERM] = "Operation not permitted",
    [ENOENT] = "No such file or directory",
    [ESRCH] = "No such process",
    [EINTR] = "Interrupted system call",
    [EIO] = "Input/output error",
    [ENXIO] = "Device not configured",
    [E2BIG] = "Argument list too long",
    [ENOEXEC] = "Exec format error",
    [EBADF] = "Bad file descriptor",
    [ECHILD] = "No child processes",
    [EDEADLK] = "Resource deadlock avoided",
    [ENOMEM] = "Cannot allocate memory",
    [EACCES] = "Permission denied",
    [EFAULT] = "Bad address",
    [ENOTBLK] = "Block device required",
    [EBUSY] = "Resource busy",
    [EEXIST] = "File exists",
    [EXDEV] = "Cross-device link",
    [ENODEV] = "Operation not supported by device",
    [ENOTDIR] = "Not a directory",
    [EISDIR] = "Is a directory",
    [EINVAL] = "Invalid argument",
    [ENFILE] = "Too many open files in system",
    [EMFILE] = "Too many open files",
    [ENOTTY] = "Inappropriate ioctl for device",
    [ETXTBSY] = "Text file busy",
    [EFBIG] = "File too large",
    [ENOSPC] = "No space left on device",
    [ESPIPE] = "Illegal seek",
    [EROFS] = "Read-only file system",
    [EMLINK] = "Too many links",
    [EPIPE] = "Broken pipe",
    [EDOM] = "Numerical argument out of domain",
    [ERANGE] = "Result too large",
    [EAGAIN] = "Resource temporarily unavailable",
    [EINPROGRESS] = "Operation now in progress",
    [EALREADY] = "Operation already in progress",
    [ENOTSUP] = "Operation not supported",
    [ECONNRESET] = "Connection reset by peer",
    [ENOTCONN] = "Socket is not connected",
    [ETIMEDOUT] = "Operation timed out",
    [ECONNREFUSED] = "Connection refused",
    [ELOOP] = "Too many levels of symbolic links",
    [ENAMETOOLONG] = "File name too long",
    [ENOTEMPTY] = "Directory not empty",
    [ENOSYS] = "Function not implemented",
    [EOVERFLOW] = "Value too large to be stored in data type",
    [ECANCELED] = "Operation canceled",
    [EILSEQ] = "Illegal byte sequence",
};

char *strerror(int number) {
    static char unknown[32];
    if (number > 0 && number <= EILSEQ && errorTexts[number]) return (char *)errorTexts[number];
    snprintf(unknown, sizeof unknown, "%s error: %d", number ? "Unknown" : "Undefined", number);
    return unknown;
}

int strerror_r(int number, char *buffer, size_t size) {
    return strlcpy(buffer, strerror(number), size) < size ? 0 : ERANGE;
}

void perror(const char *prefix) {
    BOOL hasPrefix = prefix && *prefix;
    fprintf(stderr, "%s%s%s\n", hasPrefix ? prefix : "", hasPrefix ? ": " : "", strerror(errno));
}

static void printWarning(const char *format, va_list arguments, const char *cause) {
    fprintf(stderr, "%s: ", getprogname());
    if (format) vfprintf(stderr, format, arguments);
    fprintf(stderr, "%s%s\n", format && cause ? ": " : "", cause ?: "");
}

void warn(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    printWarning(format, arguments, strerror(errno));
}

void warnx(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    printWarning(format, arguments, NULL);
}

void err(int status, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    printWarning(format, arguments, strerror(errno));
    exit(status);
}

void errx(int status, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    printWarning(format, arguments, NULL);
    exit(status);
}

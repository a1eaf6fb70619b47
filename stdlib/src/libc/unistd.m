// The parts of <unistd.h> and <fcntl.h> that follow from the others.

int creat(const char *path, mode_t mode) { return open(path, O_WRONLY | O_CREAT | O_TRUNC, mode); }

/// Runs `transfer` at `offset`, and puts the descriptor's position back.
static ssize_t transferAt(int descriptor, off_t offset, ssize_t (^transfer)(void)) {
    off_t position = lseek(descriptor, 0, SEEK_CUR);
    if (position < 0 || lseek(descriptor, offset, SEEK_SET) < 0) return -1;
    ssize_t count = transfer();
    lseek(descriptor, position, SEEK_SET);
    return count;
}

ssize_t pread(int descriptor, void *buffer, size_t size, off_t offset) {
    return transferAt(descriptor, offset, ^{ return read(descriptor, buffer, size); });
}

ssize_t pwrite(int descriptor, const void *bytes, size_t size, off_t offset) {
    return transferAt(descriptor, offset, ^{ return write(descriptor, bytes, size); });
}

int getpagesize(void) { return 16384; }
char *getlogin(void) { return getenv("LOGNAME") ?: getenv("USER"); }

int gethostname(char *name, size_t size) {
    strlcpy(name, [NSProcessInfo processInfo].hostName.UTF8String, size);
    return 0;
}

long sysconf(int name) {
    if (name == _SC_PAGESIZE) return getpagesize();
    if (name == _SC_NPROCESSORS_CONF || name == _SC_NPROCESSORS_ONLN) return _MOBJCProcessorCount();
    errno = EINVAL;
    return -1;
}

int uname(struct utsname *names) {
    *names = (struct utsname){"Darwin", "", "24.0.0", "Darwin Kernel Version 24.0.0 (mobjc)", "arm64"};
    return gethostname(names->nodename, sizeof names->nodename);
}

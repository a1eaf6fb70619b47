// What Foundation's file classes share: whole reads and writes, and errors that name their cause.

typedef NS_ENUM(int, _MOBJCFileUse) { forReading, forWriting };

BOOL _MOBJCIsStandardStream(const char *path);

/// What the C library takes. Nil becomes the empty path, which names no file.
static const char *cPath(NSString *path) {
    return path.UTF8String ?: "";
}

static NSInteger fileErrorCode(int cause, _MOBJCFileUse use) {
    BOOL isReading = use == forReading;
    switch (cause) {
    case ENOENT: return isReading ? NSFileReadNoSuchFileError : NSFileNoSuchFileError;
    case EPERM:
    case EACCES: return isReading ? NSFileReadNoPermissionError : NSFileWriteNoPermissionError;
    case ENAMETOOLONG: return isReading ? NSFileReadInvalidFileNameError : NSFileWriteInvalidFileNameError;
    case EEXIST: return NSFileWriteFileExistsError;
    case ENOSPC: return NSFileWriteOutOfSpaceError;
    case EROFS: return NSFileWriteVolumeReadOnlyError;
    default: return isReading ? NSFileReadUnknownError : NSFileWriteUnknownError;
    }
}

static NSError *posixError(void) {
    return [NSError errorWithDomain:NSPOSIXErrorDomain code:errno userInfo:nil];
}

/// Sets `*error`, if it is wanted, and returns NO.
static BOOL failForPath(NSError **error, NSInteger code, NSString *path, NSError *cause) {
    NSMutableDictionary *details = [NSMutableDictionary dictionary];
    details[NSFilePathErrorKey] = path;
    details[NSUnderlyingErrorKey] = cause;
    if (error) *error = [NSError errorWithDomain:NSCocoaErrorDomain code:code userInfo:details];
    return NO;
}

/// Passes on whether a call of the C library succeeded, and if not turns `errno` into `*error`.
static BOOL checkFileCall(BOOL succeeded, _MOBJCFileUse use, NSString *path, NSError **error) {
    return succeeded || failForPath(error, fileErrorCode(errno, use), path, posixError());
}

/// Nil, with `*error` set, for a URL that is not a file's.
static NSString *pathOfURL(NSURL *url, _MOBJCFileUse use, NSError **error) {
    if (url.isFileURL) return url.path;
    NSInteger code = use == forReading ? NSFileReadUnsupportedSchemeError : NSFileWriteUnsupportedSchemeError;
    if (error) {
        *error = [NSError errorWithDomain:NSCocoaErrorDomain code:code userInfo:url ? @{NSURLErrorKey : url} : nil];
    }
    return nil;
}

/// Reads until it has `limit` bytes or the input ends. Nil, with `errno` set, after a failure.
static NSData *readDescriptor(int descriptor, NSUInteger limit) {
    @autoreleasepool {
        NSMutableData *data = [NSMutableData dataWithLength:MIN(limit, 4096)];
        NSUInteger length = 0;
        while (length < limit) {
            if (length == data.length) data.length = MIN(limit, 2 * length);
            ssize_t count = read(descriptor, (char *)data.mutableBytes + length, data.length - length);
            if (count < 0) return nil;
            if (count == 0) break;
            length += count;
        }
        return [NSData dataWithBytes:data.bytes length:length];
    }
}

/// Closes `descriptor` after some work, and tells whether both went well. The earlier failure's `errno` stays.
static BOOL closeAfter(BOOL succeeded, int descriptor) {
    int cause = errno;
    BOOL isClosed = close(descriptor) == 0;
    if (!succeeded) errno = cause;
    return succeeded && isClosed;
}

static BOOL writeDescriptor(int descriptor, NSData *data) {
    @autoreleasepool {
        return write(descriptor, data.bytes, data.length) >= 0;
    }
}

static BOOL writeFile(const char *path, NSData *data, int flags) {
    int descriptor = open(path, O_WRONLY | O_CREAT | flags, 0666);
    return descriptor >= 0 && closeAfter(writeDescriptor(descriptor, data), descriptor);
}

/// Writes a new file beside `path` and renames it, so that a reader finds all of the old contents or all of the new.
static BOOL replaceFile(NSString *path, NSData *data) {
    struct stat old;
    BOOL replaces = lstat(cPath(path), &old) == 0, isStream = _MOBJCIsStandardStream(cPath(path));
    // Only a regular file is replaced. A link is followed, and a stream, device or pipe is written to.
    if (isStream || replaces && !S_ISREG(old.st_mode)) {
        BOOL follows = !isStream && S_ISLNK(old.st_mode);
        NSString *target = follows ? takeCPath(_MOBJCCopyRealPath(cPath(path))) : nil;
        return target ? replaceFile(target, data) : writeFile(cPath(path), data, O_TRUNC);
    }
    NSString *name = [NSString stringWithFormat:@".dat.%08x%08x", arc4random(), arc4random()];
    const char *draft = cPath([path.stringByDeletingLastPathComponent stringByAppendingPathComponent:name]);
    int descriptor = open(draft, O_WRONLY | O_CREAT | O_EXCL, replaces ? 0600 : 0666);
    if (descriptor < 0) return NO;
    BOOL isWritten = closeAfter(writeDescriptor(descriptor, data) && fsync(descriptor) == 0, descriptor);
    if (replaces && isWritten) chmod(draft, old.st_mode & ~S_IFMT);
    if (isWritten && rename(draft, cPath(path)) == 0) return YES;
    int cause = errno;
    unlink(draft);
    errno = cause;
    return NO;
}

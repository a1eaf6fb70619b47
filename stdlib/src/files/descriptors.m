// What Foundation's file classes share: whole reads and writes, and errors that name their cause.

typedef NS_ENUM(int, _MOBJCFileUse) { _MOBJCReading, _MOBJCWriting };

BOOL _MOBJCIsStandardStream(const char *path);

/// What the C library takes. Nil becomes the empty path, which names no file.
static const char *_MOBJCCPath(NSString *path) {
    return path.UTF8String ?: "";
}

static NSInteger _MOBJCFileErrorCode(int cause, _MOBJCFileUse use) {
    BOOL isReading = use == _MOBJCReading;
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

static NSError *_MOBJCPOSIXError(void) {
    return [NSError errorWithDomain:NSPOSIXErrorDomain code:errno userInfo:nil];
}

/// Sets `*error`, if it is wanted, and returns NO.
static BOOL _MOBJCFailForPath(NSError **error, NSInteger code, NSString *path, NSError *cause) {
    NSMutableDictionary *details = [NSMutableDictionary dictionary];
    details[NSFilePathErrorKey] = path;
    details[NSUnderlyingErrorKey] = cause;
    if (error) *error = [NSError errorWithDomain:NSCocoaErrorDomain code:code userInfo:details];
    return NO;
}

/// Passes on whether a call of the C library succeeded, and if not turns `errno` into `*error`.
static BOOL _MOBJCCheckFileCall(BOOL succeeded, _MOBJCFileUse use, NSString *path, NSError **error) {
    return succeeded || _MOBJCFailForPath(error, _MOBJCFileErrorCode(errno, use), path, _MOBJCPOSIXError());
}

/// Nil, with `*error` set, for a URL that is not a file's.
static NSString *_MOBJCPathOfURL(NSURL *url, _MOBJCFileUse use, NSError **error) {
    if (url.isFileURL) return url.path;
    NSInteger code = use == _MOBJCReading ? NSFileReadUnsupportedSchemeError : NSFileWriteUnsupportedSchemeError;
    if (error) {
        *error = [NSError errorWithDomain:NSCocoaErrorDomain code:code userInfo:url ? @{NSURLErrorKey : url} : nil];
    }
    return nil;
}

/// Reads until it has `limit` bytes or the input ends. Nil, with `errno` set, after a failure.
static NSData *_MOBJCReadDescriptor(int descriptor, NSUInteger limit) {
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
static BOOL _MOBJCCloseAfter(BOOL succeeded, int descriptor) {
    int cause = errno;
    BOOL isClosed = close(descriptor) == 0;
    if (!succeeded) errno = cause;
    return succeeded && isClosed;
}

static BOOL _MOBJCWriteDescriptor(int descriptor, NSData *data) {
    @autoreleasepool {
        return write(descriptor, data.bytes, data.length) >= 0;
    }
}

static BOOL _MOBJCWriteFile(const char *path, NSData *data, int flags) {
    int descriptor = open(path, O_WRONLY | O_CREAT | flags, 0666);
    return descriptor >= 0 && _MOBJCCloseAfter(_MOBJCWriteDescriptor(descriptor, data), descriptor);
}

/// Writes a new file beside `path` and renames it, so that a reader finds all of the old contents or all of the new.
static BOOL _MOBJCReplaceFile(NSString *path, NSData *data) {
    struct stat old;
    BOOL replaces = lstat(_MOBJCCPath(path), &old) == 0, isStream = _MOBJCIsStandardStream(_MOBJCCPath(path));
    // Only a regular file is replaced. A link is followed, and a stream, device or pipe is written to.
    if (isStream || replaces && !S_ISREG(old.st_mode)) {
        BOOL follows = !isStream && S_ISLNK(old.st_mode);
        NSString *target = follows ? _MOBJCTakePath(_MOBJCCopyRealPath(_MOBJCCPath(path))) : nil;
        return target ? _MOBJCReplaceFile(target, data) : _MOBJCWriteFile(_MOBJCCPath(path), data, O_TRUNC);
    }
    NSString *name = [NSString stringWithFormat:@".dat.%08x%08x", arc4random(), arc4random()];
    const char *draft = _MOBJCCPath([path.stringByDeletingLastPathComponent stringByAppendingPathComponent:name]);
    int descriptor = open(draft, O_WRONLY | O_CREAT | O_EXCL, replaces ? 0600 : 0666);
    if (descriptor < 0) return NO;
    BOOL isWritten = _MOBJCCloseAfter(_MOBJCWriteDescriptor(descriptor, data) && fsync(descriptor) == 0, descriptor);
    if (replaces && isWritten) chmod(draft, old.st_mode & ~S_IFMT);
    if (isWritten && rename(draft, _MOBJCCPath(path)) == 0) return YES;
    int cause = errno;
    unlink(draft);
    errno = cause;
    return NO;
}

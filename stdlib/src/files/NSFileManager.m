// NSFileManager, on top of the C library.

static NSString *_MOBJCTakePath(char *block) {
    NSString *path = block ? [NSString stringWithUTF8String:block] : nil;
    free(block);
    return path;
}

static BOOL _MOBJCCopyFileContents(NSString *from, NSString *to, mode_t permissions) {
    int source = open(_MOBJCCPath(from), O_RDONLY);
    if (source < 0) return NO;
    int target = open(_MOBJCCPath(to), O_WRONLY | O_CREAT | O_EXCL, permissions);
    if (target < 0) return _MOBJCCloseAfter(NO, source);
    char chunk[65536];
    ssize_t count;
    while ((count = read(source, chunk, sizeof chunk)) > 0 && (count = write(target, chunk, count)) > 0) {}
    return _MOBJCCloseAfter(_MOBJCCloseAfter(count == 0, target), source);
}

/// Whether `to` would lie inside the folder `from`, so that a copy would never end.
static BOOL _MOBJCWouldNest(NSString *from, NSString *to) {
    NSString *parent = to.stringByDeletingLastPathComponent;
    NSString *outer = _MOBJCTakePath(_MOBJCCopyRealPath(_MOBJCCPath(from)));
    NSString *inner = _MOBJCTakePath(_MOBJCCopyRealPath(parent.length ? _MOBJCCPath(parent) : "."));
    return outer && [[inner stringByAppendingString:@"/"] hasPrefix:[outer stringByAppendingString:@"/"]];
}

/// Leaves `errno` set if it fails.
static BOOL _MOBJCCopyItem(NSString *from, NSString *to) {
    struct stat status;
    if (lstat(_MOBJCCPath(from), &status) < 0) return NO;
    mode_t permissions = status.st_mode & ~S_IFMT;
    if (S_ISLNK(status.st_mode)) {
        return symlink(_MOBJCCPath(_MOBJCTakePath(_MOBJCCopyLinkTarget(_MOBJCCPath(from)))), _MOBJCCPath(to)) == 0;
    }
    if (!S_ISDIR(status.st_mode)) return _MOBJCCopyFileContents(from, to, permissions);
    if (_MOBJCWouldNest(from, to)) {
        errno = EINVAL;
        return NO;
    }
    NSArray *names = _MOBJCDirectoryNames(from, NULL);
    if (!names || mkdir(_MOBJCCPath(to), S_IRWXU) < 0) return NO;
    for (NSString *name in names) {
        if (!_MOBJCCopyItem([from stringByAppendingPathComponent:name], [to stringByAppendingPathComponent:name])) {
            return NO;
        }
    }
    return chmod(_MOBJCCPath(to), permissions) == 0;
}

/// Leaves `errno` set if it fails.
static BOOL _MOBJCRemoveItem(NSString *path) {
    // With a slash at its end, the path of a link would name the folder that it leads to.
    while (path.length > 1 && [path hasSuffix:@"/"]) path = [path substringToIndex:path.length - 1];
    if (!_MOBJCIsRealDirectory(path)) return unlink(_MOBJCCPath(path)) == 0;
    for (NSString *name in _MOBJCDirectoryNames(path, NULL)) {
        if (!_MOBJCRemoveItem([path stringByAppendingPathComponent:name])) return NO;
    }
    return rmdir(_MOBJCCPath(path)) == 0;
}

@implementation NSFileManager

+ (NSFileManager *)defaultManager {
    static NSFileManager *manager;
    return manager ?: (manager = [[NSFileManager alloc] init]);
}

- (NSString *)currentDirectoryPath {
    return _MOBJCTakePath(getcwd(NULL, 0));
}

- (BOOL)changeCurrentDirectoryPath:(NSString *)path {
    return chdir(_MOBJCCPath(path)) == 0;
}

- (NSURL *)temporaryDirectory {
    return [NSURL fileURLWithPath:NSTemporaryDirectory() isDirectory:YES];
}

- (NSURL *)homeDirectoryForCurrentUser {
    return [NSURL fileURLWithPath:NSHomeDirectory() isDirectory:YES];
}

- (NSArray *)URLsForDirectory:(NSSearchPathDirectory)folder inDomains:(NSSearchPathDomainMask)domains {
    NSString *path = NSSearchPathForDirectoriesInDomains(folder, domains, YES).firstObject;
    return path ? @[ [NSURL fileURLWithPath:path isDirectory:YES] ] : @[];
}

- (NSURL *)URLForDirectory:(NSSearchPathDirectory)folder
                  inDomain:(NSSearchPathDomainMask)domain
         appropriateForURL:(NSURL *)url
                    create:(BOOL)creates
                     error:(NSError **)error {
    NSURL *found = [self URLsForDirectory:folder inDomains:domain].firstObject;
    if (found && !creates) return found;
    return [self createDirectoryAtURL:found withIntermediateDirectories:YES attributes:nil error:error] ? found : nil;
}

- (BOOL)fileExistsAtPath:(NSString *)path {
    return [self fileExistsAtPath:path isDirectory:NULL];
}

- (BOOL)fileExistsAtPath:(NSString *)path isDirectory:(BOOL *)isDirectory {
    struct stat status;
    if (stat(_MOBJCCPath(path), &status) < 0) return NO;
    if (isDirectory) *isDirectory = S_ISDIR(status.st_mode);
    return YES;
}

- (BOOL)isReadableFileAtPath:(NSString *)path {
    return access(_MOBJCCPath(path), R_OK) == 0;
}

- (BOOL)isWritableFileAtPath:(NSString *)path {
    return access(_MOBJCCPath(path), W_OK) == 0;
}

- (BOOL)isExecutableFileAtPath:(NSString *)path {
    return access(_MOBJCCPath(path), X_OK) == 0;
}

- (BOOL)isDeletableFileAtPath:(NSString *)path {
    return [self fileExistsAtPath:path] && access(dirname(_MOBJCCPath(path)), W_OK) == 0;
}

- (NSString *)displayNameAtPath:(NSString *)path {
    return path.lastPathComponent;
}

- (NSDictionary *)attributesOfItemAtPath:(NSString *)path error:(NSError **)error {
    return _MOBJCFileAttributes(path, error);
}

- (BOOL)setAttributes:(NSDictionary *)attributes ofItemAtPath:(NSString *)path error:(NSError **)error {
    return _MOBJCSetFileAttributes(attributes, path, error);
}

- (NSString *)destinationOfSymbolicLinkAtPath:(NSString *)path error:(NSError **)error {
    NSString *target = _MOBJCTakePath(_MOBJCCopyLinkTarget(_MOBJCCPath(path)));
    return _MOBJCCheckFileCall(target != nil, _MOBJCReading, path, error) ? target : nil;
}

- (NSData *)contentsAtPath:(NSString *)path {
    return [NSData dataWithContentsOfFile:path];
}

- (BOOL)contentsEqualAtPath:(NSString *)path andPath:(NSString *)otherPath {
    if (!_MOBJCIsRealDirectory(path)) return [[self contentsAtPath:path] isEqual:[self contentsAtPath:otherPath]];
    NSArray *names = _MOBJCDirectoryNames(path, NULL);
    if (![names isEqual:_MOBJCDirectoryNames(otherPath, NULL)]) return NO;
    for (NSString *name in names) {
        NSString *other = [otherPath stringByAppendingPathComponent:name];
        if (![self contentsEqualAtPath:[path stringByAppendingPathComponent:name] andPath:other]) return NO;
    }
    return YES;
}

- (const char *)fileSystemRepresentationWithPath:(NSString *)path {
    return path.fileSystemRepresentation;
}

- (NSString *)stringWithFileSystemRepresentation:(const char *)bytes length:(NSUInteger)length {
    return [[NSString alloc] initWithBytes:bytes length:length encoding:NSUTF8StringEncoding];
}

- (NSArray *)contentsOfDirectoryAtPath:(NSString *)path error:(NSError **)error {
    return _MOBJCDirectoryNames(path, error);
}

- (NSArray *)contentsOfDirectoryAtURL:(NSURL *)url
           includingPropertiesForKeys:(NSArray *)keys
                              options:(NSDirectoryEnumerationOptions)options
                                error:(NSError **)error {
    NSString *path = _MOBJCPathOfURL(url, _MOBJCReading, error);
    if (!path || !_MOBJCDirectoryNames(path, error)) return nil;
    options |= NSDirectoryEnumerationSkipsSubdirectoryDescendants;
    return [self enumeratorAtURL:url includingPropertiesForKeys:keys options:options errorHandler:nil].allObjects;
}

- (NSArray *)subpathsAtPath:(NSString *)path {
    return [self subpathsOfDirectoryAtPath:path error:NULL];
}

- (NSArray *)subpathsOfDirectoryAtPath:(NSString *)path error:(NSError **)error {
    return _MOBJCDirectoryNames(path, error) ? [self enumeratorAtPath:path].allObjects : nil;
}

- (NSDirectoryEnumerator *)enumeratorAtPath:(NSString *)path {
    return [[NSDirectoryEnumerator alloc] initWithRoot:path];
}

- (NSDirectoryEnumerator *)enumeratorAtURL:(NSURL *)url
                includingPropertiesForKeys:(NSArray *)keys
                                   options:(NSDirectoryEnumerationOptions)options
                              errorHandler:(BOOL (^)(NSURL *url, NSError *error))handler {
    NSDirectoryEnumerator *enumerator = [self enumeratorAtPath:url.path];
    enumerator.givesURLs = YES;
    enumerator.options = options;
    enumerator.errorHandler = handler;
    return enumerator;
}

- (BOOL)createFileAtPath:(NSString *)path contents:(NSData *)data attributes:(NSDictionary *)attributes {
    return _MOBJCWriteFile(_MOBJCCPath(path), data, O_TRUNC) && _MOBJCSetFileAttributes(attributes, path, NULL);
}

- (BOOL)createDirectoryAtPath:(NSString *)path
    withIntermediateDirectories:(BOOL)createsParents
                     attributes:(NSDictionary *)attributes
                          error:(NSError **)error {
    BOOL isFolder = NO;
    if (createsParents && [self fileExistsAtPath:path isDirectory:&isFolder] && isFolder) return YES;
    NSString *parent = path.stringByDeletingLastPathComponent;
    if (createsParents && parent.length && parent.length < path.length && ![self fileExistsAtPath:parent]) {
        if (![self createDirectoryAtPath:parent withIntermediateDirectories:YES attributes:attributes error:error]) {
            return NO;
        }
    }
    return _MOBJCCheckFileCall(mkdir(_MOBJCCPath(path), 0777) == 0, _MOBJCWriting, path, error) &&
           _MOBJCSetFileAttributes(attributes, path, error);
}

- (BOOL)createDirectoryAtURL:(NSURL *)url
    withIntermediateDirectories:(BOOL)createsParents
                     attributes:(NSDictionary *)attributes
                          error:(NSError **)error {
    NSString *path = _MOBJCPathOfURL(url, _MOBJCWriting, error);
    return path && [self createDirectoryAtPath:path withIntermediateDirectories:createsParents attributes:attributes
                                             error:error];
}

- (BOOL)createSymbolicLinkAtPath:(NSString *)path withDestinationPath:(NSString *)target error:(NSError **)error {
    return _MOBJCCheckFileCall(symlink(_MOBJCCPath(target), _MOBJCCPath(path)) == 0, _MOBJCWriting, path, error);
}

- (BOOL)createSymbolicLinkAtURL:(NSURL *)url withDestinationURL:(NSURL *)target error:(NSError **)error {
    NSString *path = _MOBJCPathOfURL(url, _MOBJCWriting, error);
    return path && [self createSymbolicLinkAtPath:path withDestinationPath:target.path error:error];
}

- (BOOL)copyItemAtPath:(NSString *)from toPath:(NSString *)to error:(NSError **)error {
    return _MOBJCFileAttributes(from, error) && _MOBJCCheckFileCall(_MOBJCCopyItem(from, to), _MOBJCWriting, to, error);
}

- (BOOL)copyItemAtURL:(NSURL *)from toURL:(NSURL *)to error:(NSError **)error {
    return _MOBJCPathOfURL(from, _MOBJCReading, error) && _MOBJCPathOfURL(to, _MOBJCWriting, error) &&
           [self copyItemAtPath:from.path toPath:to.path error:error];
}

- (BOOL)moveItemAtPath:(NSString *)from toPath:(NSString *)to error:(NSError **)error {
    if (_MOBJCFileAttributes(to, NULL)) {
        errno = EEXIST;
        return _MOBJCCheckFileCall(NO, _MOBJCWriting, to, error);
    }
    BOOL isMoved = rename(_MOBJCCPath(from), _MOBJCCPath(to)) == 0 ||
                   errno == EXDEV && _MOBJCCopyItem(from, to) && _MOBJCRemoveItem(from);
    return _MOBJCCheckFileCall(isMoved, _MOBJCWriting, from, error);
}

- (BOOL)moveItemAtURL:(NSURL *)from toURL:(NSURL *)to error:(NSError **)error {
    return _MOBJCPathOfURL(from, _MOBJCWriting, error) && _MOBJCPathOfURL(to, _MOBJCWriting, error) &&
           [self moveItemAtPath:from.path toPath:to.path error:error];
}

- (BOOL)replaceItemAtURL:(NSURL *)original
           withItemAtURL:(NSURL *)replacement
          backupItemName:(NSString *)backupName
                 options:(NSFileManagerItemReplacementOptions)options
        resultingItemURL:(NSURL **)result
                   error:(NSError **)error {
    NSString *path = _MOBJCPathOfURL(original, _MOBJCWriting, error);
    if (!path || !_MOBJCPathOfURL(replacement, _MOBJCWriting, error)) return NO;
    if (backupName && options & NSFileManagerItemReplacementWithoutDeletingBackupItem) {
        NSString *backup = [path.stringByDeletingLastPathComponent stringByAppendingPathComponent:backupName];
        if (![self copyItemAtPath:path toPath:backup error:error]) return NO;
    }
    if (result) *result = original;
    BOOL isReplaced = rename(_MOBJCCPath(replacement.path), _MOBJCCPath(path)) == 0;
    return _MOBJCCheckFileCall(isReplaced, _MOBJCWriting, path, error);
}

- (BOOL)linkItemAtPath:(NSString *)from toPath:(NSString *)to error:(NSError **)error {
    return _MOBJCCheckFileCall(link(_MOBJCCPath(from), _MOBJCCPath(to)) == 0, _MOBJCWriting, to, error);
}

- (BOOL)removeItemAtPath:(NSString *)path error:(NSError **)error {
    if (!path || _MOBJCRemoveItem(path)) return YES;
    NSString *failure = [NSString stringWithFormat:@"“%@” couldn’t be removed.", path.lastPathComponent];
    NSDictionary *details =
        @{NSFilePathErrorKey : path, NSUnderlyingErrorKey : _MOBJCPOSIXError(), NSLocalizedDescriptionKey : failure};
    NSInteger code = _MOBJCFileErrorCode(errno, _MOBJCWriting);
    if (error) *error = [NSError errorWithDomain:NSCocoaErrorDomain code:code userInfo:details];
    return NO;
}

- (BOOL)removeItemAtURL:(NSURL *)url error:(NSError **)error {
    return _MOBJCPathOfURL(url, _MOBJCWriting, error) && [self removeItemAtPath:url.path error:error];
}

@end

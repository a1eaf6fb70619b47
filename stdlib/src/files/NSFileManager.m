// NSFileManager, on top of the C library.

static NSString *takeCPath(char *block) {
    NSString *path = block ? [NSString stringWithUTF8String:block] : nil;
    free(block);
    return path;
}

static BOOL copyFileContents(NSString *from, NSString *to, mode_t permissions) {
    int source = open(cPath(from), O_RDONLY);
    if (source < 0) return NO;
    int target = open(cPath(to), O_WRONLY | O_CREAT | O_EXCL, permissions);
    if (target < 0) return closeAfter(NO, source);
    char chunk[65536];
    ssize_t count;
    while ((count = read(source, chunk, sizeof chunk)) > 0 && (count = write(target, chunk, count)) > 0) {}
    return closeAfter(closeAfter(count == 0, target), source);
}

/// Whether `to` would lie inside the folder `from`, so that a copy would never end.
static BOOL wouldNest(NSString *from, NSString *to) {
    NSString *parent = to.stringByDeletingLastPathComponent;
    NSString *outer = takeCPath(_MOBJCCopyRealPath(cPath(from)));
    NSString *inner = takeCPath(_MOBJCCopyRealPath(parent.length ? cPath(parent) : "."));
    return outer && [[inner stringByAppendingString:@"/"] hasPrefix:[outer stringByAppendingString:@"/"]];
}

/// Leaves `errno` set if it fails.
static BOOL copyFileTree(NSString *from, NSString *to) {
    struct stat status;
    if (lstat(cPath(from), &status) < 0) return NO;
    mode_t permissions = status.st_mode & ~S_IFMT;
    if (S_ISLNK(status.st_mode)) {
        return symlink(cPath(takeCPath(_MOBJCCopyLinkTarget(cPath(from)))), cPath(to)) == 0;
    }
    if (!S_ISDIR(status.st_mode)) return copyFileContents(from, to, permissions);
    if (wouldNest(from, to)) {
        errno = EINVAL;
        return NO;
    }
    NSArray *names = directoryNames(from, NULL);
    if (!names || mkdir(cPath(to), S_IRWXU) < 0) return NO;
    for (NSString *name in names) {
        if (!copyFileTree([from stringByAppendingPathComponent:name], [to stringByAppendingPathComponent:name])) {
            return NO;
        }
    }
    return chmod(cPath(to), permissions) == 0;
}

/// Leaves `errno` set if it fails.
static BOOL removeFileTree(NSString *path) {
    // With a slash at its end, the path of a link would name the folder that it leads to.
    path = withoutTrailingSlash(path);
    if (!isRealDirectory(path)) return unlink(cPath(path)) == 0;
    for (NSString *name in directoryNames(path, NULL)) {
        if (!removeFileTree([path stringByAppendingPathComponent:name])) return NO;
    }
    return rmdir(cPath(path)) == 0;
}

/// Turns `errno` into `*error` for an item that could not be "moved" or "copied", in a Mac's words. Returns NO.
static BOOL failToTransfer(NSString *verb, NSString *from, NSString *to, NSError **error) {
    NSInteger code = fileErrorCode(errno, forWriting);
    NSMutableDictionary *details = [NSMutableDictionary dictionaryWithObject:posixError() forKey:NSUnderlyingErrorKey];
    NSString *cause = @{
        @(NSFileWriteFileExistsError) : @"an item with the same name already exists",
        @(NSFileNoSuchFileError) :
            @"either the former doesn’t exist, or the folder containing the latter doesn’t exist",
    }[@(code)];
    NSString *folder = optionalFileURL(to).path.stringByDeletingLastPathComponent.lastPathComponent;
    NSString *failure =
        [NSString stringWithFormat:@"“%@” couldn’t be %@ to “%@”", from.lastPathComponent, verb, folder];
    details[NSLocalizedDescriptionKey] = [failure stringByAppendingFormat:cause ? @" because %@." : @".", cause];
    details[NSFilePathErrorKey] = from;
    if (error) *error = [NSError errorWithDomain:NSCocoaErrorDomain code:code userInfo:details];
    return NO;
}

@implementation NSFileManager

+ (NSFileManager *)defaultManager {
    static NSFileManager *manager;
    return manager ?: (manager = [[NSFileManager alloc] init]);
}

- (NSString *)currentDirectoryPath {
    return takeCPath(getcwd(NULL, 0));
}

- (BOOL)changeCurrentDirectoryPath:(NSString *)path {
    return chdir(cPath(path)) == 0;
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
    if (stat(cPath(path), &status) < 0) return NO;
    if (isDirectory) *isDirectory = S_ISDIR(status.st_mode);
    return YES;
}

- (BOOL)isReadableFileAtPath:(NSString *)path {
    return access(cPath(path), R_OK) == 0;
}

- (BOOL)isWritableFileAtPath:(NSString *)path {
    return access(cPath(path), W_OK) == 0;
}

- (BOOL)isExecutableFileAtPath:(NSString *)path {
    return access(cPath(path), X_OK) == 0;
}

- (BOOL)isDeletableFileAtPath:(NSString *)path {
    return [self fileExistsAtPath:path] && access(dirname(cPath(path)), W_OK) == 0;
}

- (NSString *)displayNameAtPath:(NSString *)path {
    return path.lastPathComponent;
}

- (NSDictionary *)attributesOfItemAtPath:(NSString *)path error:(NSError **)error {
    return attributesOfFile(path, error);
}

- (BOOL)setAttributes:(NSDictionary *)attributes ofItemAtPath:(NSString *)path error:(NSError **)error {
    return setFileAttributes(attributes, path, error);
}

- (NSString *)destinationOfSymbolicLinkAtPath:(NSString *)path error:(NSError **)error {
    NSString *target = takeCPath(_MOBJCCopyLinkTarget(cPath(path)));
    return checkFileCall(target != nil, forReading, path, error) ? target : nil;
}

- (NSData *)contentsAtPath:(NSString *)path {
    return [NSData dataWithContentsOfFile:path];
}

- (BOOL)contentsEqualAtPath:(NSString *)path andPath:(NSString *)otherPath {
    if (!isRealDirectory(path)) return [[self contentsAtPath:path] isEqual:[self contentsAtPath:otherPath]];
    NSArray *names = directoryNames(path, NULL);
    if (![names isEqual:directoryNames(otherPath, NULL)]) return NO;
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
    return directoryNames(path, error);
}

- (NSArray *)contentsOfDirectoryAtURL:(NSURL *)url
           includingPropertiesForKeys:(NSArray *)keys
                              options:(NSDirectoryEnumerationOptions)options
                                error:(NSError **)error {
    NSString *path = pathOfURL(url, forReading, error);
    if (!path || !directoryNames(path, error)) return nil;
    options |= NSDirectoryEnumerationSkipsSubdirectoryDescendants;
    return [self enumeratorAtURL:url includingPropertiesForKeys:keys options:options errorHandler:nil].allObjects;
}

- (NSArray *)subpathsAtPath:(NSString *)path {
    return [self subpathsOfDirectoryAtPath:path error:NULL];
}

- (NSArray *)subpathsOfDirectoryAtPath:(NSString *)path error:(NSError **)error {
    return directoryNames(path, error) ? [self enumeratorAtPath:path].allObjects : nil;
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
    return writeFile(cPath(path), data, O_TRUNC) && setFileAttributes(attributes, path, NULL);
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
    return checkFileCall(mkdir(cPath(path), 0777) == 0, forWriting, path, error) &&
           setFileAttributes(attributes, path, error);
}

- (BOOL)createDirectoryAtURL:(NSURL *)url
    withIntermediateDirectories:(BOOL)createsParents
                     attributes:(NSDictionary *)attributes
                          error:(NSError **)error {
    NSString *path = pathOfURL(url, forWriting, error);
    return path && [self createDirectoryAtPath:path withIntermediateDirectories:createsParents attributes:attributes
                                             error:error];
}

- (BOOL)createSymbolicLinkAtPath:(NSString *)path withDestinationPath:(NSString *)target error:(NSError **)error {
    return checkFileCall(symlink(cPath(target), cPath(path)) == 0, forWriting, path, error);
}

- (BOOL)createSymbolicLinkAtURL:(NSURL *)url withDestinationURL:(NSURL *)target error:(NSError **)error {
    NSString *path = pathOfURL(url, forWriting, error);
    return path && [self createSymbolicLinkAtPath:path withDestinationPath:target.path error:error];
}

- (BOOL)copyItemAtPath:(NSString *)from toPath:(NSString *)to error:(NSError **)error {
    return attributesOfFile(from, error) && (copyFileTree(from, to) || failToTransfer(@"copied", from, to, error));
}

- (BOOL)copyItemAtURL:(NSURL *)from toURL:(NSURL *)to error:(NSError **)error {
    return pathOfURL(from, forReading, error) && pathOfURL(to, forWriting, error) &&
           [self copyItemAtPath:from.path toPath:to.path error:error];
}

- (BOOL)moveItemAtPath:(NSString *)from toPath:(NSString *)to error:(NSError **)error {
    if (attributesOfFile(to, NULL)) {
        errno = EEXIST;
        return failToTransfer(@"moved", from, to, error);
    }
    BOOL isMoved = rename(cPath(from), cPath(to)) == 0 ||
                   errno == EXDEV && copyFileTree(from, to) && removeFileTree(from);
    return isMoved || failToTransfer(@"moved", from, to, error);
}

- (BOOL)moveItemAtURL:(NSURL *)from toURL:(NSURL *)to error:(NSError **)error {
    return pathOfURL(from, forWriting, error) && pathOfURL(to, forWriting, error) &&
           [self moveItemAtPath:from.path toPath:to.path error:error];
}

- (BOOL)replaceItemAtURL:(NSURL *)original
           withItemAtURL:(NSURL *)replacement
          backupItemName:(NSString *)backupName
                 options:(NSFileManagerItemReplacementOptions)options
        resultingItemURL:(NSURL **)result
                   error:(NSError **)error {
    NSString *path = pathOfURL(original, forWriting, error);
    if (!path || !pathOfURL(replacement, forWriting, error)) return NO;
    if (backupName && options & NSFileManagerItemReplacementWithoutDeletingBackupItem) {
        NSString *backup = [path.stringByDeletingLastPathComponent stringByAppendingPathComponent:backupName];
        if (![self copyItemAtPath:path toPath:backup error:error]) return NO;
    }
    if (result) *result = original;
    BOOL isReplaced = rename(cPath(replacement.path), cPath(path)) == 0;
    return checkFileCall(isReplaced, forWriting, path, error);
}

- (BOOL)linkItemAtPath:(NSString *)from toPath:(NSString *)to error:(NSError **)error {
    return checkFileCall(link(cPath(from), cPath(to)) == 0, forWriting, to, error);
}

- (BOOL)removeItemAtPath:(NSString *)path error:(NSError **)error {
    if (!path || removeFileTree(path)) return YES;
    NSString *failure = [NSString stringWithFormat:@"“%@” couldn’t be removed.", path.lastPathComponent];
    NSDictionary *details =
        @{NSFilePathErrorKey : path, NSUnderlyingErrorKey : posixError(), NSLocalizedDescriptionKey : failure};
    NSInteger code = fileErrorCode(errno, forWriting);
    if (error) *error = [NSError errorWithDomain:NSCocoaErrorDomain code:code userInfo:details];
    return NO;
}

- (BOOL)removeItemAtURL:(NSURL *)url error:(NSError **)error {
    return pathOfURL(url, forWriting, error) && [self removeItemAtPath:url.path error:error];
}

@end

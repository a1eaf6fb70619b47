// Listing a folder, and walking the tree below it. Symbolic links are never followed.

static NSArray<NSString *> *directoryNames(NSString *path, NSError **error) {
    char *names = _MOBJCCopyDirectoryNames(cPath(path));
    if (!checkFileCall(names != NULL, forReading, path, error)) return nil;
    NSMutableArray *list = [NSMutableArray array];
    for (const char *name = names; *name; name += strlen(name) + 1) {
        [list addObject:[NSString stringWithUTF8String:name]];
    }
    free(names);
    return list;
}

static BOOL isRealDirectory(NSString *path) {
    struct stat status;
    return lstat(cPath(path), &status) == 0 && S_ISDIR(status.st_mode);
}

@interface NSDirectoryEnumerator ()
/// Without this it gives relative paths.
@property BOOL givesURLs;
@property NSDirectoryEnumerationOptions options;
@property (copy) BOOL (^errorHandler)(NSURL *url, NSError *error);
- (instancetype)initWithRoot:(NSString *)root;
@end

@implementation NSDirectoryEnumerator {
    NSString *_root;
    /// Relative paths: the one given last, and those found but not yet given, in reverse.
    NSString *_current;
    NSMutableArray<NSString *> *_pending;
    BOOL _entersCurrent;
}

- (instancetype)initWithRoot:(NSString *)root {
    _root = [root copy];
    _current = @"";
    _pending = [NSMutableArray array];
    _entersCurrent = YES;
    return self;
}

- (NSString *)_currentPath {
    return [_root stringByAppendingPathComponent:_current];
}

- (void)_enterCurrent {
    NSError *error;
    NSArray<NSString *> *names = directoryNames([self _currentPath], &error);
    if (!names && _errorHandler && !_errorHandler([NSURL fileURLWithPath:[self _currentPath]], error)) {
        [_pending removeAllObjects];
    }
    for (NSString *name in [names reverseObjectEnumerator]) {
        if (_options & NSDirectoryEnumerationSkipsHiddenFiles && [name hasPrefix:@"."]) continue;
        [_pending addObject:[_current stringByAppendingPathComponent:name]];
    }
}

- (id)nextObject {
    if (_entersCurrent) [self _enterCurrent];
    _entersCurrent = NO;
    if (!_pending.count) return nil;
    _current = _pending.lastObject;
    [_pending removeLastObject];
    BOOL isFolder = isRealDirectory([self _currentPath]);
    _entersCurrent = isFolder && !(_options & NSDirectoryEnumerationSkipsSubdirectoryDescendants);
    return _givesURLs ? (id)[NSURL fileURLWithPath:[self _currentPath] isDirectory:isFolder] : _current;
}

- (NSDictionary *)fileAttributes {
    return attributesOfFile([self _currentPath], NULL);
}

- (NSDictionary *)directoryAttributes {
    return attributesOfFile(_root, NULL);
}

- (NSUInteger)level {
    return _current.pathComponents.count;
}

- (void)skipDescendants {
    _entersCurrent = NO;
}

- (void)skipDescendents {
    [self skipDescendants];
}

@end

// Strings as file paths.

/// The names in `path`, without its slashes.
static NSMutableArray<NSString *> *_MOBJCPathNames(NSString *path) {
    NSMutableArray *names = [NSMutableArray array];
    for (NSString *name in [path componentsSeparatedByString:@"/"]) {
        if (name.length) [names addObject:name];
    }
    return names;
}

static NSString *_MOBJCJoinPath(NSArray<NSString *> *names, BOOL isRooted) {
    NSString *joined = [names componentsJoinedByString:@"/"];
    return isRooted ? [@"/" stringByAppendingString:joined] : joined;
}

/// `path` with no doubled or trailing slash.
static NSString *_MOBJCTidyPath(NSString *path) {
    return _MOBJCJoinPath(_MOBJCPathNames(path), [path hasPrefix:@"/"]);
}

@implementation NSString (NSStringPathExtensions)

+ (NSString *)pathWithComponents:(NSArray<NSString *> *)components {
    NSString *path = @"";
    for (NSString *component in components) path = [path stringByAppendingPathComponent:component];
    return path;
}

- (NSArray<NSString *> *)pathComponents {
    NSMutableArray *components = _MOBJCPathNames(self);
    if ([self hasSuffix:@"/"] && self.length > 1) [components addObject:@"/"];
    if ([self hasPrefix:@"/"]) [components insertObject:@"/" atIndex:0];
    return components;
}

- (BOOL)isAbsolutePath {
    return [self hasPrefix:@"/"] || [self hasPrefix:@"~"];
}

- (NSString *)lastPathComponent {
    return _MOBJCPathNames(self).lastObject ?: (self.length ? @"/" : @"");
}

- (NSString *)pathExtension {
    NSString *name = self.lastPathComponent;
    NSUInteger dot = [name rangeOfString:@"." options:NSBackwardsSearch].location;
    if (dot == NSNotFound || dot == 0) return @"";
    NSString *extension = [name substringFromIndex:dot + 1];
    return [extension containsString:@" "] ? @"" : extension;
}

- (NSString *)stringByDeletingLastPathComponent {
    NSMutableArray *names = _MOBJCPathNames(self);
    if (names.count) [names removeLastObject];
    return _MOBJCJoinPath(names, [self hasPrefix:@"/"]);
}

- (NSString *)stringByDeletingPathExtension {
    NSUInteger end = self.length, extension = self.pathExtension.length;
    while (end > 1 && [self characterAtIndex:end - 1] == '/') end--;
    return [self substringToIndex:extension ? end - extension - 1 : end];
}

- (NSString *)stringByAppendingPathComponent:(NSString *)component {
    return _MOBJCTidyPath(self.length ? [self stringByAppendingFormat:@"/%@", component ?: @""] : component ?: @"");
}

- (NSString *)stringByAppendingPathExtension:(NSString *)extension {
    if (!extension) {
        [NSException raise:NSInvalidArgumentException
                    format:@"*** -[%@ stringByAppendingPathExtension:]: nil argument", [self class]];
    }
    if (_MOBJCPathNames(self).count == 0 || [extension containsString:@"/"]) return nil;
    return extension.length ? [_MOBJCTidyPath(self) stringByAppendingFormat:@".%@", extension] : _MOBJCTidyPath(self);
}

- (NSArray<NSString *> *)stringsByAppendingPaths:(NSArray<NSString *> *)paths {
    NSMutableArray *results = [NSMutableArray array];
    for (NSString *path in paths) [results addObject:[self stringByAppendingPathComponent:path]];
    return results;
}

- (NSString *)stringByAbbreviatingWithTildeInPath {
    NSString *path = _MOBJCTidyPath(self), *home = NSHomeDirectory();
    BOOL isInHome = [[path stringByAppendingString:@"/"] hasPrefix:[home stringByAppendingString:@"/"]];
    return isInHome ? [@"~" stringByAppendingString:[path substringFromIndex:home.length]] : path;
}

- (NSString *)stringByExpandingTildeInPath {
    if (![self isEqualToString:@"~"] && ![self hasPrefix:@"~/"]) return _MOBJCTidyPath(self);
    return [NSHomeDirectory() stringByAppendingPathComponent:[self substringFromIndex:1]];
}

- (NSString *)stringByStandardizingPath {
    NSString *path = self.stringByExpandingTildeInPath;
    BOOL isRooted = [path hasPrefix:@"/"];
    NSMutableArray *kept = [NSMutableArray array];
    for (NSString *name in _MOBJCPathNames(path)) {
        if (isRooted && [name isEqualToString:@".."]) {
            if (kept.count) [kept removeLastObject];
        } else if (![name isEqualToString:@"."]) {
            [kept addObject:name];
        }
    }
    return kept.count || isRooted ? _MOBJCJoinPath(kept, isRooted) : path;
}

- (NSString *)stringByResolvingSymlinksInPath {
    NSString *path = self.stringByStandardizingPath;
    char *resolved = [path hasPrefix:@"/"] ? realpath(path.UTF8String, NULL) : NULL;
    if (resolved) path = @(resolved);
    free(resolved);
    return path;
}

- (const char *)fileSystemRepresentation {
    return self.UTF8String;
}

- (BOOL)getFileSystemRepresentation:(char *)buffer maxLength:(NSUInteger)capacity {
    return [self getCString:buffer maxLength:capacity encoding:NSUTF8StringEncoding];
}

@end

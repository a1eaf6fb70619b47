// Strings as file paths.

/// The names in `path`, without its slashes.
static NSMutableArray<NSString *> *pathNames(NSString *path) {
    NSMutableArray *names = [NSMutableArray array];
    for (NSString *name in [path componentsSeparatedByString:@"/"]) {
        if (name.length) [names addObject:name];
    }
    return names;
}

static NSString *joinPath(NSArray<NSString *> *names, BOOL isRooted) {
    NSString *joined = [names componentsJoinedByString:@"/"];
    return isRooted ? [@"/" stringByAppendingString:joined] : joined;
}

/// The root keeps its slash.
static NSString *withoutTrailingSlash(NSString *path) {
    NSUInteger end = path.length;
    while (end > 1 && [path characterAtIndex:end - 1] == '/') end--;
    return [path substringToIndex:end];
}

/// `path` with no doubled or trailing slash.
static NSString *tidyPath(NSString *path) {
    return [path containsString:@"//"] ? joinPath(pathNames(path), [path hasPrefix:@"/"]) : withoutTrailingSlash(path);
}

@implementation NSString (NSStringPathExtensions)

+ (NSString *)pathWithComponents:(NSArray<NSString *> *)components {
    NSMutableArray *names = [components mutableCopy];
    [names removeObject:@""];
    return tidyPath([names componentsJoinedByString:@"/"] ?: @"");
}

- (NSArray<NSString *> *)pathComponents {
    NSMutableArray *components = pathNames(self);
    if ([self hasSuffix:@"/"] && self.length > 1) [components addObject:@"/"];
    if ([self hasPrefix:@"/"]) [components insertObject:@"/" atIndex:0];
    return components;
}

- (BOOL)isAbsolutePath {
    return [self hasPrefix:@"/"] || [self hasPrefix:@"~"];
}

- (NSString *)lastPathComponent {
    NSString *path = withoutTrailingSlash(self);
    NSUInteger slash = [path rangeOfString:@"/" options:NSBackwardsSearch | NSLiteralSearch].location;
    return slash == NSNotFound || path.length == 1 ? path : [path substringFromIndex:slash + 1];
}

- (NSString *)pathExtension {
    NSString *name = self.lastPathComponent;
    NSUInteger dot = [name rangeOfString:@"." options:NSBackwardsSearch].location;
    if (dot == NSNotFound || dot == 0) return @"";
    NSString *extension = [name substringFromIndex:dot + 1];
    return [extension containsString:@" "] ? @"" : extension;
}

- (NSString *)stringByDeletingLastPathComponent {
    NSMutableArray *names = pathNames(self);
    if (names.count) [names removeLastObject];
    return joinPath(names, [self hasPrefix:@"/"]);
}

- (NSString *)stringByDeletingPathExtension {
    NSString *path = withoutTrailingSlash(self);
    NSUInteger extension = self.pathExtension.length;
    return extension ? [path substringToIndex:path.length - extension - 1] : path;
}

- (NSString *)stringByAppendingPathComponent:(NSString *)component {
    return tidyPath(self.length ? [self stringByAppendingFormat:@"/%@", component ?: @""] : component ?: @"");
}

- (NSString *)stringByAppendingPathExtension:(NSString *)extension {
    if (!extension) {
        [NSException raise:NSInvalidArgumentException
                    format:@"*** -[%@ stringByAppendingPathExtension:]: nil argument", [self class]];
    }
    if (pathNames(self).count == 0 || [extension containsString:@"/"]) return nil;
    return extension.length ? [tidyPath(self) stringByAppendingFormat:@".%@", extension] : tidyPath(self);
}

- (NSArray<NSString *> *)stringsByAppendingPaths:(NSArray<NSString *> *)paths {
    NSMutableArray *results = [NSMutableArray array];
    for (NSString *path in paths) [results addObject:[self stringByAppendingPathComponent:path]];
    return results;
}

- (NSString *)stringByAbbreviatingWithTildeInPath {
    NSString *path = tidyPath(self), *home = NSHomeDirectory();
    BOOL isInHome = [[path stringByAppendingString:@"/"] hasPrefix:[home stringByAppendingString:@"/"]];
    return isInHome ? [@"~" stringByAppendingString:[path substringFromIndex:home.length]] : path;
}

- (NSString *)stringByExpandingTildeInPath {
    if (![self isEqualToString:@"~"] && ![self hasPrefix:@"~/"]) return tidyPath(self);
    return [NSHomeDirectory() stringByAppendingPathComponent:[self substringFromIndex:1]];
}

- (NSString *)stringByStandardizingPath {
    NSString *path = self.stringByExpandingTildeInPath;
    BOOL isRooted = [path hasPrefix:@"/"];
    NSMutableArray *kept = [NSMutableArray array];
    for (NSString *name in pathNames(path)) {
        if (isRooted && [name isEqualToString:@".."]) {
            if (kept.count) [kept removeLastObject];
        } else if (![name isEqualToString:@"."]) {
            [kept addObject:name];
        }
    }
    return kept.count || isRooted ? joinPath(kept, isRooted) : path;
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

@implementation NSArray (NSArrayPathExtensions)

- (NSArray<NSString *> *)pathsMatchingExtensions:(NSArray<NSString *> *)extensions {
    NSMutableArray *matching = [NSMutableArray array];
    for (NSString *path in self) {
        if ([extensions containsObject:path.pathExtension]) [matching addObject:path];
    }
    return matching;
}

@end

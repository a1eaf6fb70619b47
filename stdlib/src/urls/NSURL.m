// NSURL: a string, the base that it is relative to, and the parts of the two together.

NSString *const NSURLFileScheme = @"file";

/// `path` without its `.` and `..` segments. Unlike RFC 3986, a Mac keeps a `..` that has nothing to undo.
static NSString *removeDotSegments(NSString *path) {
    NSArray<NSString *> *segments = [path componentsSeparatedByString:@"/"];
    NSMutableArray *kept = [NSMutableArray array];
    NSUInteger root = [path hasPrefix:@"/"];
    BOOL isDots = NO;
    for (NSString *segment in segments) {
        BOOL goesUp = [segment isEqual:@".."] && kept.count > root && ![kept.lastObject isEqual:@".."];
        isDots = goesUp || [segment isEqual:@"."];
        if (goesUp) [kept removeLastObject];
        if (!isDots) [kept addObject:segment];
    }
    if (isDots) [kept addObject:@""];
    return [kept componentsJoinedByString:@"/"];
}

/// `path` up to and with its last slash.
static NSString *directoryOfURLPath(NSString *path) {
    NSRange slash = [path rangeOfString:@"/" options:NSBackwardsSearch];
    return slash.length ? [path substringToIndex:NSMaxRange(slash)] : @"";
}

/// What `reference` means in the document at `base`, by section 5.2 of RFC 3986.
static NSURLComponents *resolveURL(NSURLComponents *reference, NSURLComponents *base) {
    NSURLComponents *target = [reference copy];
    NSString *path = reference.percentEncodedPath;
    target.scheme = base.scheme;
    if (![reference _hasAuthority]) {
        [target _takeAuthorityOf:base];
        if (path.length == 0) {
            path = base.percentEncodedPath;
            target.percentEncodedQuery = reference.percentEncodedQuery ?: base.percentEncodedQuery;
        } else if (![path hasPrefix:@"/"]) {
            NSString *directory = directoryOfURLPath(base.percentEncodedPath);
            path = [directory.length == 0 && [base _hasAuthority] ? @"/" : directory stringByAppendingString:path];
        }
    }
    target.percentEncodedPath = removeDotSegments(path);
    return target;
}

static NSString *escapePath(NSString *path) {
    return [path stringByAddingPercentEncodingWithAllowedCharacters:NSCharacterSet.URLPathAllowedCharacterSet];
}

static NSString *withTrailingSlash(NSString *path) {
    return [path hasSuffix:@"/"] ? path : [path stringByAppendingString:@"/"];
}

static BOOL namesDirectory(NSString *path) {
    BOOL isDirectory = NO;
    return [path hasSuffix:@"/"] ||
           ([NSFileManager.defaultManager fileExistsAtPath:path isDirectory:&isDirectory] && isDirectory);
}

@implementation NSURL {
    NSURLComponents *_relative, *_absolute;
}

+ (instancetype)URLWithString:(NSString *)string {
    return [self URLWithString:string relativeToURL:nil];
}

+ (instancetype)URLWithString:(NSString *)string relativeToURL:(NSURL *)base {
    return string ? [[self alloc] initWithString:string relativeToURL:base] : nil;
}

+ (instancetype)URLWithString:(NSString *)string encodingInvalidCharacters:(BOOL)encodes {
    return string ? [[self alloc] initWithString:string encodingInvalidCharacters:encodes] : nil;
}

- (instancetype)initWithString:(NSString *)string {
    return [self initWithString:string relativeToURL:nil];
}

- (instancetype)initWithString:(NSString *)string encodingInvalidCharacters:(BOOL)encodes {
    self = [self initWithString:string relativeToURL:nil];
    return encodes || [self.relativeString isEqual:string] ? self : nil;
}

- (instancetype)initWithString:(NSString *)string relativeToURL:(NSURL *)base {
    if (!string) {
        [NSException raise:NSInvalidArgumentException
                    format:@"*** -[NSURL initWithString:relativeToURL:]: nil string parameter"];
    }
    _relative = [NSURLComponents componentsWithString:string];
    if (!_relative || (string.length == 0 && !base)) return nil;
    _relativeString = _relative.string;
    _baseURL = _relative.scheme ? nil : base.absoluteURL;
    _absolute = _baseURL ? resolveURL(_relative, _baseURL->_absolute) : _relative;
    return self;
}

- (instancetype)initWithScheme:(NSString *)scheme host:(NSString *)host path:(NSString *)path {
    return [self initWithString:[scheme stringByAppendingFormat:@"://%@%@", host ?: @"", escapePath(path)]];
}

+ (NSURL *)fileURLWithPath:(NSString *)path {
    return [[self alloc] initFileURLWithPath:path];
}

+ (NSURL *)fileURLWithPath:(NSString *)path isDirectory:(BOOL)isDirectory {
    return [[self alloc] initFileURLWithPath:path isDirectory:isDirectory];
}

+ (NSURL *)fileURLWithPath:(NSString *)path relativeToURL:(NSURL *)base {
    return [[self alloc] initFileURLWithPath:path relativeToURL:base];
}

+ (NSURL *)fileURLWithPath:(NSString *)path isDirectory:(BOOL)isDirectory relativeToURL:(NSURL *)base {
    return [[self alloc] initFileURLWithPath:path isDirectory:isDirectory relativeToURL:base];
}

+ (NSURL *)fileURLWithPathComponents:(NSArray<NSString *> *)components {
    return [self fileURLWithPath:[NSString pathWithComponents:components]];
}

- (instancetype)initFileURLWithPath:(NSString *)path {
    return [self initFileURLWithPath:path relativeToURL:nil];
}

- (instancetype)initFileURLWithPath:(NSString *)path isDirectory:(BOOL)isDirectory {
    return [self initFileURLWithPath:path isDirectory:isDirectory relativeToURL:nil];
}

- (instancetype)initFileURLWithPath:(NSString *)path relativeToURL:(NSURL *)base {
    NSString *whole = base && ![path hasPrefix:@"/"] ? [base.path stringByAppendingPathComponent:path] : path;
    return [self initFileURLWithPath:path isDirectory:path && namesDirectory(whole) relativeToURL:base];
}

- (instancetype)initFileURLWithPath:(NSString *)path isDirectory:(BOOL)isDirectory relativeToURL:(NSURL *)base {
    if (!path) {
        [NSException raise:NSInvalidArgumentException
                    format:@"*** -[NSURL initFileURLWithPath:]: nil string parameter"];
    }
    if (path.length == 0) return nil;
    if ([path hasPrefix:@"~"]) path = path.stringByExpandingTildeInPath;
    path = withoutTrailingSlash(path);
    NSString *escaped = escapePath(isDirectory ? withTrailingSlash(path) : path);
    if ([path hasPrefix:@"/"]) return [self initWithString:[@"file://" stringByAppendingString:escaped]];
    base = base ?: [NSURL fileURLWithPath:NSFileManager.defaultManager.currentDirectoryPath ?: @"/" isDirectory:YES];
    // A colon would make the first name a scheme.
    return [self initWithString:[escaped stringByReplacingOccurrencesOfString:@":" withString:@"%3A"]
                  relativeToURL:base];
}

- (NSString *)absoluteString {
    return _baseURL ? _absolute.string : _relativeString;
}

- (NSURL *)absoluteURL {
    return _baseURL ? _absolute.URL : self;
}

- (NSData *)dataRepresentation {
    return [_relativeString dataUsingEncoding:NSUTF8StringEncoding];
}

- (NSString *)scheme {
    return _absolute.scheme;
}

- (NSString *)resourceSpecifier {
    NSString *rest = [_relativeString substringFromIndex:_relative.scheme ? _relative.scheme.length + 1 : 0];
    return [rest hasPrefix:@"///"] ? [rest substringFromIndex:2] : rest;
}

- (NSString *)user {
    return _absolute.user;
}

- (NSString *)password {
    return _absolute.percentEncodedPassword;
}

- (NSString *)host {
    NSString *host =
        [_absolute.host stringByTrimmingCharactersInSet:[NSCharacterSet characterSetWithCharactersInString:@"[]"]];
    return host.length ? host : nil;
}

- (NSNumber *)port {
    return _absolute.port;
}

/// Whether it is like `mailto:a@b.c`, with no path to speak of.
- (BOOL)_isOpaque {
    return _absolute.scheme && ![_absolute _hasAuthority] && ![_absolute.percentEncodedPath hasPrefix:@"/"];
}

- (NSString *)path {
    return [self _isOpaque] ? @"" : withoutTrailingSlash(_absolute.path);
}

- (NSString *)relativePath {
    return [self _isOpaque] ? @"" : withoutTrailingSlash(_relative.path);
}

// Since macOS 10.15 parameters are part of the path.
- (NSString *)parameterString {
    return nil;
}

- (NSString *)query {
    return _absolute.percentEncodedQuery;
}

- (NSString *)fragment {
    return _absolute.percentEncodedFragment;
}

- (BOOL)hasDirectoryPath {
    return [_absolute.percentEncodedPath hasSuffix:@"/"];
}

- (BOOL)isFileURL {
    return [self.scheme.lowercaseString isEqual:NSURLFileScheme];
}

- (NSURL *)filePathURL {
    return self.isFileURL ? self : nil;
}

- (const char *)fileSystemRepresentation {
    return self.path.fileSystemRepresentation;
}

- (NSArray<NSString *> *)pathComponents {
    return self.path.pathComponents;
}

- (NSString *)lastPathComponent {
    return self.path.lastPathComponent;
}

- (NSString *)pathExtension {
    return self.path.pathExtension;
}

- (NSURL *)_withEscapedPath:(NSString *)path {
    NSURLComponents *changed = [_relative copy];
    changed.percentEncodedPath = path;
    return path ? [changed URLRelativeToURL:_baseURL] : nil;
}

/// Like `-_withEscapedPath:`, but a directory stays one.
- (NSURL *)_withEscapedName:(NSString *)path {
    return [self _withEscapedPath:self.hasDirectoryPath ? withTrailingSlash(path) : path];
}

- (NSURL *)URLByAppendingPathComponent:(NSString *)component {
    BOOL isDirectory = self.isFileURL && namesDirectory([self.path stringByAppendingPathComponent:component]);
    return [self URLByAppendingPathComponent:component isDirectory:isDirectory];
}

- (NSURL *)URLByAppendingPathComponent:(NSString *)component isDirectory:(BOOL)isDirectory {
    if (!component) {
        [NSException raise:NSInvalidArgumentException
                    format:@"*** -[NSURL URLByAppendingPathComponent:]: component, components, or pathExtension "
                           @"cannot be nil."];
    }
    NSString *added = escapePath(isDirectory ? withTrailingSlash(component) : component);
    if ([added hasPrefix:@"/"]) added = [added substringFromIndex:1];
    return [self _withEscapedPath:[withTrailingSlash(_relative.percentEncodedPath) stringByAppendingString:added]];
}

- (NSURL *)URLByAppendingPathExtension:(NSString *)extension {
    NSString *escaped = escapePath(extension);
    return [self _withEscapedName:[_relative.percentEncodedPath stringByAppendingPathExtension:escaped]];
}

- (NSURL *)URLByDeletingPathExtension {
    if (self.pathExtension.length == 0) return self;
    return [self _withEscapedName:_relative.percentEncodedPath.stringByDeletingPathExtension];
}

- (NSURL *)URLByDeletingLastPathComponent {
    NSString *path = withoutTrailingSlash(_relative.percentEncodedPath);
    if (path.length == 0 || [self _isOpaque]) return self;
    NSString *directory = directoryOfURLPath(path), *name = path.lastPathComponent;
    if ([name isEqual:@".."]) return [self _withEscapedPath:[path stringByAppendingString:@"/../"]];
    if ([name isEqual:@"."] || [name isEqual:@"/"]) {
        return [self _withEscapedPath:[directory stringByAppendingString:@"../"]];
    }
    return [self _withEscapedPath:directory.length ? directory : @"./"];
}

- (NSURL *)standardizedURL {
    NSString *path = removeDotSegments(_relative.percentEncodedPath);
    return [self _withEscapedPath:self.hasDirectoryPath ? path : withoutTrailingSlash(path)] ?: self;
}

- (NSURL *)URLByStandardizingPath {
    if (!self.isFileURL) return self;
    return [NSURL fileURLWithPath:self.path.stringByStandardizingPath isDirectory:self.hasDirectoryPath];
}

- (NSURL *)URLByResolvingSymlinksInPath {
    if (!self.isFileURL) return self;
    return [NSURL fileURLWithPath:self.path.stringByResolvingSymlinksInPath isDirectory:self.hasDirectoryPath];
}

- (id)copyWithZone:(NSZone *)zone {
    return self;
}

- (BOOL)isEqual:(NSURL *)other {
    if (![other isKindOfClass:[NSURL class]]) return NO;
    return [_relativeString isEqual:other.relativeString] &&
           (_baseURL == other.baseURL || [_baseURL isEqual:other.baseURL]);
}

- (NSUInteger)hash {
    return _relativeString.hash;
}

- (NSString *)description {
    return _baseURL ? [NSString stringWithFormat:@"%@ -- %@", _relativeString, _baseURL] : _relativeString;
}

@end

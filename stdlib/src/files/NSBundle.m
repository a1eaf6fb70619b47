// NSBundle.

/// How many entries below the main bundle are looked at for a resource, since it may be a home folder.
static const NSUInteger _MOBJCResourceSearchLimit = 20000;

static NSURL *_MOBJCOptionalFileURL(NSString *path) {
    return path ? [NSURL fileURLWithPath:path] : nil;
}

@implementation NSBundle

+ (NSBundle *)mainBundle {
    static NSBundle *bundle;
    if (bundle) return bundle;
    NSString *program = _MOBJCTakePath(_MOBJCCopyRealPath(_MOBJCArgument(0) ?: ""));
    bundle = [NSBundle alloc];
    bundle->_executablePath = program;
    bundle->_bundlePath = (_MOBJCIsRealDirectory(program) ? program : program.stringByDeletingLastPathComponent)
                              ?: [NSFileManager defaultManager].currentDirectoryPath ?: @".";
    return bundle;
}

+ (NSArray *)allBundles {
    return @[ [self mainBundle] ];
}

+ (NSBundle *)bundleForClass:(Class)aClass {
    return [self mainBundle];
}

+ (NSBundle *)bundleWithIdentifier:(NSString *)identifier {
    return [[self mainBundle].bundleIdentifier isEqual:identifier] ? [self mainBundle] : nil;
}

+ (instancetype)bundleWithPath:(NSString *)path {
    return [[self alloc] initWithPath:path];
}

+ (instancetype)bundleWithURL:(NSURL *)url {
    return [[self alloc] initWithURL:url];
}

- (instancetype)initWithPath:(NSString *)path {
    _bundlePath = _MOBJCTakePath(_MOBJCCopyRealPath(_MOBJCCPath(path)));
    return _MOBJCIsRealDirectory(_bundlePath) ? self : nil;
}

- (instancetype)initWithURL:(NSURL *)url {
    return [self initWithPath:url.path];
}

- (NSString *)description {
    return [NSString stringWithFormat:@"NSBundle <%@> (loaded)", _bundlePath];
}

/// A Mac's bundle keeps `inner` under `Contents`; a flat one has only its own folder.
- (NSString *)_folder:(NSString *)inner {
    NSString *path = [_bundlePath stringByAppendingPathComponent:inner];
    return _MOBJCIsRealDirectory(path) ? path : _bundlePath;
}

- (NSString *)resourcePath {
    return [self _folder:@"Contents/Resources"];
}

- (NSURL *)bundleURL {
    return _MOBJCOptionalFileURL(self.bundlePath);
}

- (NSURL *)resourceURL {
    return _MOBJCOptionalFileURL(self.resourcePath);
}

- (NSURL *)executableURL {
    return _MOBJCOptionalFileURL(self.executablePath);
}

- (NSDictionary *)infoDictionary {
    NSString *path = [[self _folder:@"Contents"] stringByAppendingPathComponent:@"Info.plist"];
    return [NSDictionary dictionaryWithContentsOfFile:path] ?: @{};
}

- (id)objectForInfoDictionaryKey:(NSString *)key {
    return self.infoDictionary[key];
}

- (NSString *)bundleIdentifier {
    return [self objectForInfoDictionaryKey:@"CFBundleIdentifier"];
}

- (Class)classNamed:(NSString *)name {
    return NSClassFromString(name);
}

/// The path of the nearest `name` in the resource folder or, for the main bundle, in any folder below it.
- (NSString *)_find:(NSString *)name {
    NSMutableArray<NSString *> *folders = [NSMutableArray arrayWithObject:self.resourcePath];
    NSUInteger seen = 0;
    for (NSUInteger next = 0; next < folders.count; next++) {
        NSString *path = [folders[next] stringByAppendingPathComponent:name];
        if (access(_MOBJCCPath(path), F_OK) == 0) return path;
        if (self != [NSBundle mainBundle] || seen > _MOBJCResourceSearchLimit) continue;
        for (NSString *entry in _MOBJCDirectoryNames(folders[next], NULL)) {
            NSString *inner = [folders[next] stringByAppendingPathComponent:entry];
            if (![entry hasPrefix:@"."] && _MOBJCIsRealDirectory(inner)) [folders addObject:inner];
            seen++;
        }
    }
    return nil;
}

- (NSString *)pathForResource:(NSString *)name ofType:(NSString *)extension {
    return [self pathForResource:name ofType:extension inDirectory:nil];
}

- (NSString *)pathForResource:(NSString *)name ofType:(NSString *)extension inDirectory:(NSString *)folder {
    if (!name.length) return extension.length ? [self pathsForResourcesOfType:extension inDirectory:folder].firstObject : nil;
    if (extension.length) name = [name stringByAppendingFormat:[extension hasPrefix:@"."] ? @"%@" : @".%@", extension];
    return [self _find:folder.length ? [folder stringByAppendingPathComponent:name] : name];
}

- (NSArray *)pathsForResourcesOfType:(NSString *)extension inDirectory:(NSString *)folder {
    NSString *root = folder.length ? [self _find:folder] : self.resourcePath;
    NSMutableArray *paths = [NSMutableArray array];
    for (NSString *name in _MOBJCDirectoryNames(root, NULL)) {
        if (extension.length && ![name.pathExtension isEqual:extension]) continue;
        [paths addObject:[root stringByAppendingPathComponent:name]];
    }
    return paths;
}

- (NSURL *)URLForResource:(NSString *)name withExtension:(NSString *)extension {
    return [self URLForResource:name withExtension:extension subdirectory:nil];
}

- (NSURL *)URLForResource:(NSString *)name withExtension:(NSString *)extension subdirectory:(NSString *)folder {
    return _MOBJCOptionalFileURL([self pathForResource:name ofType:extension inDirectory:folder]);
}

- (NSArray *)URLsForResourcesWithExtension:(NSString *)extension subdirectory:(NSString *)folder {
    NSMutableArray *urls = [NSMutableArray array];
    for (NSString *path in [self pathsForResourcesOfType:extension inDirectory:folder]) {
        [urls addObject:[NSURL fileURLWithPath:path]];
    }
    return urls;
}

- (NSString *)localizedStringForKey:(NSString *)key value:(NSString *)value table:(NSString *)table {
    return value.length ? value : key ?: @"";
}

@end

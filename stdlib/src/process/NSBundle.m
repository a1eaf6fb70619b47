// NSBundle.

const CFStringRef kCFBundleNameKey = CFSTR("CFBundleName");
const CFStringRef kCFBundleVersionKey = CFSTR("CFBundleVersion");
const CFStringRef kCFBundleIdentifierKey = CFSTR("CFBundleIdentifier");
const CFStringRef kCFBundleExecutableKey = CFSTR("CFBundleExecutable");

/// How many entries below the main bundle are looked at for a resource, since it may be a home folder.
static const NSUInteger resourceSearchLimit = 20000;

static NSURL *optionalFileURL(NSString *path) {
    return path ? [NSURL fileURLWithPath:path] : nil;
}

/// The entries below `root` that are not hidden, nearest first.
static NSArray<NSString *> *entriesBelow(NSString *root) {
    NSMutableArray<NSString *> *paths = [NSMutableArray arrayWithObject:root];
    for (NSUInteger next = 0; next < paths.count && paths.count < resourceSearchLimit; next++) {
        if (!isRealDirectory(paths[next])) continue;
        for (NSString *name in directoryNames(paths[next], NULL)) {
            if (![name hasPrefix:@"."]) [paths addObject:[paths[next] stringByAppendingPathComponent:name]];
        }
    }
    [paths removeObjectAtIndex:0];
    return paths;
}

/// Tests rely on the layout that Xcode builds: every resource at the top of the test bundle, and the code under test
/// two folders further down. This makes that layout out of links, in a temporary folder, and returns the inner bundle.
static NSString *buildTestBundles(NSString *project) {
    NSString *name = [NSString stringWithFormat:@"%@.xctest", [NSUUID UUID]];
    NSString *tests = [NSTemporaryDirectory() stringByAppendingPathComponent:name];
    NSString *framework = [tests stringByAppendingPathComponent:@"Frameworks/Program.framework"];
    NSFileManager *files = [NSFileManager defaultManager];
    if (![files createDirectoryAtPath:framework withIntermediateDirectories:YES attributes:nil error:NULL]) return nil;
    atexit_b(^{ removeFileTree(tests); });
    for (NSString *path in entriesBelow(project)) {
        if ([@[ @"h", @"m", @"c" ] containsObject:path.pathExtension]) continue;
        for (NSString *bundle in @[ tests, framework ]) {
            symlink(cPath(path), cPath([bundle stringByAppendingPathComponent:path.lastPathComponent]));
        }
    }
    return framework;
}

@implementation NSBundle {
    NSMutableDictionary<NSString *, NSDictionary *> *_stringTables;
}

+ (NSBundle *)mainBundle {
    static NSBundle *bundle;
    if (bundle) return bundle;
    NSString *program = takeCPath(_MOBJCCopyRealPath(_MOBJCArgument(0) ?: ""));
    bundle = [NSBundle alloc];
    bundle->_executablePath = program;
    bundle->_bundlePath = (isRealDirectory(program) ? program : program.stringByDeletingLastPathComponent)
                              ?: [NSFileManager defaultManager].currentDirectoryPath ?: @".";
    return bundle;
}

+ (NSArray *)allBundles {
    return @[ [self mainBundle] ];
}

+ (NSBundle *)bundleForClass:(Class)aClass {
    static NSBundle *tests, *framework;
    // Only a project's tests have a folder for their program's name.
    if (!framework && isRealDirectory([self mainBundle].executablePath)) {
        framework = [NSBundle bundleWithPath:buildTestBundles([self mainBundle].bundlePath)];
        tests = [NSBundle bundleWithPath:[framework.bundlePath stringByAppendingPathComponent:@"../.."]];
    }
    return (tests && [aClass isSubclassOfClass:[XCTestCase class]] ? tests : framework) ?: [self mainBundle];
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
    _bundlePath = takeCPath(_MOBJCCopyRealPath(cPath(path)));
    return isRealDirectory(_bundlePath) ? self : nil;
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
    return isRealDirectory(path) ? path : _bundlePath;
}

- (NSString *)resourcePath {
    return [self _folder:@"Contents/Resources"];
}

- (NSURL *)bundleURL {
    return optionalFileURL(self.bundlePath);
}

- (NSURL *)resourceURL {
    return optionalFileURL(self.resourcePath);
}

- (NSURL *)executableURL {
    return optionalFileURL(self.executablePath);
}

- (NSDictionary *)infoDictionary {
    NSString *path = [[self _folder:@"Contents"] stringByAppendingPathComponent:@"Info.plist"];
    return [NSDictionary dictionaryWithContentsOfFile:path] ?: @{};
}

- (NSArray *)preferredLocalizations {
    return @[ @"en" ];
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
    NSString *direct = [self.resourcePath stringByAppendingPathComponent:name];
    if (access(cPath(direct), F_OK) == 0) return direct;
    NSString *ending = [@"/" stringByAppendingString:name];
    for (NSString *path in self == [NSBundle mainBundle] ? entriesBelow(self.resourcePath) : nil) {
        if ([path hasSuffix:ending]) return path;
    }
    return nil;
}

- (NSString *)pathForResource:(NSString *)name ofType:(NSString *)extension {
    return [self pathForResource:name ofType:extension inDirectory:nil];
}

- (NSString *)pathForResource:(NSString *)name ofType:(NSString *)extension inDirectory:(NSString *)folder {
    if (!name.length) {
        return extension.length ? [self pathsForResourcesOfType:extension inDirectory:folder].firstObject : nil;
    }
    if (extension.length) name = [name stringByAppendingFormat:[extension hasPrefix:@"."] ? @"%@" : @".%@", extension];
    return [self _find:folder.length ? [folder stringByAppendingPathComponent:name] : name];
}

- (NSArray *)pathsForResourcesOfType:(NSString *)extension inDirectory:(NSString *)folder {
    NSString *root = folder.length ? [self _find:folder] : self.resourcePath;
    NSMutableArray *paths = [NSMutableArray array];
    for (NSString *name in directoryNames(root, NULL)) {
        if (extension.length && ![name.pathExtension isEqual:extension]) continue;
        [paths addObject:[root stringByAppendingPathComponent:name]];
    }
    return paths;
}

- (NSURL *)URLForResource:(NSString *)name withExtension:(NSString *)extension {
    return [self URLForResource:name withExtension:extension subdirectory:nil];
}

- (NSURL *)URLForResource:(NSString *)name withExtension:(NSString *)extension subdirectory:(NSString *)folder {
    return optionalFileURL([self pathForResource:name ofType:extension inDirectory:folder]);
}

- (NSArray *)URLsForResourcesWithExtension:(NSString *)extension subdirectory:(NSString *)folder {
    NSMutableArray *urls = [NSMutableArray array];
    for (NSString *path in [self pathsForResourcesOfType:extension inDirectory:folder]) {
        [urls addObject:[NSURL fileURLWithPath:path]];
    }
    return urls;
}

- (NSDictionary *)_readStringTable:(NSString *)table {
    for (NSString *folder in @[ @".", @"en.lproj", @"Base.lproj" ]) {
        NSString *path = [NSString stringWithFormat:@"%@/%@/%@.strings", self.resourcePath, folder, table];
        NSDictionary *entries = entriesOfStringsFile([NSString stringWithContentsOfFile:path]);
        if (entries) return entries;
    }
    return @{};
}

- (NSString *)localizedStringForKey:(NSString *)key value:(NSString *)value table:(NSString *)table {
    if (table.length == 0) table = @"Localizable";
    if (!_stringTables) _stringTables = [NSMutableDictionary dictionary];
    if (!_stringTables[table]) _stringTables[table] = [self _readStringTable:table];
    return _stringTables[table][key] ?: value.length ? value : key ?: @"";
}

@end

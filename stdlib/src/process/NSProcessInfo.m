// NSProcessInfo.

/// NULL past the last.
const char *_MOBJCVariableName(size_t index);
NSUInteger _MOBJCProcessorCount(void);
unsigned long long _MOBJCMemoryLimit(void);

@implementation NSProcessInfo

+ (NSProcessInfo *)processInfo {
    static NSProcessInfo *info;
    return info ?: (info = [[NSProcessInfo alloc] init]);
}

- (instancetype)init {
    NSMutableArray *arguments = [NSMutableArray array];
    for (const char *next; (next = _MOBJCArgument(arguments.count));) [arguments addObject:@(next)];
    _arguments = [arguments copy];
    _processName = @(getprogname());
    return self;
}

- (NSDictionary *)environment {
    NSMutableDictionary *variables = [NSMutableDictionary dictionary];
    const char *name;
    for (size_t index = 0; (name = _MOBJCVariableName(index)); index++) variables[@(name)] = @(getenv(name));
    return [variables copy];
}

- (int)processIdentifier {
    return getpid();
}

- (NSString *)globallyUniqueString {
    return [NSString stringWithFormat:@"%@-%d-%016llX", [NSUUID UUID], getpid(), mach_absolute_time()];
}

- (NSString *)hostName {
    return environmentVariable("HOSTNAME") ?: @"localhost";
}

- (NSString *)userName {
    return NSUserName();
}

- (NSString *)fullUserName {
    return NSFullUserName();
}

- (NSUInteger)processorCount {
    return _MOBJCProcessorCount();
}

- (NSUInteger)activeProcessorCount {
    return self.processorCount;
}

- (unsigned long long)physicalMemory {
    return _MOBJCMemoryLimit();
}

- (NSTimeInterval)systemUptime {
    return mach_absolute_time() / 1e9;
}

- (NSOperatingSystemVersion)operatingSystemVersion {
    return (NSOperatingSystemVersion){15, 0, 0};
}

- (NSString *)operatingSystemVersionString {
    NSOperatingSystemVersion version = self.operatingSystemVersion;
    return [NSString stringWithFormat:@"Version %ld.%ld (mobjc)", version.majorVersion, version.minorVersion];
}

- (NSUInteger)operatingSystem {
    return NSMACHOperatingSystem;
}

- (NSString *)operatingSystemName {
    return @"NSMACHOperatingSystem";
}

- (BOOL)isOperatingSystemAtLeastVersion:(NSOperatingSystemVersion)version {
    NSOperatingSystemVersion own = self.operatingSystemVersion;
    return (own.majorVersion - version.majorVersion ?: own.minorVersion - version.minorVersion
                                                    ?: own.patchVersion - version.patchVersion) >= 0;
}

@end

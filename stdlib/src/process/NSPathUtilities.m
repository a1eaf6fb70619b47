// The user and their well-known folders, as the environment tells them.

static NSString *environmentVariable(const char *name) {
    const char *value = getenv(name);
    return value && *value ? [NSString stringWithUTF8String:value] : nil;
}

NSString *NSUserName(void) {
    return environmentVariable("USER") ?: environmentVariable("LOGNAME") ?: environmentVariable("USERNAME") ?: @"user";
}

NSString *NSFullUserName(void) { return NSUserName(); }
NSString *NSHomeDirectory(void) { return environmentVariable("HOME") ?: environmentVariable("USERPROFILE") ?: @"/"; }
NSString *NSHomeDirectoryForUser(NSString *name) {
    return !name || [name isEqual:NSUserName()] ? NSHomeDirectory() : nil;
}
NSString *NSOpenStepRootDirectory(void) { return @"/"; }

NSString *NSTemporaryDirectory(void) {
    return withTrailingSlash(@(_MOBJCTemporaryDirectory()));
}

static NSString *folderInHome(NSSearchPathDirectory folder) {
    switch (folder) {
    case NSApplicationDirectory: return @"Applications";
    case NSLibraryDirectory: return @"Library";
    case NSDocumentDirectory: return @"Documents";
    case NSDesktopDirectory: return @"Desktop";
    case NSCachesDirectory: return @"Library/Caches";
    case NSApplicationSupportDirectory: return @"Library/Application Support";
    case NSDownloadsDirectory: return @"Downloads";
    case NSMoviesDirectory: return @"Movies";
    case NSMusicDirectory: return @"Music";
    case NSPicturesDirectory: return @"Pictures";
    }
    return nil;
}

NSArray<NSString *> *NSSearchPathForDirectoriesInDomains(NSSearchPathDirectory folder, NSSearchPathDomainMask domains,
                                                         BOOL expandsTilde) {
    NSString *name = domains & NSUserDomainMask ? folderInHome(folder) : nil;
    return name ? @[ [expandsTilde ? NSHomeDirectory() : @"~" stringByAppendingPathComponent:name] ] : @[];
}

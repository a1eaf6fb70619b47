// The user and their well-known folders, as the environment tells them.

static NSString *_MOBJCVariable(const char *name) {
    const char *value = getenv(name);
    return value && *value ? [NSString stringWithUTF8String:value] : nil;
}

NSString *NSUserName(void) {
    return _MOBJCVariable("USER") ?: _MOBJCVariable("LOGNAME") ?: _MOBJCVariable("USERNAME") ?: @"user";
}

NSString *NSFullUserName(void) { return NSUserName(); }
NSString *NSHomeDirectory(void) { return _MOBJCVariable("HOME") ?: _MOBJCVariable("USERPROFILE") ?: @"/"; }
NSString *NSHomeDirectoryForUser(NSString *name) {
    return !name || [name isEqual:NSUserName()] ? NSHomeDirectory() : nil;
}
NSString *NSOpenStepRootDirectory(void) { return @"/"; }

NSString *NSTemporaryDirectory(void) {
    NSString *path = [NSString stringWithUTF8String:_MOBJCTemporaryDirectory()];
    return [path hasSuffix:@"/"] ? path : [path stringByAppendingString:@"/"];
}

static NSString *_MOBJCFolderInHome(NSSearchPathDirectory folder) {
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
    NSString *name = domains & NSUserDomainMask ? _MOBJCFolderInHome(folder) : nil;
    return name ? @[ [expandsTilde ? NSHomeDirectory() : @"~" stringByAppendingPathComponent:name] ] : @[];
}

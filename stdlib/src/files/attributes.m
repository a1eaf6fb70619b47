// The attributes of a file, as dictionaries and URLs give them.

NSFileAttributeKey const NSFileType = @"NSFileType";
NSFileAttributeKey const NSFileSize = @"NSFileSize";
NSFileAttributeKey const NSFileCreationDate = @"NSFileCreationDate";
NSFileAttributeKey const NSFileModificationDate = @"NSFileModificationDate";
NSFileAttributeKey const NSFilePosixPermissions = @"NSFilePosixPermissions";

NSFileAttributeType const NSFileTypeRegular = @"NSFileTypeRegular";
NSFileAttributeType const NSFileTypeDirectory = @"NSFileTypeDirectory";
NSFileAttributeType const NSFileTypeSymbolicLink = @"NSFileTypeSymbolicLink";
NSFileAttributeType const NSFileTypeUnknown = @"NSFileTypeUnknown";

NSURLResourceKey const NSURLNameKey = @"NSURLNameKey";
NSURLResourceKey const NSURLPathKey = @"_NSURLPathKey";
NSURLResourceKey const NSURLIsDirectoryKey = @"NSURLIsDirectoryKey";
NSURLResourceKey const NSURLIsRegularFileKey = @"NSURLIsRegularFileKey";
NSURLResourceKey const NSURLIsSymbolicLinkKey = @"NSURLIsSymbolicLinkKey";
NSURLResourceKey const NSURLIsHiddenKey = @"NSURLIsHiddenKey";
NSURLResourceKey const NSURLFileSizeKey = @"NSURLFileSizeKey";
NSURLResourceKey const NSURLCreationDateKey = @"NSURLCreationDateKey";
NSURLResourceKey const NSURLContentModificationDateKey = @"NSURLContentModificationDateKey";

int _MOBJCSetModificationTime(const char *path, double secondsSince1970);

static NSDate *dateOfTimespec(struct timespec time) {
    return [NSDate dateWithTimeIntervalSince1970:time.tv_sec + time.tv_nsec / 1e9];
}

/// Those of a symbolic link are its own.
static NSDictionary *attributesOfFile(NSString *path, NSError **error) {
    struct stat status;
    if (!checkFileCall(lstat(cPath(path), &status) == 0, forReading, path, error)) return nil;
    mode_t mode = status.st_mode;
    return @{
        NSFileType : S_ISREG(mode)   ? NSFileTypeRegular
                     : S_ISDIR(mode) ? NSFileTypeDirectory
                     : S_ISLNK(mode) ? NSFileTypeSymbolicLink
                                     : NSFileTypeUnknown,
        NSFileSize : @(status.st_size),
        NSFilePosixPermissions : @(mode & ~S_IFMT),
        NSFileCreationDate : dateOfTimespec(status.st_birthtimespec),
        NSFileModificationDate : dateOfTimespec(status.st_mtimespec),
    };
}

static BOOL setFileAttributes(NSDictionary *attributes, NSString *path, NSError **error) {
    NSDate *date = attributes.fileModificationDate;
    BOOL isSet =
        (!date || _MOBJCSetModificationTime(cPath(path), date.timeIntervalSince1970) == 0) &&
        (!attributes[NSFilePosixPermissions] || chmod(cPath(path), attributes.filePosixPermissions) == 0);
    return checkFileCall(isSet, forWriting, path, error);
}

@implementation NSDictionary (NSFileAttributes)

- (unsigned long long)fileSize {
    return [self[NSFileSize] unsignedLongLongValue];
}

- (NSUInteger)filePosixPermissions {
    return [self[NSFilePosixPermissions] unsignedIntegerValue];
}

- (NSString *)fileType {
    return self[NSFileType];
}

- (NSDate *)fileCreationDate {
    return self[NSFileCreationDate];
}

- (NSDate *)fileModificationDate {
    return self[NSFileModificationDate];
}

@end

@implementation NSURL (NSResourceValues)

- (BOOL)checkResourceIsReachableAndReturnError:(NSError **)error {
    return [self resourceValuesForKeys:@[] error:error] != nil;
}

- (BOOL)getResourceValue:(id *)value forKey:(NSURLResourceKey)key error:(NSError **)error {
    NSDictionary *values = [self resourceValuesForKeys:@[ key ] error:error];
    *value = values[key];
    return values != nil;
}

- (NSDictionary *)resourceValuesForKeys:(NSArray *)keys error:(NSError **)error {
    NSString *path = pathOfURL(self, forReading, error), *name = path.lastPathComponent;
    NSDictionary *attributes = path ? attributesOfFile(path, error) : nil;
    if (!attributes) return nil;
    NSDictionary *known = @{
        NSURLNameKey : name,
        NSURLPathKey : path,
        NSURLIsHiddenKey : @([name hasPrefix:@"."]),
        NSURLIsDirectoryKey : @([attributes.fileType isEqual:NSFileTypeDirectory]),
        NSURLIsRegularFileKey : @([attributes.fileType isEqual:NSFileTypeRegular]),
        NSURLIsSymbolicLinkKey : @([attributes.fileType isEqual:NSFileTypeSymbolicLink]),
        NSURLFileSizeKey : attributes[NSFileSize],
        NSURLCreationDateKey : attributes.fileCreationDate,
        NSURLContentModificationDateKey : attributes.fileModificationDate,
    };
    NSMutableDictionary *values = [NSMutableDictionary dictionary];
    for (NSURLResourceKey key in keys) values[key] = known[key];
    return values;
}

@end

// NSFileManager's methods from before it had errors.

@implementation NSFileManager (NSDeprecated)

- (BOOL)copyPath:(NSString *)from toPath:(NSString *)to handler:(id)handler {
    return [self copyItemAtPath:from toPath:to error:NULL];
}

- (BOOL)movePath:(NSString *)from toPath:(NSString *)to handler:(id)handler {
    return [self moveItemAtPath:from toPath:to error:NULL];
}

- (BOOL)removeFileAtPath:(NSString *)path handler:(id)handler {
    return [self removeItemAtPath:path error:NULL];
}

- (BOOL)createDirectoryAtPath:(NSString *)path attributes:(NSDictionary *)attributes {
    return [self createDirectoryAtPath:path withIntermediateDirectories:NO attributes:attributes error:NULL];
}

- (BOOL)changeFileAttributes:(NSDictionary *)attributes atPath:(NSString *)path {
    return [self setAttributes:attributes ofItemAtPath:path error:NULL];
}

- (NSArray *)directoryContentsAtPath:(NSString *)path {
    return [self contentsOfDirectoryAtPath:path error:NULL];
}

- (NSDictionary *)fileAttributesAtPath:(NSString *)path traverseLink:(BOOL)followsLink {
    return [self attributesOfItemAtPath:followsLink ? takeCPath(_MOBJCCopyRealPath(cPath(path))) : path error:NULL];
}

@end

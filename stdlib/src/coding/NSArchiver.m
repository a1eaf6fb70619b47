// NSArchiver and NSUnarchiver. They use keyed archives, which can hold values without keys as well.

@implementation NSArchiver

+ (NSData *)archivedDataWithRootObject:(id)object { return [NSKeyedArchiver archivedDataWithRootObject:object]; }

+ (BOOL)archiveRootObject:(id)object toFile:(NSString *)path {
    return [NSKeyedArchiver archiveRootObject:object toFile:path];
}

@end

@implementation NSUnarchiver
+ (id)unarchiveObjectWithData:(NSData *)data { return [NSKeyedUnarchiver unarchiveObjectWithData:data]; }
+ (id)unarchiveObjectWithFile:(NSString *)path { return [NSKeyedUnarchiver unarchiveObjectWithFile:path]; }
@end

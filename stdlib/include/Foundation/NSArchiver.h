// The deprecated archivers, for classes that encode their values in order and without keys.

#import <Foundation/NSCoder.h>

@interface NSArchiver : NSCoder
+ (NSData *)archivedDataWithRootObject:(id)object;
+ (BOOL)archiveRootObject:(id)object toFile:(NSString *)path;
@end

@interface NSUnarchiver : NSCoder
+ (nullable id)unarchiveObjectWithData:(NSData *)data;
+ (nullable id)unarchiveObjectWithFile:(NSString *)path;
@end

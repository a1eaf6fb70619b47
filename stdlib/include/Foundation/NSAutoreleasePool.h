// The pool object of manual retain and release. ARC code uses `@autoreleasepool`.

#import <Foundation/NSObject.h>

@interface NSAutoreleasePool : NSObject
+ (void)addObject:(id)object;
- (instancetype)init;
- (void)addObject:(id)object;
- (void)drain;
- (void)dealloc;
@end

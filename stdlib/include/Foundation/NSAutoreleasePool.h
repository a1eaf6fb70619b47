// The pool object of manual retain and release. ARC code uses `@autoreleasepool`.

#import <Foundation/NSObject.h>

@interface NSAutoreleasePool : NSObject
+ (void)addObject:(id)object;
- (instancetype)init;
- (void)addObject:(id)object;
/// It gives up a reference, which ARC supplies, so that an old example runs as it stands.
- (void)drain __attribute__((ns_consumes_self));
- (void)dealloc;
@end

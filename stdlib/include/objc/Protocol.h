// The class of the objects that `@protocol(Name)` gives.

#import <objc/NSObject.h>

@interface Protocol : NSObject
@end

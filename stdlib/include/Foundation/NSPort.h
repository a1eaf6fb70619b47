// Ports carry no messages here. They do what programs mostly want of them: keep a run loop running.

#import <Foundation/NSObject.h>

@interface NSPort : NSObject
+ (NSPort *)port;
@end

@interface NSMachPort : NSPort
@end

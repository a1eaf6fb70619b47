// `@end` missing and spare.
// exit: 65
#import <Foundation/Foundation.h>

@protocol Pet
- (void)feed;
@interface Dog : NSObject
@end
@end
@implementation Dog
int main(void) { return 0; }

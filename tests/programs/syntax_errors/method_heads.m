// Mistakes in the heads of classes and methods.
// exit: 65
#import <Foundation/Foundation.h>

@interface Dog NSObject
- void bark;
- (void)eat:food:(int)amount;
- (void)run(int metres);
- (void)sleep:(int);
(void)sit;
- (void)walk UNKNOWN_ATTRIBUTE(1, 2);
- (Bone *)dig:(Garden *)garden;
@end
MY_EXPORT NSString *const Name;
int main(void) { return 0; }

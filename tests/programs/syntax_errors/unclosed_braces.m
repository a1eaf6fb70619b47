// The indentation shows which brace is never closed.
// exit: 65
#import <Foundation/Foundation.h>

@interface Dog : NSObject
@end
@implementation Dog
- (void)bark {
    if (self) {
        puts("woof");
}

- (void)run {
    puts("running");

- (void)sit {
    puts("sitting");
}
@end
int main(void) {
    for (int i = 0; i < 3; i++) {
        puts("again");
    return 0;
}

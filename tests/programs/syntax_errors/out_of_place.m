// Things that would be right somewhere else.
// exit: 65
#import <Foundation/Foundation.h>

@interface Dog : NSObject {
    int age = 3;
    @property int tail;
}
@property int legs = 4;
- (void)bark { puts("woof"); }
@optional
@end
@implementation Dog
@property int ears;
- (void)sit;
- (void)run {}
puts("hello");
@end
- (void)fetch:(id)stick {
}
puts("outside");
int main(void) {
    int inner(int x) { return x; }
    if (1); { puts("a"); } else { puts("b"); }
    @try { puts("a"); }
    puts("b");
    @catch (id e) {}
    return 0;
}

// Without ARC, a message that is not declared is only a warning.
// flags: -fno-objc-arc
#import <Foundation/Foundation.h>

@class Later;
static void greet(Later *later) { [later greet]; }

@interface Later : NSObject
@end
@interface Leaky : NSObject
@end
@implementation Leaky
- (void)dealloc {}
@end

static void count(Later *later) { printf("%s\n", [[later name] UTF8String]); }

@implementation Later
- (void)greet { puts("hello"); }
- (NSString *)name { return @"later"; }
@end

int main(void) {
    Later *later = [Later new];
    greet(later);
    count(later);
    [later release];
}

// What ARC forbids.
// exit: 65
#import <Foundation/Foundation.h>

@interface Counted : NSObject
@end
@implementation Counted
- (instancetype)retain { return self; }
- (void)reset { self = nil; }
- (void)dealloc { [super dealloc]; }
@end

int main(int count, char **words) {
    id object = [[Counted new] autorelease];
    [object release];
    void *raw = object;
    raw = (void *)object;
    object = (id)raw;
    object = (__bridge_retained id)raw;
    NSError **out;
    __weak id weak;
    __strong id *strong = &weak;
    switch (count) {
    case 1:;
        NSString *first = @(words[0]);
        break;
    case 2:
        break;
    }
    goto inside;
    @autoreleasepool {
    inside:;
    }
}

// In an implementation, a body may use what is declared after it.
#import <Foundation/Foundation.h>

@interface Counter : NSObject
@property (nonatomic) int start;
@property (nonatomic) int step;
@end

typedef Counter Tally;
@compatibility_alias Abacus Counter;

@implementation Counter
- (double)run { return [self half] + doubled(self) + stride + _start + offset; }
static int doubled(Counter *counter) { return counter->stride * 2; }
- (double)half { return 0.5; }
static const int offset = 100;
@synthesize step = stride;
@end

@implementation Undeclared : NSObject {
    int calls;
}
- (int)call { return ++calls; }
@end

int main(void) {
    Abacus *counter = [Tally new];
    counter.start = 10;
    counter.step = 2;
    printf("%.1f %d\n", [counter run], [[Undeclared new] call]);
}

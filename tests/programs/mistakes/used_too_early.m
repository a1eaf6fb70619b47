// A name that is declared further down is pointed out.
// exit: 65
#import <Foundation/Foundation.h>

@interface Owner : NSObject
@property Pet *pet;
@end

int main(void) {
    return square(limit);
}

@interface Pet : NSObject
@end
static int limit = 3;
static int square(int x) { return x * x; }

// Statements that no small repair mends are skipped one by one.
// exit: 65
#import <Foundation/Foundation.h>

int main(void) {
    int a = ;
    int b = 1 + * ;
    int default = 3;
    int 2x = 4;
    if a > b { puts("more"); }
    if () {}
    while (a + 1 = b) {}
    a = b ? 1;
    [NSObject];
    NSArray *list = [1, 2, 3];
    NSRange range;
    range = {1, 2};
    [list count()];
    return a.;
}

// Each forgotten semicolon is reported once, on its own line.
// exit: 65
#import <Foundation/Foundation.h>

int main(void) {
    int a = 1
    int b = 2
    NSMutableArray *list = [NSMutableArray array]
    [list addObject:@(a)]
    [list addObject:@(b)];
    do { a++; } while (a < 3)
    if (a) { b = 2 }
    return 0
}

// Parentheses and square brackets that are missing, spare or of the wrong kind.
// exit: 65
#import <Foundation/Foundation.h>

int main(void) {
    NSString *a = [[NSString alloc init];
    NSString *b = [NSString alloc] init];
    NSString *c = [a stringByAppendingString:b]];
    printf("%d\n", (1 + 2);
    printf("%d\n", 1 + 2));
    if (a.length > 0 {
        puts("long");
    }
    int list[3] = {1, 2, 3};
    list[1) = 2;
    c length];
    printf("%d\n", abs(abs(1;
    return 0;
}

// Commas and colons that are missing or mistyped.
// exit: 65
#import <Foundation/Foundation.h>

int add(int a int b);
enum Colour { Red Green };
int main(void) {
    int list[] = {1, 2 3};
    printf("%d\n" 1);
    NSArray *words = @[@1 @2];
    NSDictionary *ages = @{@"a" : @1 @"b" : @2};
    NSDictionary *sizes = @{@"a", @1};
    [words objectAtIndex 1];
    [NSString stringWithFormat:@"%@" words];
    switch (list[0]) {
        case 1;
            break;
        case 2
            break;
    }
    for (int i = 0, i < 3, i++) {}
    printf("%d", );
    return 0;
}

// Number, array and dictionary literals of constants can initialise static variables.
#import <Foundation/Foundation.h>

static NSNumber *const limit = @(6 * 7);
NSArray<NSString *> *const colours = @[ @"red", @"green" ];

static int lookUp(NSString *key) {
    static NSDictionary *table = @{@"one" : @1, @"many" : @[ @2, @3 ]};
    return [table[key] intValue];
}

int main(void) {
    printf("%d %s %d\n", limit.intValue, colours[1].UTF8String, lookUp(@"one"));
}

// Characters that web pages and input methods swap in, and unclosed quotes.
// exit: 65
#import <Foundation/Foundation.h>

int main(void) {
    NSLog(@“it’s here”);
    puts("a")；
    int a = 5 – 3;
    if （a） ｛ a = 1; ｝
    char c = ‘x’;
    puts("two
          lines");
    if (strcmp("a, "b")) {
        a = `1`;
    }
    return 0;
}

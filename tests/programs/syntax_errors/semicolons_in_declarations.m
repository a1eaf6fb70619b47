// Forgotten semicolons outside functions; the last in a struct is only a warning.
// exit: 65
#import <Foundation/Foundation.h>

struct Point { int x; int y; }
typedef enum { Red, Green } Colour
@interface Dog : NSObject {
    int age
    int legs;
}
@property (nonatomic) int weight
- (void)bark
- (void)run:(int)metres
@end
struct Size { int width; int height };
int main(void) { return 0; }

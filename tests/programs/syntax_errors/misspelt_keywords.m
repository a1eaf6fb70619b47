// Near misses of keywords get a suggestion.
// exit: 65
#import <Foundation/Foundation.h>

@interfce Dog : NSObject
@propety int age;
@property (nonatomc, strong) id name;
@property (setter=put) int legs;
@end
stuct Point { int x; };
int main(void) {
    int a = 1;
    whlie (a < 3) { a++; }
    if (a) { a = 1; } esle { a = 2; }
    if (a) { a = 1; } elif (a > 2) { a = 2; }
    try { a = 1; } @catch (id e) { }
    retrun a;
}

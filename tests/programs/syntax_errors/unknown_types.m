// An undeclared type is reported as that, not as a syntax error.
// exit: 65
#import <Foundation/Foundation.h>

Strng *greet(Persn *person, Numbr count) { return nil; }
int main(void) {
    Strng *a = nil;
    Lst<NSString *> *b = nil;
    NSArray<Thing *> *c = (Other *)nil;
    for (Item *item in c) {}
    Widget *d;
    return 0;
}

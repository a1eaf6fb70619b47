// Mistakes in interfaces and implementations.
// exit: 65
#import <Foundation/Foundation.h>

@interface Orphan : NSObjec
- (void)work;
@end
@implementation Orphan
- (void)work { [self inherited]; }
@end

@interface Loop : Loop
@end

@interface NSString : NSObject
@end

@interface Person : NSObject <NSCodng> {
    int age;
    int age;
    @private int secret;
}
@property (copy) int height;
@property (weak, strong) id friend;
@property (readonly, readwrite) int both;
@property NSString name;
@property int scores[3];
@property int twice;
@property int twice;
@property (class) int population;
@property NSString *age;
@end

@interface Person (Extras) {
    int extra;
}
@end

@implementation Person
@synthesize hieght;
@synthesize age;
@synthesize population;
- (void)greet {}
- (void)greet {}
+ (int)oldest { return age; }
@end

@implementation Person
@end

@interface Child : Person
@end
@implementation Child
- (int)peek { return secret + _twice; }
@end

@implementation Stranger (Things)
@end

int main(void) {
    return [Person new]->age;
}

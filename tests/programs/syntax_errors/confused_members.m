#import <Foundation/Foundation.h>

@protocol Pet
@optional:
- (void)play;
@end

@interface Animal : NSObject
@property int legs;
@property (copy) void (^)(void) handler;
@property (copy) (NSString *) name;
- (void)run:(void (^done)(void))done;
@end

@implementation Animal
@synthesize legs = _legs
- (void)walk {}
@end

@interface Dog : Animal, Pet
@end

- (void)bark {
    NSLog(@"woof");
}

// What a class promises and does not implement.
#import <Foundation/Foundation.h>

@protocol Shape <NSObject>
@property (nonatomic) double area;
- (void)draw;
@optional
- (void)erase;
@end

@interface Square : NSObject <Shape, NSCopying>
@property (class) int count;
- (void)resizeTo:(double)side;
+ (instancetype)unitSquare;
- (int)corners;
@end
@implementation Square
- (void)resiseTo:(double)side {}
- (instancetype)unitSquare { return self; }
- (double)corners { return 4; }
@end

@interface Rootless
@end
@implementation Rootless
@end

// These are complete: by inheritance, by forwarding, and by synthesis in a category.
@interface Tile : Square <Shape>
- (NSString *)description;
@end
@implementation Tile
@end

@interface Relay : NSObject <Shape>
@end
@implementation Relay
- (id)forwardingTargetForSelector:(SEL)selector { return nil; }
@end

@interface NSObject (Tagged)
@property int tag;
@end
@implementation NSObject (Tagged)
@end

int main(void) {
    puts("ran");
}

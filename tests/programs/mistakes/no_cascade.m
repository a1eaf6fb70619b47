// Whatever depends on a mistake fails without a report of its own.
// exit: 65
#import <Foundation/Foundation.h>

typedef struct { Lenght size; } Shape;
@interface Canvas : NSObject
@property Colour *background;
- (Colour *)mix:(Colour *)other;
@end
@implementation Canvas
- (Colour *)mix:(Colour *)other {
    _background = other;
    return [self.background blendedWith:other];
}
@end

static int area(Shape shape) {
    return shape.size * shape.size;
}

int main(void) {
    Canvas *canvas = [Canvas new];
    canvas.background = [canvas mix:nil];
    printf("%s %d\n", canvas.background.name, area((Shape){3}));
}

static int level = LEVEL_HIGH;
@interface Screen : Controller
@end
@implementation Screen
- (int)appear {
    [super appear];
    return level;
}
@end

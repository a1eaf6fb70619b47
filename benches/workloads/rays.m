// Immutable vector objects, made and dropped by the million: rays against a few spheres.
#import <Foundation/Foundation.h>

static const NSInteger kSide = 420;

@interface Vector : NSObject
@property (nonatomic, readonly) double x, y, z;
@end

@implementation Vector
- (instancetype)initWithX:(double)x y:(double)y z:(double)z {
    if ((self = [super init])) {
        _x = x;
        _y = y;
        _z = z;
    }
    return self;
}
+ (instancetype)x:(double)x y:(double)y z:(double)z { return [[self alloc] initWithX:x y:y z:z]; }
- (Vector *)minus:(Vector *)other { return [Vector x:_x - other.x y:_y - other.y z:_z - other.z]; }
- (Vector *)times:(double)factor { return [Vector x:_x * factor y:_y * factor z:_z * factor]; }
- (double)dot:(Vector *)other { return _x * other.x + _y * other.y + _z * other.z; }
- (Vector *)unit { return [self times:1 / sqrt([self dot:self])]; }
@end

@interface Sphere : NSObject
@property (nonatomic) Vector *centre;
@property (nonatomic) double radius;
@end

@implementation Sphere
- (double)distanceFrom:(Vector *)origin along:(Vector *)direction {
    Vector *offset = [self.centre minus:origin];
    double along = [offset dot:direction];
    double inside = self.radius * self.radius - [offset dot:offset] + along * along;
    return inside < 0 ? INFINITY : along - sqrt(inside);
}
@end

int main(void) {
    NSMutableArray<Sphere *> *spheres = [NSMutableArray array];
    for (NSInteger i = 0; i < 6; i++) {
        Sphere *sphere = [Sphere new];
        sphere.centre = [Vector x:i - 2.5 y:i % 3 - 1 z:5 + i % 2];
        sphere.radius = 0.9;
        [spheres addObject:sphere];
    }
    Vector *eye = [Vector x:0 y:0 z:0], *light = [[Vector x:1 y:2 z:-3] unit];
    double brightness = 0;
    for (NSInteger row = 0; row < kSide; row++) {
        for (NSInteger column = 0; column < kSide; column++) {
            Vector *direction = [[Vector x:(double)column / kSide - 0.5 y:(double)row / kSide - 0.5 z:1] unit];
            Sphere *hit = nil;
            double nearest = INFINITY;
            for (Sphere *sphere in spheres) {
                double distance = [sphere distanceFrom:eye along:direction];
                if (distance < nearest) {
                    nearest = distance;
                    hit = sphere;
                }
            }
            if (hit) brightness += fabs([[[[direction times:nearest] minus:hit.centre] unit] dot:light]);
        }
    }
    printf("brightness %.2f\n", brightness);
}

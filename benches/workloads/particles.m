// Structs by value, in properties and through functions: particles bounce in a box.
#import <Foundation/Foundation.h>

static const int kParticles = 200, kSteps = 9000;

@interface Particle : NSObject
@property (nonatomic) CGPoint position, velocity;
@end

@implementation Particle
@end

static CGPoint advanced(CGPoint point, CGPoint velocity, CGFloat time) {
    return CGPointMake(point.x + velocity.x * time, point.y + velocity.y * time);
}

int main(void) {
    NSMutableArray<Particle *> *particles = [NSMutableArray array];
    for (int i = 0; i < kParticles; i++) {
        Particle *particle = [Particle new];
        particle.position = CGPointMake(i % 90 + 5, i % 70 + 15);
        particle.velocity = CGPointMake(i % 13 - 6, i % 11 - 5);
        [particles addObject:particle];
    }
    CGRect box = CGRectMake(0, 0, 100, 100);
    long bounces = 0;
    for (int step = 0; step < kSteps; step++) {
        for (Particle *particle in particles) {
            CGPoint next = advanced(particle.position, particle.velocity, 0.25);
            if (CGRectContainsPoint(box, next)) {
                particle.position = next;
            } else {
                particle.velocity = CGPointMake(-particle.velocity.y, particle.velocity.x);
                bounces++;
            }
        }
    }
    printf("bounces %ld\n", bounces);
}

// A transform of the plane as an object.

#import <Foundation/NSGeometry.h>

typedef struct { CGFloat m11, m12, m21, m22, tX, tY; } NSAffineTransformStruct;

@interface NSAffineTransform : NSObject <NSCopying>
+ (NSAffineTransform *)transform;
- (instancetype)initWithTransform:(NSAffineTransform *)transform;
@property NSAffineTransformStruct transformStruct;

/// Each of these comes before what the transform already does.
- (void)translateXBy:(CGFloat)dx yBy:(CGFloat)dy;
- (void)rotateByDegrees:(CGFloat)angle;
- (void)rotateByRadians:(CGFloat)angle;
- (void)scaleBy:(CGFloat)scale;
- (void)scaleXBy:(CGFloat)sx yBy:(CGFloat)sy;
- (void)prependTransform:(NSAffineTransform *)transform;

- (void)appendTransform:(NSAffineTransform *)transform;
- (void)invert;
- (NSPoint)transformPoint:(NSPoint)point;
- (NSSize)transformSize:(NSSize)size;
@end

// Of SceneKit there are only its vectors and matrices, as a Mac has them.

#import <QuartzCore/QuartzCore.h>

typedef struct SCNVector3 { CGFloat x, y, z; } SCNVector3;
typedef struct SCNVector4 { CGFloat x, y, z, w; } SCNVector4;
typedef CATransform3D SCNMatrix4;

SCNVector3 SCNVector3Make(CGFloat x, CGFloat y, CGFloat z);
SCNVector4 SCNVector4Make(CGFloat x, CGFloat y, CGFloat z, CGFloat w);

#define SCNMatrix4Identity CATransform3DIdentity
#define SCNMatrix4MakeScale CATransform3DMakeScale
#define SCNMatrix4MakeTranslation CATransform3DMakeTranslation
#define SCNMatrix4EqualToMatrix4 CATransform3DEqualToTransform

@interface NSValue (SceneKitAdditions)
+ (NSValue *)valueWithSCNVector3:(SCNVector3)value;
+ (NSValue *)valueWithSCNVector4:(SCNVector4)value;
+ (NSValue *)valueWithSCNMatrix4:(SCNMatrix4)value;
@property (readonly) SCNVector3 SCNVector3Value;
@property (readonly) SCNVector4 SCNVector4Value;
@property (readonly) SCNMatrix4 SCNMatrix4Value;
@end

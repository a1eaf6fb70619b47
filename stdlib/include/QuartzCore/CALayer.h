// Layers: a tree of rectangles with properties.

#import <QuartzCore/CATransform3D.h>

typedef struct CGColor *CGColorRef;

bool CGColorEqualToColor(CGColorRef color, CGColorRef other);
size_t CGColorGetNumberOfComponents(CGColorRef color);
const CGFloat *CGColorGetComponents(CGColorRef color);
CGFloat CGColorGetAlpha(CGColorRef color);

@interface CALayer : NSObject
+ (instancetype)layer;
@property (copy) NSString *name;
@property (weak) id delegate;
@property CGRect frame, bounds;
@property CGPoint position, anchorPoint;
@property CATransform3D transform;
@property CGAffineTransform affineTransform;
@property CGFloat zPosition, cornerRadius, borderWidth;
@property CGColorRef backgroundColor, borderColor;
@property float opacity;
@property BOOL masksToBounds;
@property (getter=isHidden) BOOL hidden;
@property (readonly, weak) CALayer *superlayer;
@property (readonly, copy) NSArray<__kindof CALayer *> *sublayers;
- (void)addSublayer:(CALayer *)layer;
- (void)removeFromSuperlayer;
@end

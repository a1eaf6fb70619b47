// Core Animation's transforms, clock and layer tree. There is no drawing and no animation.

#import <Foundation/Foundation.h>
#import <QuartzCore/CATransform3D.h>
#import <QuartzCore/CALayer.h>

CFTimeInterval CACurrentMediaTime(void);

// Of AppKit there are only colours.

#import <Foundation/Foundation.h>
#import <QuartzCore/QuartzCore.h>

@interface NSColor : NSObject <NSCopying>
+ (NSColor *)colorWithRed:(CGFloat)red green:(CGFloat)green blue:(CGFloat)blue alpha:(CGFloat)alpha;
+ (NSColor *)colorWithCalibratedRed:(CGFloat)red green:(CGFloat)green blue:(CGFloat)blue alpha:(CGFloat)alpha;
@property (class, readonly, strong) NSColor *blackColor, *whiteColor, *redColor, *greenColor, *blueColor;
@property (readonly) CGFloat redComponent, greenComponent, blueComponent, alphaComponent;
@end

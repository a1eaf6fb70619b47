// Colours, fonts and images, as values that views can hold.

#import <QuartzCore/QuartzCore.h>

@interface UIColor : NSObject <NSCopying>
+ (UIColor *)colorWithRed:(CGFloat)red green:(CGFloat)green blue:(CGFloat)blue alpha:(CGFloat)alpha;
+ (UIColor *)colorWithWhite:(CGFloat)white alpha:(CGFloat)alpha;
+ (UIColor *)colorWithHue:(CGFloat)hue
               saturation:(CGFloat)saturation
               brightness:(CGFloat)brightness
                    alpha:(CGFloat)alpha;
+ (UIColor *)colorWithCGColor:(CGColorRef)color;
- (UIColor *)initWithRed:(CGFloat)red green:(CGFloat)green blue:(CGFloat)blue alpha:(CGFloat)alpha;
- (UIColor *)initWithWhite:(CGFloat)white alpha:(CGFloat)alpha;
- (UIColor *)colorWithAlphaComponent:(CGFloat)alpha;
- (BOOL)getRed:(CGFloat *)red green:(CGFloat *)green blue:(CGFloat *)blue alpha:(CGFloat *)alpha;
@property (nonatomic, readonly) CGColorRef CGColor;
@property (class, nonatomic, readonly) UIColor *blackColor, *darkGrayColor, *grayColor, *lightGrayColor, *whiteColor,
    *clearColor;
@property (class, nonatomic, readonly) UIColor *redColor, *greenColor, *blueColor, *cyanColor, *magentaColor,
    *yellowColor;
@property (class, nonatomic, readonly) UIColor *orangeColor, *purpleColor, *brownColor;
@end

@interface UIFont : NSObject <NSCopying>
+ (UIFont *)fontWithName:(NSString *)name size:(CGFloat)size;
+ (UIFont *)systemFontOfSize:(CGFloat)size;
+ (UIFont *)boldSystemFontOfSize:(CGFloat)size;
- (UIFont *)fontWithSize:(CGFloat)size;
@property (nonatomic, readonly, strong) NSString *fontName;
@property (nonatomic, readonly) CGFloat pointSize;
@end

@interface UIImage : NSObject
/// An image without pixels if the main bundle has such a file, and otherwise nil.
+ (UIImage *)imageNamed:(NSString *)name;
@end

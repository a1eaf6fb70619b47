// Colours. A CGColorRef is the UIColor itself.

#define STANDARD_COLOR(name, value) \
    + (UIColor *)name { \
        static UIColor *color; \
        return color ?: (color = value); \
    }
#define STANDARD_GRAY(name, level, opacity) STANDARD_COLOR(name, [UIColor colorWithWhite:level alpha:opacity])
#define STANDARD_HUE(name, r, g, b) STANDARD_COLOR(name, [UIColor colorWithRed:r green:g blue:b alpha:1])

@implementation UIColor {
    struct { CGFloat red, green, blue, alpha; } _parts;
    BOOL _isGray;
}

STANDARD_GRAY(blackColor, 0, 1)
STANDARD_GRAY(darkGrayColor, 1.0 / 3, 1)
STANDARD_GRAY(grayColor, 0.5, 1)
STANDARD_GRAY(lightGrayColor, 2.0 / 3, 1)
STANDARD_GRAY(whiteColor, 1, 1)
STANDARD_GRAY(clearColor, 0, 0)
STANDARD_HUE(redColor, 1, 0, 0)
STANDARD_HUE(greenColor, 0, 1, 0)
STANDARD_HUE(blueColor, 0, 0, 1)
STANDARD_HUE(cyanColor, 0, 1, 1)
STANDARD_HUE(magentaColor, 1, 0, 1)
STANDARD_HUE(yellowColor, 1, 1, 0)
STANDARD_HUE(orangeColor, 1, 0.5, 0)
STANDARD_HUE(purpleColor, 0.5, 0, 0.5)
STANDARD_HUE(brownColor, 0.6, 0.4, 0.2)

+ (UIColor *)colorWithRed:(CGFloat)red green:(CGFloat)green blue:(CGFloat)blue alpha:(CGFloat)alpha {
    return [[self alloc] initWithRed:red green:green blue:blue alpha:alpha];
}

+ (UIColor *)colorWithWhite:(CGFloat)white alpha:(CGFloat)alpha {
    return [[self alloc] initWithWhite:white alpha:alpha];
}

+ (UIColor *)colorWithHue:(CGFloat)hue
               saturation:(CGFloat)saturation
               brightness:(CGFloat)brightness
                    alpha:(CGFloat)alpha {
    // Around the six sectors of the colour wheel, each channel is full for two, falls, is empty for two, and rises.
    CGFloat (^channel)(int) = ^(int sectorsAhead) {
        CGFloat sector = fmod(sectorsAhead + hue * 6, 6);
        return brightness * (1 - saturation * fmax(0, fmin(1, fmin(sector, 4 - sector))));
    };
    return [self colorWithRed:channel(5) green:channel(3) blue:channel(1) alpha:alpha];
}

+ (UIColor *)colorWithCGColor:(CGColorRef)color { return (__bridge UIColor *)color; }

- (UIColor *)initWithRed:(CGFloat)red green:(CGFloat)green blue:(CGFloat)blue alpha:(CGFloat)alpha {
    _parts.red = red;
    _parts.green = green;
    _parts.blue = blue;
    _parts.alpha = fmin(fmax(alpha, 0), 1);
    return self;
}

- (UIColor *)initWithWhite:(CGFloat)white alpha:(CGFloat)alpha {
    _isGray = YES;
    return [self initWithRed:white green:white blue:white alpha:alpha];
}

- (UIColor *)colorWithAlphaComponent:(CGFloat)alpha {
    if (_isGray) return [UIColor colorWithWhite:_parts.red alpha:alpha];
    return [UIColor colorWithRed:_parts.red green:_parts.green blue:_parts.blue alpha:alpha];
}

- (BOOL)getRed:(CGFloat *)red green:(CGFloat *)green blue:(CGFloat *)blue alpha:(CGFloat *)alpha {
    if (red) *red = _parts.red;
    if (green) *green = _parts.green;
    if (blue) *blue = _parts.blue;
    if (alpha) *alpha = _parts.alpha;
    return YES;
}

/// A gray has only its level and alpha, and its level is also its blue.
- (const CGFloat *)_components { return _isGray ? &_parts.blue : &_parts.red; }
- (size_t)_componentCount { return _isGray ? 2 : 4; }

- (CGColorRef)CGColor { return (__bridge CGColorRef)[[self retain] autorelease]; }
- (id)copyWithZone:(NSZone *)zone { return self; }
- (NSUInteger)hash { return self.description.hash; }

- (BOOL)isEqual:(UIColor *)other {
    return [other isKindOfClass:UIColor.class] && _isGray == other->_isGray &&
           memcmp(&_parts, &other->_parts, sizeof _parts) == 0;
}

- (NSString *)description {
    if (_isGray) return [NSString stringWithFormat:@"UIExtendedGrayColorSpace %g %g", _parts.red, _parts.alpha];
    return [NSString
        stringWithFormat:@"UIExtendedSRGBColorSpace %g %g %g %g", _parts.red, _parts.green, _parts.blue, _parts.alpha];
}

@end

bool CGColorEqualToColor(CGColorRef color, CGColorRef other) { return color == other || [(id)color isEqual:(id)other]; }
size_t CGColorGetNumberOfComponents(CGColorRef color) { return [(UIColor *)color _componentCount]; }
const CGFloat *CGColorGetComponents(CGColorRef color) { return [(UIColor *)color _components]; }

CGFloat CGColorGetAlpha(CGColorRef color) {
    return color ? CGColorGetComponents(color)[CGColorGetNumberOfComponents(color) - 1] : 0;
}

// AppKit's colours, all in one RGB space.

@implementation NSColor

+ (NSColor *)colorWithRed:(CGFloat)red green:(CGFloat)green blue:(CGFloat)blue alpha:(CGFloat)alpha {
    NSColor *color = [self new];
    color->_redComponent = red;
    color->_greenComponent = green;
    color->_blueComponent = blue;
    color->_alphaComponent = alpha;
    return color;
}

+ (NSColor *)colorWithCalibratedRed:(CGFloat)red green:(CGFloat)green blue:(CGFloat)blue alpha:(CGFloat)alpha {
    return [self colorWithRed:red green:green blue:blue alpha:alpha];
}

+ (NSColor *)blackColor { return [self colorWithRed:0 green:0 blue:0 alpha:1]; }
+ (NSColor *)whiteColor { return [self colorWithRed:1 green:1 blue:1 alpha:1]; }
+ (NSColor *)redColor { return [self colorWithRed:1 green:0 blue:0 alpha:1]; }
+ (NSColor *)greenColor { return [self colorWithRed:0 green:1 blue:0 alpha:1]; }
+ (NSColor *)blueColor { return [self colorWithRed:0 green:0 blue:1 alpha:1]; }

- (id)copyWithZone:(NSZone *)zone { return self; }
- (NSUInteger)hash { return self.description.hash; }

- (BOOL)isEqual:(NSColor *)other {
    return [other isKindOfClass:NSColor.class] && _redComponent == other.redComponent &&
           _greenComponent == other.greenComponent && _blueComponent == other.blueComponent &&
           _alphaComponent == other.alphaComponent;
}

- (NSString *)description {
    return [NSString stringWithFormat:@"sRGB IEC61966-2.1 colorspace %g %g %g %g", _redComponent, _greenComponent,
                                      _blueComponent, _alphaComponent];
}

@end

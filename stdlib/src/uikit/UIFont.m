// Fonts: a name and a size.

@implementation UIFont

+ (UIFont *)fontWithName:(NSString *)name size:(CGFloat)size {
    UIFont *font = [UIFont new];
    font->_fontName = [name copy];
    font->_pointSize = size;
    return font;
}

+ (UIFont *)systemFontOfSize:(CGFloat)size { return [self fontWithName:@".SFUI-Regular" size:size]; }
+ (UIFont *)boldSystemFontOfSize:(CGFloat)size { return [self fontWithName:@".SFUI-Semibold" size:size]; }
- (UIFont *)fontWithSize:(CGFloat)size { return [UIFont fontWithName:_fontName size:size]; }
- (id)copyWithZone:(NSZone *)zone { return self; }
- (NSUInteger)hash { return _fontName.hash; }

- (BOOL)isEqual:(UIFont *)other {
    return [other isKindOfClass:UIFont.class] && [_fontName isEqual:other.fontName] && _pointSize == other.pointSize;
}

@end

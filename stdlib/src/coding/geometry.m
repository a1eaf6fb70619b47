// Geometry is archived as its text.

#define CODE_AS_TEXT(name, type)                                            \
    - (void)encode##name:(type)value forKey:(NSString *)key {                      \
        [self encodeObject:NSStringFrom##name(value) forKey:key];                  \
    }                                                                              \
    - (type)decode##name##ForKey:(NSString *)key {                                 \
        NSString *text = [self _decodeExpected:[NSString class] forKey:key];       \
        return text ? type##FromString(text) : (type){0};                          \
    }

@implementation NSCoder (NSGeometryKeyedCoding)
CODE_AS_TEXT(Point, NSPoint)
CODE_AS_TEXT(Size, NSSize)
CODE_AS_TEXT(Rect, NSRect)
@end

@implementation NSCoder (UIGeometryKeyedCoding)
CODE_AS_TEXT(CGPoint, CGPoint)
CODE_AS_TEXT(CGVector, CGVector)
CODE_AS_TEXT(CGSize, CGSize)
CODE_AS_TEXT(CGRect, CGRect)
CODE_AS_TEXT(CGAffineTransform, CGAffineTransform)
CODE_AS_TEXT(UIEdgeInsets, UIEdgeInsets)
CODE_AS_TEXT(UIOffset, UIOffset)
@end

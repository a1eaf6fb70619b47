// Geometry is archived as its text.

#define _MOBJC_CODE_AS_TEXT(name, type)                                            \
    - (void)encode##name:(type)value forKey:(NSString *)key {                      \
        [self encodeObject:NSStringFrom##name(value) forKey:key];                  \
    }                                                                              \
    - (type)decode##name##ForKey:(NSString *)key {                                 \
        NSString *text = [self _decodeExpected:[NSString class] forKey:key];       \
        return text ? type##FromString(text) : (type){0};                          \
    }

@implementation NSCoder (NSGeometryKeyedCoding)
_MOBJC_CODE_AS_TEXT(Point, NSPoint)
_MOBJC_CODE_AS_TEXT(Size, NSSize)
_MOBJC_CODE_AS_TEXT(Rect, NSRect)
@end

@implementation NSCoder (UIGeometryKeyedCoding)
_MOBJC_CODE_AS_TEXT(CGPoint, CGPoint)
_MOBJC_CODE_AS_TEXT(CGVector, CGVector)
_MOBJC_CODE_AS_TEXT(CGSize, CGSize)
_MOBJC_CODE_AS_TEXT(CGRect, CGRect)
_MOBJC_CODE_AS_TEXT(CGAffineTransform, CGAffineTransform)
_MOBJC_CODE_AS_TEXT(UIEdgeInsets, UIEdgeInsets)
_MOBJC_CODE_AS_TEXT(UIOffset, UIOffset)
@end

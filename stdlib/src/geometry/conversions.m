// Geometry as strings and in boxes.

NSString *NSStringFromPoint(NSPoint point) { return [NSString stringWithFormat:@"{%.17g, %.17g}", point.x, point.y]; }
NSString *NSStringFromSize(NSSize size) { return NSStringFromPoint((NSPoint){size.width, size.height}); }

NSString *NSStringFromRect(NSRect rect) {
    return [NSString stringWithFormat:@"{%@, %@}", NSStringFromPoint(rect.origin), NSStringFromSize(rect.size)];
}

NSString *NSStringFromCGPoint(CGPoint value) { return NSStringFromPoint(value); }
NSString *NSStringFromCGVector(CGVector value) { return NSStringFromPoint((NSPoint){value.dx, value.dy}); }
NSString *NSStringFromCGSize(CGSize value) { return NSStringFromSize(value); }
NSString *NSStringFromCGRect(CGRect value) { return NSStringFromRect(value); }
NSString *NSStringFromUIOffset(UIOffset value) {
    return NSStringFromPoint((NSPoint){value.horizontal, value.vertical});
}

NSString *NSStringFromUIEdgeInsets(UIEdgeInsets value) {
    NSString *format = @"{%.17g, %.17g, %.17g, %.17g}";
    return [NSString stringWithFormat:format, value.top, value.left, value.bottom, value.right];
}

NSString *NSStringFromCGAffineTransform(CGAffineTransform t) {
    return [NSString stringWithFormat:@"[%.17g, %.17g, %.17g, %.17g, %.17g, %.17g]", t.a, t.b, t.c, t.d, t.tx, t.ty];
}

#define DESCRIBE_IF_BOXED(Type, unbox, format) \
    if (strcmp(box.objCType, @encode(Type)) == 0) return [@#Type ": " stringByAppendingString:format(box.unbox)];

/// Nil if the box holds something else.
static NSString *describeBoxedGeometry(NSValue *box) {
    DESCRIBE_IF_BOXED(NSPoint, pointValue, NSStringFromPoint)
    DESCRIBE_IF_BOXED(NSSize, sizeValue, NSStringFromSize)
    DESCRIBE_IF_BOXED(NSRect, rectValue, NSStringFromRect)
    DESCRIBE_IF_BOXED(UIEdgeInsets, UIEdgeInsetsValue, NSStringFromUIEdgeInsets)
    DESCRIBE_IF_BOXED(UIOffset, UIOffsetValue, NSStringFromUIOffset)
    return nil;
}

/// Fills a struct of CGFloats with the numbers in `string`, whatever stands between them.
static void scanGeometry(NSString *string, void *structure, size_t size) {
    CGFloat *fields = structure;
    const char *text = string ? string.UTF8String : "";
    for (size_t index = 0; index < size / sizeof(CGFloat) && *text;) {
        char *end = NULL;
        CGFloat number = strtod(text, &end);
        if (end > text) fields[index++] = number;
        text = end > text ? end : text + 1;
    }
}

#define GEOMETRY_FROM_STRING(Type, function) \
    Type function(NSString *string) { \
        Type value = {0}; \
        scanGeometry(string, &value, sizeof value); \
        return value; \
    }

GEOMETRY_FROM_STRING(NSPoint, NSPointFromString)
GEOMETRY_FROM_STRING(NSSize, NSSizeFromString)
GEOMETRY_FROM_STRING(NSRect, NSRectFromString)
GEOMETRY_FROM_STRING(CGPoint, CGPointFromString)
GEOMETRY_FROM_STRING(CGVector, CGVectorFromString)
GEOMETRY_FROM_STRING(CGSize, CGSizeFromString)
GEOMETRY_FROM_STRING(CGRect, CGRectFromString)
GEOMETRY_FROM_STRING(CGAffineTransform, CGAffineTransformFromString)
GEOMETRY_FROM_STRING(UIEdgeInsets, UIEdgeInsetsFromString)
GEOMETRY_FROM_STRING(UIOffset, UIOffsetFromString)

#define GEOMETRY_BOX(Type, box, unbox) \
    + (NSValue *)box:(Type)value { return [self valueWithBytes:&value objCType:@encode(Type)]; } \
    - (Type)unbox { \
        if (sizeof(Type) == sizeof(NSRange)) { \
            union { NSRange pair; Type value; } both = {_MOBJCPairInValue(self, /* checksSize */ YES)}; \
            return both.value; \
        } \
        Type value; \
        [self getValue:&value size:sizeof value]; \
        return value; \
    }

@implementation NSValue (NSValueGeometryExtensions)
GEOMETRY_BOX(NSPoint, valueWithPoint, pointValue)
GEOMETRY_BOX(NSSize, valueWithSize, sizeValue)
GEOMETRY_BOX(NSRect, valueWithRect, rectValue)
GEOMETRY_BOX(NSEdgeInsets, valueWithEdgeInsets, edgeInsetsValue)
@end

@implementation NSValue (NSValueUIGeometryExtensions)
GEOMETRY_BOX(CGPoint, valueWithCGPoint, CGPointValue)
GEOMETRY_BOX(CGVector, valueWithCGVector, CGVectorValue)
GEOMETRY_BOX(CGSize, valueWithCGSize, CGSizeValue)
GEOMETRY_BOX(CGRect, valueWithCGRect, CGRectValue)
GEOMETRY_BOX(CGAffineTransform, valueWithCGAffineTransform, CGAffineTransformValue)
GEOMETRY_BOX(UIEdgeInsets, valueWithUIEdgeInsets, UIEdgeInsetsValue)
GEOMETRY_BOX(UIOffset, valueWithUIOffset, UIOffsetValue)
@end

@implementation NSValue (CATransform3DAdditions)
GEOMETRY_BOX(CATransform3D, valueWithCATransform3D, CATransform3DValue)
@end

@implementation NSValue (NSValueAVFoundationExtensions)
GEOMETRY_BOX(CMTime, valueWithCMTime, CMTimeValue)
GEOMETRY_BOX(CMTimeRange, valueWithCMTimeRange, CMTimeRangeValue)
GEOMETRY_BOX(CMTimeMapping, valueWithCMTimeMapping, CMTimeMappingValue)
@end

@implementation NSValue (NSValueMapKitGeometryExtensions)
GEOMETRY_BOX(CLLocationCoordinate2D, valueWithMKCoordinate, MKCoordinateValue)
GEOMETRY_BOX(MKCoordinateSpan, valueWithMKCoordinateSpan, MKCoordinateSpanValue)
@end

@implementation NSValue (SceneKitAdditions)
GEOMETRY_BOX(SCNVector3, valueWithSCNVector3, SCNVector3Value)
GEOMETRY_BOX(SCNVector4, valueWithSCNVector4, SCNVector4Value)
GEOMETRY_BOX(SCNMatrix4, valueWithSCNMatrix4, SCNMatrix4Value)
@end

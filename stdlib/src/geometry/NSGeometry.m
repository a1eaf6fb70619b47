// Foundation's geometry.

const NSPoint NSZeroPoint = {0, 0};
const NSSize NSZeroSize = {0, 0};
const NSRect NSZeroRect = {{0, 0}, {0, 0}};
const NSEdgeInsets NSEdgeInsetsZero = {0, 0, 0, 0};

NSPoint NSMakePoint(CGFloat x, CGFloat y) { return (NSPoint){x, y}; }
NSSize NSMakeSize(CGFloat width, CGFloat height) { return (NSSize){width, height}; }
NSRect NSMakeRect(CGFloat x, CGFloat y, CGFloat width, CGFloat height) { return (NSRect){{x, y}, {width, height}}; }

NSEdgeInsets NSEdgeInsetsMake(CGFloat top, CGFloat left, CGFloat bottom, CGFloat right) {
    return (NSEdgeInsets){top, left, bottom, right};
}

NSPoint NSPointFromCGPoint(CGPoint point) { return point; }
CGPoint NSPointToCGPoint(NSPoint point) { return point; }
NSSize NSSizeFromCGSize(CGSize size) { return size; }
CGSize NSSizeToCGSize(NSSize size) { return size; }
NSRect NSRectFromCGRect(CGRect rect) { return rect; }
CGRect NSRectToCGRect(NSRect rect) { return rect; }

CGFloat NSMinX(NSRect rect) { return rect.origin.x; }
CGFloat NSMidX(NSRect rect) { return CGRectGetMidX(rect); }
CGFloat NSMaxX(NSRect rect) { return rect.origin.x + rect.size.width; }
CGFloat NSMinY(NSRect rect) { return rect.origin.y; }
CGFloat NSMidY(NSRect rect) { return CGRectGetMidY(rect); }
CGFloat NSMaxY(NSRect rect) { return rect.origin.y + rect.size.height; }
CGFloat NSWidth(NSRect rect) { return rect.size.width; }
CGFloat NSHeight(NSRect rect) { return rect.size.height; }

BOOL NSEqualPoints(NSPoint a, NSPoint b) { return CGPointEqualToPoint(a, b); }
BOOL NSEqualSizes(NSSize a, NSSize b) { return CGSizeEqualToSize(a, b); }
BOOL NSEqualRects(NSRect a, NSRect b) {
    return CGPointEqualToPoint(a.origin, b.origin) && CGSizeEqualToSize(a.size, b.size);
}

BOOL NSEdgeInsetsEqual(NSEdgeInsets a, NSEdgeInsets b) {
    return a.top == b.top && a.left == b.left && a.bottom == b.bottom && a.right == b.right;
}

BOOL NSIsEmptyRect(NSRect rect) { return !(rect.size.width > 0 && rect.size.height > 0); }

BOOL NSPointInRect(NSPoint point, NSRect rect) {
    return point.x >= rect.origin.x && point.x < rect.origin.x + rect.size.width &&
           point.y >= rect.origin.y && point.y < rect.origin.y + rect.size.height;
}

BOOL NSContainsRect(NSRect outer, NSRect inner) {
    return !NSIsEmptyRect(outer) && !NSIsEmptyRect(inner) && CGRectContainsRect(outer, inner);
}

BOOL NSIntersectsRect(NSRect a, NSRect b) {
    return !NSIsEmptyRect(a) && !NSIsEmptyRect(b) && CGRectIntersectsRect(a, b);
}

NSRect NSInsetRect(NSRect rect, CGFloat dx, CGFloat dy) {
    return NSMakeRect(rect.origin.x + dx, rect.origin.y + dy, rect.size.width - 2 * dx, rect.size.height - 2 * dy);
}

NSRect NSOffsetRect(NSRect rect, CGFloat dx, CGFloat dy) {
    return (NSRect){{rect.origin.x + dx, rect.origin.y + dy}, rect.size};
}
NSRect NSIntegralRect(NSRect rect) { return NSIsEmptyRect(rect) ? NSZeroRect : CGRectIntegral(rect); }

NSRect NSUnionRect(NSRect a, NSRect b) {
    if (NSIsEmptyRect(a)) return NSIsEmptyRect(b) ? NSZeroRect : b;
    return NSIsEmptyRect(b) ? a : CGRectUnion(a, b);
}

NSRect NSIntersectionRect(NSRect a, NSRect b) { return NSIntersectsRect(a, b) ? CGRectIntersection(a, b) : NSZeroRect; }

void NSDivideRect(NSRect rect, NSRect *slice, NSRect *remainder, CGFloat amount, NSRectEdge edge) {
    CGRectDivide(NSIsEmptyRect(rect) ? NSZeroRect : rect, slice, remainder, amount, (CGRectEdge)edge);
}

// Points, sizes and rectangles.

const CGPoint CGPointZero = {0, 0};
const CGSize CGSizeZero = {0, 0};
const CGRect CGRectZero = {{0, 0}, {0, 0}};
const CGRect CGRectNull = {{INFINITY, INFINITY}, {0, 0}};
const CGRect CGRectInfinite = {{-CGFLOAT_MAX / 2, -CGFLOAT_MAX / 2}, {CGFLOAT_MAX, CGFLOAT_MAX}};

CGPoint CGPointMake(CGFloat x, CGFloat y) { return (CGPoint){x, y}; }
CGSize CGSizeMake(CGFloat width, CGFloat height) { return (CGSize){width, height}; }
CGVector CGVectorMake(CGFloat dx, CGFloat dy) { return (CGVector){dx, dy}; }
CGRect CGRectMake(CGFloat x, CGFloat y, CGFloat width, CGFloat height) { return (CGRect){{x, y}, {width, height}}; }

static CGRect rectBetween(CGFloat minX, CGFloat minY, CGFloat maxX, CGFloat maxY) {
    return (CGRect){{minX, minY}, {maxX - minX, maxY - minY}};
}

CGFloat CGRectGetMinX(CGRect rect) { return rect.size.width < 0 ? rect.origin.x + rect.size.width : rect.origin.x; }
CGFloat CGRectGetMidX(CGRect rect) { return rect.origin.x + rect.size.width / 2; }
CGFloat CGRectGetMaxX(CGRect rect) { return rect.size.width < 0 ? rect.origin.x : rect.origin.x + rect.size.width; }
CGFloat CGRectGetMinY(CGRect rect) { return rect.size.height < 0 ? rect.origin.y + rect.size.height : rect.origin.y; }
CGFloat CGRectGetMidY(CGRect rect) { return rect.origin.y + rect.size.height / 2; }
CGFloat CGRectGetMaxY(CGRect rect) { return rect.size.height < 0 ? rect.origin.y : rect.origin.y + rect.size.height; }
CGFloat CGRectGetWidth(CGRect rect) { return fabs(rect.size.width); }
CGFloat CGRectGetHeight(CGRect rect) { return fabs(rect.size.height); }

bool CGPointEqualToPoint(CGPoint a, CGPoint b) { return a.x == b.x && a.y == b.y; }
bool CGSizeEqualToSize(CGSize a, CGSize b) { return a.width == b.width && a.height == b.height; }
bool CGRectEqualToRect(CGRect a, CGRect b) { return NSEqualRects(CGRectStandardize(a), CGRectStandardize(b)); }
bool CGRectIsEmpty(CGRect rect) { return rect.size.width == 0 || rect.size.height == 0 || CGRectIsNull(rect); }
bool CGRectIsNull(CGRect rect) { return rect.origin.x == INFINITY || rect.origin.y == INFINITY; }
bool CGRectIsInfinite(CGRect rect) { return CGRectEqualToRect(rect, CGRectInfinite); }
bool CGRectContainsPoint(CGRect rect, CGPoint point) { return NSPointInRect(point, CGRectStandardize(rect)); }

bool CGRectContainsRect(CGRect outer, CGRect inner) {
    return CGRectIsNull(inner) ||
           (CGRectGetMinX(outer) <= CGRectGetMinX(inner) && CGRectGetMaxX(inner) <= CGRectGetMaxX(outer) &&
            CGRectGetMinY(outer) <= CGRectGetMinY(inner) && CGRectGetMaxY(inner) <= CGRectGetMaxY(outer));
}

/// A span holds its start but not its end, so spans that only touch do not overlap.
static bool spansOverlap(CGFloat startA, CGFloat endA, CGFloat startB, CGFloat endB) {
    return startA == startB || (startA < startB ? startB < endA : startA < endB);
}

bool CGRectIntersectsRect(CGRect a, CGRect b) {
    return !CGRectIsNull(a) && !CGRectIsNull(b) &&
           spansOverlap(CGRectGetMinX(a), CGRectGetMaxX(a), CGRectGetMinX(b), CGRectGetMaxX(b)) &&
           spansOverlap(CGRectGetMinY(a), CGRectGetMaxY(a), CGRectGetMinY(b), CGRectGetMaxY(b));
}

CGRect CGRectStandardize(CGRect rect) {
    if (CGRectIsNull(rect)) return CGRectNull;
    if (rect.size.width >= 0 && rect.size.height >= 0) return rect;
    return CGRectMake(CGRectGetMinX(rect), CGRectGetMinY(rect), CGRectGetWidth(rect), CGRectGetHeight(rect));
}

CGRect CGRectInset(CGRect rect, CGFloat dx, CGFloat dy) {
    CGRect inset = NSInsetRect(CGRectStandardize(rect), dx, dy);
    return CGRectIsNull(rect) || inset.size.width < 0 || inset.size.height < 0 ? CGRectNull : inset;
}

CGRect CGRectOffset(CGRect rect, CGFloat dx, CGFloat dy) { return NSOffsetRect(CGRectStandardize(rect), dx, dy); }

CGRect CGRectIntegral(CGRect rect) {
    if (CGRectIsNull(rect)) return rect;
    return rectBetween(floor(CGRectGetMinX(rect)), floor(CGRectGetMinY(rect)),
                       ceil(CGRectGetMaxX(rect)), ceil(CGRectGetMaxY(rect)));
}

CGRect CGRectUnion(CGRect a, CGRect b) {
    if (CGRectIsNull(a)) return b;
    if (CGRectIsNull(b)) return a;
    return rectBetween(fmin(CGRectGetMinX(a), CGRectGetMinX(b)), fmin(CGRectGetMinY(a), CGRectGetMinY(b)),
                       fmax(CGRectGetMaxX(a), CGRectGetMaxX(b)), fmax(CGRectGetMaxY(a), CGRectGetMaxY(b)));
}

CGRect CGRectIntersection(CGRect a, CGRect b) {
    if (CGRectIsNull(a) || CGRectIsNull(b)) return CGRectNull;
    CGRect shared = rectBetween(fmax(CGRectGetMinX(a), CGRectGetMinX(b)), fmax(CGRectGetMinY(a), CGRectGetMinY(b)),
                                fmin(CGRectGetMaxX(a), CGRectGetMaxX(b)), fmin(CGRectGetMaxY(a), CGRectGetMaxY(b)));
    return shared.size.width < 0 || shared.size.height < 0 ? CGRectNull : shared;
}

void CGRectDivide(CGRect rect, CGRect *slice, CGRect *remainder, CGFloat amount, CGRectEdge edge) {
    CGRect low = CGRectStandardize(rect), high = low;
    bool isAcross = edge == CGRectMinXEdge || edge == CGRectMaxXEdge;
    bool isFromLow = edge == CGRectMinXEdge || edge == CGRectMinYEdge;
    CGFloat extent = isAcross ? low.size.width : low.size.height;
    amount = fmin(fmax(amount, 0), extent);
    CGFloat cut = isFromLow ? amount : extent - amount;
    if (isAcross) {
        low.size.width = cut;
        high.origin.x += cut;
        high.size.width -= cut;
    } else {
        low.size.height = cut;
        high.origin.y += cut;
        high.size.height -= cut;
    }
    if (slice) *slice = isFromLow ? low : high;
    if (remainder) *remainder = isFromLow ? high : low;
}

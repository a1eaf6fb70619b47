// Transforms of the plane.

const CGAffineTransform CGAffineTransformIdentity = {1, 0, 0, 1, 0, 0};

CGAffineTransform CGAffineTransformMake(CGFloat a, CGFloat b, CGFloat c, CGFloat d, CGFloat tx, CGFloat ty) {
    return (CGAffineTransform){a, b, c, d, tx, ty};
}

CGAffineTransform CGAffineTransformMakeTranslation(CGFloat tx, CGFloat ty) {
    return (CGAffineTransform){1, 0, 0, 1, tx, ty};
}
CGAffineTransform CGAffineTransformMakeScale(CGFloat sx, CGFloat sy) { return (CGAffineTransform){sx, 0, 0, sy, 0, 0}; }

CGAffineTransform CGAffineTransformMakeRotation(CGFloat angle) {
    return (CGAffineTransform){cos(angle), sin(angle), -sin(angle), cos(angle), 0, 0};
}

CGAffineTransform CGAffineTransformTranslate(CGAffineTransform t, CGFloat tx, CGFloat ty) {
    return CGAffineTransformConcat(CGAffineTransformMakeTranslation(tx, ty), t);
}

CGAffineTransform CGAffineTransformScale(CGAffineTransform t, CGFloat sx, CGFloat sy) {
    return CGAffineTransformConcat(CGAffineTransformMakeScale(sx, sy), t);
}

CGAffineTransform CGAffineTransformRotate(CGAffineTransform t, CGFloat angle) {
    return CGAffineTransformConcat(CGAffineTransformMakeRotation(angle), t);
}

CGAffineTransform CGAffineTransformInvert(CGAffineTransform t) {
    CGFloat determinant = t.a * t.d - t.b * t.c;
    if (determinant == 0) return t;
    return (CGAffineTransform){t.d / determinant, -t.b / determinant, -t.c / determinant, t.a / determinant,
                               (t.c * t.ty - t.d * t.tx) / determinant, (t.b * t.tx - t.a * t.ty) / determinant};
}

CGAffineTransform CGAffineTransformConcat(CGAffineTransform s, CGAffineTransform t) {
    return (CGAffineTransform){s.a * t.a + s.b * t.c, s.a * t.b + s.b * t.d,
                               s.c * t.a + s.d * t.c, s.c * t.b + s.d * t.d,
                               s.tx * t.a + s.ty * t.c + t.tx, s.tx * t.b + s.ty * t.d + t.ty};
}

bool CGAffineTransformIsIdentity(CGAffineTransform t) {
    return CGAffineTransformEqualToTransform(t, CGAffineTransformIdentity);
}

bool CGAffineTransformEqualToTransform(CGAffineTransform s, CGAffineTransform t) {
    return s.a == t.a && s.b == t.b && s.c == t.c && s.d == t.d && s.tx == t.tx && s.ty == t.ty;
}

CGPoint CGPointApplyAffineTransform(CGPoint point, CGAffineTransform t) {
    return (CGPoint){t.a * point.x + t.c * point.y + t.tx, t.b * point.x + t.d * point.y + t.ty};
}

CGSize CGSizeApplyAffineTransform(CGSize size, CGAffineTransform t) {
    return (CGSize){t.a * size.width + t.c * size.height, t.b * size.width + t.d * size.height};
}

CGRect CGRectApplyAffineTransform(CGRect rect, CGAffineTransform t) {
    if (CGRectIsNull(rect)) return rect;
    CGRect bounds = CGRectNull;
    for (int corner = 0; corner < 4; corner++) {
        CGPoint point = {corner & 1 ? NSMaxX(rect) : NSMinX(rect), corner & 2 ? NSMaxY(rect) : NSMinY(rect)};
        bounds = CGRectUnion(bounds, (CGRect){CGPointApplyAffineTransform(point, t), CGSizeZero});
    }
    return bounds;
}

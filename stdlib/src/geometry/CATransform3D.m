// Transforms of space.

const CATransform3D CATransform3DIdentity = {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1};

CATransform3D CATransform3DMakeTranslation(CGFloat tx, CGFloat ty, CGFloat tz) {
    return (CATransform3D){1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, tx, ty, tz, 1};
}

CATransform3D CATransform3DMakeScale(CGFloat sx, CGFloat sy, CGFloat sz) {
    return (CATransform3D){.m11 = sx, .m22 = sy, .m33 = sz, .m44 = 1};
}

CATransform3D CATransform3DMakeRotation(CGFloat angle, CGFloat x, CGFloat y, CGFloat z) {
    CGFloat length = sqrt(x * x + y * y + z * z), c = cos(angle), s = sin(angle), t = 1 - c;
    if (length == 0) return CATransform3DIdentity;
    x /= length, y /= length, z /= length;
    return (CATransform3D){t * x * x + c,     t * x * y + s * z, t * x * z - s * y, 0,
                           t * x * y - s * z, t * y * y + c,     t * y * z + s * x, 0,
                           t * x * z + s * y, t * y * z - s * x, t * z * z + c,     0,
                           0,                 0,                 0,                 1};
}

CATransform3D CATransform3DMakeAffineTransform(CGAffineTransform t) {
    return (CATransform3D){t.a, t.b, 0, 0, t.c, t.d, 0, 0, 0, 0, 1, 0, t.tx, t.ty, 0, 1};
}

CGAffineTransform CATransform3DGetAffineTransform(CATransform3D t) {
    return (CGAffineTransform){t.m11, t.m12, t.m21, t.m22, t.m41, t.m42};
}

CATransform3D CATransform3DTranslate(CATransform3D t, CGFloat tx, CGFloat ty, CGFloat tz) {
    return CATransform3DConcat(CATransform3DMakeTranslation(tx, ty, tz), t);
}

CATransform3D CATransform3DScale(CATransform3D t, CGFloat sx, CGFloat sy, CGFloat sz) {
    return CATransform3DConcat(CATransform3DMakeScale(sx, sy, sz), t);
}

CATransform3D CATransform3DRotate(CATransform3D t, CGFloat angle, CGFloat x, CGFloat y, CGFloat z) {
    return CATransform3DConcat(CATransform3DMakeRotation(angle, x, y, z), t);
}

CATransform3D CATransform3DConcat(CATransform3D first, CATransform3D second) {
    CATransform3D product = {0};
    CGFloat *left = &first.m11, *right = &second.m11, *cells = &product.m11;
    for (int cell = 0; cell < 16; cell++) {
        for (int k = 0; k < 4; k++) cells[cell] += left[cell / 4 * 4 + k] * right[k * 4 + cell % 4];
    }
    return product;
}

bool CATransform3DEqualToTransform(CATransform3D s, CATransform3D t) {
    for (int cell = 0; cell < 16; cell++) {
        if ((&s.m11)[cell] != (&t.m11)[cell]) return false;
    }
    return true;
}

bool CATransform3DIsIdentity(CATransform3D t) { return CATransform3DEqualToTransform(t, CATransform3DIdentity); }

bool CATransform3DIsAffine(CATransform3D t) {
    return CATransform3DEqualToTransform(t, CATransform3DMakeAffineTransform(CATransform3DGetAffineTransform(t)));
}

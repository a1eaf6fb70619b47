// A CGAffineTransform in an object.

@implementation NSAffineTransform {
    CGAffineTransform _matrix;
}

+ (NSAffineTransform *)transform { return [self new]; }

- (instancetype)init {
    _matrix = CGAffineTransformIdentity;
    return self;
}

- (instancetype)initWithTransform:(NSAffineTransform *)transform {
    _matrix = transform->_matrix;
    return self;
}

- (id)copyWithZone:(NSZone *)zone { return [[self.class alloc] initWithTransform:self]; }

- (BOOL)isEqual:(NSAffineTransform *)other {
    return [other isKindOfClass:NSAffineTransform.class] && CGAffineTransformEqualToTransform(_matrix, other->_matrix);
}

- (NSUInteger)hash { return @(_matrix.a + _matrix.b + _matrix.tx + _matrix.ty).hash; }

- (NSAffineTransformStruct)transformStruct {
    return (NSAffineTransformStruct){_matrix.a, _matrix.b, _matrix.c, _matrix.d, _matrix.tx, _matrix.ty};
}

- (void)setTransformStruct:(NSAffineTransformStruct)matrix {
    _matrix = (CGAffineTransform){matrix.m11, matrix.m12, matrix.m21, matrix.m22, matrix.tX, matrix.tY};
}

- (void)translateXBy:(CGFloat)dx yBy:(CGFloat)dy { _matrix = CGAffineTransformTranslate(_matrix, dx, dy); }
- (void)rotateByDegrees:(CGFloat)angle { [self rotateByRadians:angle * M_PI / 180]; }
- (void)rotateByRadians:(CGFloat)angle { _matrix = CGAffineTransformRotate(_matrix, angle); }
- (void)scaleBy:(CGFloat)scale { [self scaleXBy:scale yBy:scale]; }
- (void)scaleXBy:(CGFloat)sx yBy:(CGFloat)sy { _matrix = CGAffineTransformScale(_matrix, sx, sy); }
- (void)prependTransform:(NSAffineTransform *)other { _matrix = CGAffineTransformConcat(other->_matrix, _matrix); }
- (void)appendTransform:(NSAffineTransform *)other { _matrix = CGAffineTransformConcat(_matrix, other->_matrix); }

- (void)invert {
    if (_matrix.a * _matrix.d == _matrix.b * _matrix.c) {
        [NSException raise:NSGenericException format:@"NSAffineTransform: Transform has no inverse"];
    }
    _matrix = CGAffineTransformInvert(_matrix);
}

- (NSPoint)transformPoint:(NSPoint)point { return CGPointApplyAffineTransform(point, _matrix); }
- (NSSize)transformSize:(NSSize)size { return CGSizeApplyAffineTransform(size, _matrix); }

@end

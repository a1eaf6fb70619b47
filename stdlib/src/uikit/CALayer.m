// Layers. They hold the geometry of views too.

CFTimeInterval CACurrentMediaTime(void) { return (double)mach_absolute_time() / NSEC_PER_SEC; }

/// From the layer's own coordinates to its parent's.
static CGAffineTransform placementOfLayer(CALayer *layer) {
    CGRect bounds = layer.bounds;
    CGPoint anchor = layer.anchorPoint, position = layer.position;
    CGAffineTransform placement =
        CGAffineTransformConcat(layer.affineTransform, CGAffineTransformMakeTranslation(position.x, position.y));
    return CGAffineTransformTranslate(placement, -bounds.origin.x - anchor.x * bounds.size.width,
                                      -bounds.origin.y - anchor.y * bounds.size.height);
}

@implementation CALayer {
    NSMutableOrderedSet<CALayer *> *_children;
    id _fill, _stroke;
}

+ (instancetype)layer { return [self new]; }

- (instancetype)init {
    _anchorPoint = CGPointMake(0.5, 0.5);
    _transform = CATransform3DIdentity;
    _opacity = 1;
    return self;
}

- (CGAffineTransform)affineTransform { return CATransform3DGetAffineTransform(self.transform); }
- (void)setAffineTransform:(CGAffineTransform)transform {
    self.transform = CATransform3DMakeAffineTransform(transform);
}
- (CGColorRef)backgroundColor { return (__bridge CGColorRef)_fill; }
- (void)setBackgroundColor:(CGColorRef)color { _fill = (__bridge id)color; }
- (CGColorRef)borderColor { return (__bridge CGColorRef)_stroke; }
- (void)setBorderColor:(CGColorRef)color { _stroke = (__bridge id)color; }

- (CGRect)frame {
    if (!CATransform3DIsIdentity(_transform)) return CGRectApplyAffineTransform(_bounds, placementOfLayer(self));
    return (CGRect){
        {_position.x - _anchorPoint.x * _bounds.size.width, _position.y - _anchorPoint.y * _bounds.size.height},
        _bounds.size};
}

- (void)setFrame:(CGRect)frame {
    frame = CGRectStandardize(frame);
    CGSize size = CGSizeApplyAffineTransform(frame.size, CGAffineTransformInvert(self.affineTransform));
    self.position = CGPointMake(frame.origin.x + _anchorPoint.x * frame.size.width - _transform.m41,
                                frame.origin.y + _anchorPoint.y * frame.size.height - _transform.m42);
    self.bounds = (CGRect){_bounds.origin, {fabs(size.width), fabs(size.height)}};
}

- (NSArray<CALayer *> *)sublayers { return _children.count ? [NSArray arrayWithArray:_children.array] : nil; }

- (void)addSublayer:(CALayer *)layer {
    if (!layer) return;
    [layer removeFromSuperlayer];
    [_children ?: (_children = [NSMutableOrderedSet new]) addObject:layer];
    layer->_superlayer = self;
}

- (void)removeFromSuperlayer {
    CALayer *parent = _superlayer;
    _superlayer = nil;
    if (parent) [parent->_children removeObject:self];
}

@end

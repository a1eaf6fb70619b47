// Views: a tree, whose geometry is kept in a matching tree of layers.

@interface UIView () {
  @public
    NSMutableArray<UIView *> *_children;
    /// The controller whose view it is.
    __weak UIViewController *_controller;
    BOOL _isLaidOut;
}
@end

/// From the view's coordinates to those of the top of its tree, which nil stands for.
static CGAffineTransform placementOfView(UIView *view) {
    CGAffineTransform placement = CGAffineTransformIdentity;
    for (; view && ![view isKindOfClass:UIWindow.class]; view = view.superview) {
        placement = CGAffineTransformConcat(placement, placementOfLayer(view.layer));
    }
    return placement;
}

static CGAffineTransform conversionBetweenViews(UIView *from, UIView *to) {
    return CGAffineTransformConcat(placementOfView(from), CGAffineTransformInvert(placementOfView(to)));
}

@implementation UIView

+ (Class)layerClass { return CALayer.class; }
- (instancetype)init { return [self initWithFrame:CGRectZero]; }
- (instancetype)initWithCoder:(NSCoder *)coder { return [self initWithFrame:CGRectZero]; }

- (instancetype)initWithFrame:(CGRect)frame {
    _layer = [[self.class layerClass] new];
    _layer.delegate = self;
    _children = [NSMutableArray new];
    _userInteractionEnabled = YES;
    self.frame = frame;
    return self;
}

- (CGRect)frame { return _layer.frame; }
- (CGRect)bounds { return _layer.bounds; }
- (CGPoint)center { return _layer.position; }
- (void)setCenter:(CGPoint)center { _layer.position = center; }
- (CGAffineTransform)transform { return _layer.affineTransform; }
- (void)setTransform:(CGAffineTransform)transform { _layer.affineTransform = transform; }
- (CGFloat)alpha { return _layer.opacity; }
- (void)setAlpha:(CGFloat)alpha { _layer.opacity = alpha; }
- (BOOL)isHidden { return _layer.isHidden; }
- (void)setHidden:(BOOL)isHidden { _layer.hidden = isHidden; }
- (BOOL)clipsToBounds { return _layer.masksToBounds; }
- (void)setClipsToBounds:(BOOL)clips { _layer.masksToBounds = clips; }
- (UIColor *)backgroundColor { return [UIColor colorWithCGColor:_layer.backgroundColor]; }
- (void)setBackgroundColor:(UIColor *)color { _layer.backgroundColor = color.CGColor; }

- (void)setFrame:(CGRect)frame {
    _isLaidOut &= CGSizeEqualToSize(frame.size, _layer.frame.size);
    _layer.frame = frame;
}

- (void)setBounds:(CGRect)bounds {
    _isLaidOut &= CGRectEqualToRect(bounds, _layer.bounds);
    _layer.bounds = bounds;
}

- (UIResponder *)nextResponder { return (UIResponder *)_controller ?: self.superview; }
- (NSArray<UIView *> *)subviews { return [_children copy]; }
- (UIWindow *)window { return [_superview isKindOfClass:UIWindow.class] ? (UIWindow *)_superview : _superview.window; }
- (void)addSubview:(UIView *)view { [self insertSubview:view atIndex:_children.count]; }

- (void)insertSubview:(UIView *)view atIndex:(NSInteger)index {
    if (!view) return;
    if ([self isDescendantOfView:view]) {
        [NSException raise:NSInvalidArgumentException format:@"Can't add self as subview"];
    }
    UIView *previous = view->_superview;
    if (previous != self) {
        [previous willRemoveSubview:view];
        [view willMoveToSuperview:self];
    }
    if (previous) [previous->_children removeObjectIdenticalTo:view];
    [_children insertObject:view atIndex:MIN((NSUInteger)index, _children.count)];
    [_layer addSublayer:view.layer];
    view->_superview = self;
    _isLaidOut = NO;
    if (previous == self) return;
    [view didMoveToSuperview];
    [self didAddSubview:view];
}

- (void)bringSubviewToFront:(UIView *)view {
    if (view.superview == self) [self insertSubview:view atIndex:_children.count];
}

- (void)sendSubviewToBack:(UIView *)view {
    if (view.superview == self) [self insertSubview:view atIndex:0];
}

- (void)removeFromSuperview {
    NS_VALID_UNTIL_END_OF_SCOPE UIView *view = self, *parent = _superview;
    if (!parent) return;
    [parent willRemoveSubview:view];
    [view willMoveToSuperview:nil];
    [parent->_children removeObjectIdenticalTo:view];
    parent->_isLaidOut = NO;
    [_layer removeFromSuperlayer];
    _superview = nil;
    [view didMoveToSuperview];
}

- (BOOL)isDescendantOfView:(UIView *)view {
    UIView *ancestor = self;
    while (ancestor && ancestor != view) ancestor = ancestor.superview;
    return ancestor != nil;
}

- (UIView *)viewWithTag:(NSInteger)tag {
    if (self.tag == tag) return self;
    for (UIView *child in _children) {
        UIView *found = [child viewWithTag:tag];
        if (found) return found;
    }
    return nil;
}

- (void)didAddSubview:(UIView *)subview {}
- (void)willRemoveSubview:(UIView *)subview {}
- (void)willMoveToSuperview:(UIView *)superview {}
- (void)didMoveToSuperview {}
- (void)layoutSubviews {}
- (void)setNeedsLayout { _isLaidOut = NO; }

- (void)layoutIfNeeded {
    if (!_isLaidOut) {
        [_controller viewWillLayoutSubviews];
        [self layoutSubviews];
        [_controller viewDidLayoutSubviews];
        _isLaidOut = YES;
    }
    for (UIView *child in self.subviews) [child layoutIfNeeded];
}

- (CGPoint)convertPoint:(CGPoint)point toView:(UIView *)view {
    return CGPointApplyAffineTransform(point, conversionBetweenViews(self, view));
}
- (CGPoint)convertPoint:(CGPoint)point fromView:(UIView *)view {
    return CGPointApplyAffineTransform(point, conversionBetweenViews(view, self));
}
- (CGRect)convertRect:(CGRect)rect toView:(UIView *)view {
    return CGRectApplyAffineTransform(rect, conversionBetweenViews(self, view));
}
- (CGRect)convertRect:(CGRect)rect fromView:(UIView *)view {
    return CGRectApplyAffineTransform(rect, conversionBetweenViews(view, self));
}
- (BOOL)pointInside:(CGPoint)point withEvent:(UIEvent *)event { return CGRectContainsPoint(self.bounds, point); }

- (UIView *)hitTest:(CGPoint)point withEvent:(UIEvent *)event {
    if (self.isHidden || !self.isUserInteractionEnabled || self.alpha < 0.01 ||
        ![self pointInside:point withEvent:event]) {
        return nil;
    }
    for (UIView *child in self.subviews.reverseObjectEnumerator) {
        UIView *hit = [child hitTest:[self convertPoint:point toView:child] withEvent:event];
        if (hit) return hit;
    }
    return self;
}

- (void)addGestureRecognizer:(UIGestureRecognizer *)recognizer {
    [recognizer.view removeGestureRecognizer:recognizer];
    _gestureRecognizers = [_gestureRecognizers ?: @[] arrayByAddingObject:recognizer];
    recognizer.view = self;
}

- (void)removeGestureRecognizer:(UIGestureRecognizer *)recognizer {
    if (recognizer.view != self) return;
    recognizer.view = nil;
    NSMutableArray *others = [_gestureRecognizers mutableCopy];
    [others removeObjectIdenticalTo:recognizer];
    _gestureRecognizers = [others copy];
}

+ (void)animateWithDuration:(NSTimeInterval)duration animations:(void (^)(void))animations {
    [self animateWithDuration:duration animations:animations completion:nil];
}

+ (void)animateWithDuration:(NSTimeInterval)duration
                 animations:(void (^)(void))animations
                 completion:(void (^)(BOOL))completion {
    if (animations) animations();
    if (completion) dispatch_after(deadlineAfter(duration), dispatch_get_main_queue(), ^{ completion(YES); });
}

- (NSString *)description {
    CGRect frame = self.frame;
    NSString *tag = self.tag ? [NSString stringWithFormat:@"tag = %ld; ", self.tag] : @"";
    return [NSString stringWithFormat:@"<%@: %p; frame = (%g %g; %g %g); %@layer = %@>", self.class, self,
                                      frame.origin.x, frame.origin.y, frame.size.width, frame.size.height, tag, _layer];
}

@end

// Navigation controllers: a stack of children, of which the top one is shown.

@implementation UINavigationController {
    /// The child whose view is in its own.
    UIViewController *_displayed;
}

- (instancetype)initWithRootViewController:(UIViewController *)root {
    self = [self initWithNibName:nil bundle:nil];
    [self pushViewController:root animated:NO];
    return self;
}

- (NSArray<UIViewController *> *)viewControllers { return self.childViewControllers; }
- (UIViewController *)topViewController { return _children.lastObject; }

- (void)_displayTop:(BOOL)animated {
    UIViewController *leaving = _displayed;
    if (!_isShown || leaving == _children.lastObject) return;
    _displayed = _children.lastObject;
    beginExchangeOfControllers(self.view, leaving, _displayed, animated)();
}

- (NSArray<UIViewController *> *)_shownChildren {
    if (_isShown && _displayed != _children.lastObject) {
        [_displayed.view removeFromSuperview];
        _displayed = _children.lastObject;
        [self.view addSubview:_displayed.view];
    }
    return _displayed ? @[ _displayed ] : @[];
}

- (void)pushViewController:(UIViewController *)controller animated:(BOOL)animated {
    if (!controller) return;
    [self addChildViewController:controller];
    [self _displayTop:animated];
    [controller didMoveToParentViewController:self];
}

- (NSArray<UIViewController *> *)popToViewController:(UIViewController *)controller animated:(BOOL)animated {
    NSUInteger index = [_children indexOfObjectIdenticalTo:controller];
    if (index == NSNotFound || controller == _children.lastObject) return nil;
    NSArray<UIViewController *> *popped =
        [_children subarrayWithRange:NSMakeRange(index + 1, _children.count - index - 1)];
    for (UIViewController *child in popped) [child willMoveToParentViewController:nil];
    [_children removeObjectsInArray:popped];
    [self _displayTop:animated];
    for (UIViewController *child in popped) [child removeFromParentViewController];
    return popped;
}

- (UIViewController *)popViewControllerAnimated:(BOOL)animated {
    return _children.count < 2
               ? nil
               : [self popToViewController:_children[_children.count - 2] animated:animated].firstObject;
}

- (NSArray<UIViewController *> *)popToRootViewControllerAnimated:(BOOL)animated {
    return [self popToViewController:_children.firstObject animated:animated];
}

@end

// View controllers and their life cycle.

/// Announces that `arriving` replaces `leaving` in `container`, and gives what completes the change. Either may be nil.
static dispatch_block_t beginExchangeOfControllers(UIView *container, UIViewController *leaving,
                                                   UIViewController *arriving, BOOL animated) {
    arriving.view.frame = container.bounds;
    [leaving beginAppearanceTransition:NO animated:animated];
    [arriving beginAppearanceTransition:YES animated:animated];
    [container addSubview:arriving.view];
    return ^{
        [arriving.view layoutIfNeeded];
        [leaving.view removeFromSuperview];
        [leaving endAppearanceTransition];
        [arriving endAppearanceTransition];
    };
}

@interface UIViewController () {
  @public
    UIView *_loadedView;
    NSMutableArray<UIViewController *> *_children;
    /// Whether its latest transition was an appearance, and whether that is still under way.
    BOOL _isShown, _isInTransition, _isAnimated;
}
/// The children that appear and disappear with it.
- (NSArray<UIViewController *> *)_shownChildren;
@end

@implementation UIViewController

- (instancetype)init { return [self initWithNibName:nil bundle:nil]; }
- (instancetype)initWithCoder:(NSCoder *)coder {
    return [self initWithNibName:[coder decodeObjectForKey:@"UINibName"] bundle:nil];
}

- (instancetype)initWithNibName:(NSString *)name bundle:(NSBundle *)bundle {
    _nibName = [name copy];
    _children = [NSMutableArray new];
    return self;
}

- (UIView *)view {
    [self loadViewIfNeeded];
    return _loadedView;
}

- (void)setView:(UIView *)view {
    if (_loadedView) _loadedView->_controller = nil;
    _loadedView = view;
    if (view) view->_controller = self;
}

- (UIView *)viewIfLoaded { return _loadedView; }
- (BOOL)isViewLoaded { return _loadedView != nil; }
- (UIResponder *)nextResponder { return (UIResponder *)_presentingViewController ?: _loadedView.superview; }
- (void)loadView { self.view = [[UIView alloc] initWithFrame:UIScreen.mainScreen.bounds]; }

- (void)loadViewIfNeeded {
    if (_loadedView) return;
    [self loadView];
    [self viewDidLoad];
}

- (void)viewDidLoad {}
- (void)viewWillAppear:(BOOL)animated {}
- (void)viewWillLayoutSubviews {}
- (void)viewDidLayoutSubviews {}
- (void)viewDidAppear:(BOOL)animated {}
- (void)viewWillDisappear:(BOOL)animated {}
- (void)viewDidDisappear:(BOOL)animated {}
- (void)didReceiveMemoryWarning {}
- (void)willMoveToParentViewController:(UIViewController *)parent {}
- (void)didMoveToParentViewController:(UIViewController *)parent {}

- (NSArray<UIViewController *> *)_shownChildren {
    NSMutableArray *shown = [NSMutableArray new];
    for (UIViewController *child in _children) {
        if ([child.viewIfLoaded isDescendantOfView:_loadedView]) [shown addObject:child];
    }
    return shown;
}

- (void)beginAppearanceTransition:(BOOL)isAppearing animated:(BOOL)animated {
    [self loadViewIfNeeded];
    _isShown = isAppearing;
    _isInTransition = YES;
    _isAnimated = animated;
    isAppearing ? [self viewWillAppear:animated] : [self viewWillDisappear:animated];
    for (UIViewController *child in [self _shownChildren]) {
        [child beginAppearanceTransition:isAppearing animated:animated];
    }
}

- (void)endAppearanceTransition {
    if (!_isInTransition) return;
    _isInTransition = NO;
    _isShown ? [self viewDidAppear:_isAnimated] : [self viewDidDisappear:_isAnimated];
    for (UIViewController *child in [self _shownChildren]) [child endAppearanceTransition];
}

- (NSArray<UIViewController *> *)childViewControllers { return [_children copy]; }

- (UINavigationController *)navigationController {
    UIViewController *parent = _parentViewController;
    return [parent isKindOfClass:UINavigationController.class] ? (UINavigationController *)parent
                                                               : parent.navigationController;
}

- (void)addChildViewController:(UIViewController *)child {
    [child removeFromParentViewController];
    [child willMoveToParentViewController:self];
    [_children addObject:child];
    child->_parentViewController = self;
}

- (void)removeFromParentViewController {
    NS_VALID_UNTIL_END_OF_SCOPE UIViewController *child = self, *parent = _parentViewController;
    if (!parent) return;
    [parent->_children removeObjectIdenticalTo:child];
    _parentViewController = nil;
    [child didMoveToParentViewController:nil];
}

// A presentation is a sheet, which leaves the presenter in view.
- (void)presentViewController:(UIViewController *)controller
                     animated:(BOOL)animated
                   completion:(void (^)(void))completion {
    if (!controller) {
        [NSException raise:NSInvalidArgumentException
                    format:@"Application tried to present a nil modal view controller on target %@.", self];
    }
    if (_presentedViewController) return;
    _presentedViewController = controller;
    controller->_presentingViewController = self;
    beginExchangeOfControllers(self.view.window ?: self.view, nil, controller, animated)();
    if (completion) completion();
}

- (void)dismissViewControllerAnimated:(BOOL)animated completion:(void (^)(void))completion {
    UIViewController *presented = _presentedViewController;
    if (!presented) {
        return [_presentingViewController ?: _parentViewController dismissViewControllerAnimated:animated
                                                                                      completion:completion];
    }
    beginExchangeOfControllers(nil, presented, nil, animated)();
    presented->_presentingViewController = nil;
    _presentedViewController = nil;
    if (completion) completion();
}

@end

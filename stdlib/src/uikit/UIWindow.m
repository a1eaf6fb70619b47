// Windows, and the one screen, which has the size of an iPhone 14.

@implementation UIWindow {
    UIViewController *_shownController;
}

- (instancetype)init { return [self initWithFrame:UIScreen.mainScreen.bounds]; }
- (UIResponder *)nextResponder { return UIApplication.sharedApplication; }
- (BOOL)isKeyWindow { return UIApplication.sharedApplication.keyWindow == self; }

- (void)setRootViewController:(UIViewController *)controller {
    _rootViewController = controller;
    if (self.isKeyWindow) [self makeKeyAndVisible];
}

- (void)makeKeyAndVisible {
    UIApplication.sharedApplication.keyWindow = self;
    if (_shownController == _rootViewController) return;
    UIViewController *leaving = _shownController;
    _shownController = _rootViewController;
    dispatch_block_t finish = beginExchangeOfControllers(self, leaving, _shownController, NO);
    // As on a device, a window is laid out and appears after the launch.
    dispatch_async(dispatch_get_main_queue(), finish);
}
@end

@implementation UIScreen
+ (UIScreen *)mainScreen {
    static UIScreen *screen;
    return screen ?: (screen = [UIScreen new]);
}

- (CGRect)bounds { return CGRectMake(0, 0, 390, 844); }
- (CGFloat)scale { return 3; }
@end

// The application object, and the launch.

NSNotificationName const UIApplicationDidFinishLaunchingNotification = @"UIApplicationDidFinishLaunchingNotification";
NSNotificationName const UIApplicationDidBecomeActiveNotification = @"UIApplicationDidBecomeActiveNotification";
NSNotificationName const UIApplicationWillResignActiveNotification = @"UIApplicationWillResignActiveNotification";
NSNotificationName const UIApplicationDidEnterBackgroundNotification = @"UIApplicationDidEnterBackgroundNotification";
NSNotificationName const UIApplicationWillEnterForegroundNotification = @"UIApplicationWillEnterForegroundNotification";
NSNotificationName const UIApplicationDidReceiveMemoryWarningNotification =
    @"UIApplicationDidReceiveMemoryWarningNotification";
NSNotificationName const UIApplicationWillTerminateNotification = @"UIApplicationWillTerminateNotification";
NSRunLoopMode const UITrackingRunLoopMode = @"UITrackingRunLoopMode";

@interface UIApplication ()
@property (nonatomic, readwrite, weak) UIWindow *keyWindow;
@end

static UIApplication *theApplication;

@implementation UIApplication

+ (UIApplication *)sharedApplication { return theApplication ?: (theApplication = [UIApplication new]); }
- (UIResponder *)nextResponder { return [_delegate isKindOfClass:UIResponder.class] ? (UIResponder *)_delegate : nil; }

- (BOOL)sendAction:(SEL)action to:(id)target from:(id)sender forEvent:(UIEvent *)event {
    if (!target) {
        target = sender;
        while (target && ![target respondsToSelector:action]) {
            target = [target isKindOfClass:UIResponder.class] ? [target nextResponder] : nil;
        }
    }
    ((void (*)(id, SEL, id, id))objc_msgSend)(target, action, sender, event);
    return target != nil;
}

@end

static id newObjectOfLaunchClass(NSString *name, const char *role) {
    Class class = NSClassFromString(name);
    if (!class) {
        [NSException
             raise:NSInternalInconsistencyException
            format:@"Unable to instantiate the UIApplication %s instance. No class named %@ is loaded.", role, name];
    }
    return [class new];
}

static void launchApplication(UIApplication *application, id<UIApplicationDelegate> delegate) {
    NSNotificationCenter *center = NSNotificationCenter.defaultCenter;
    if ([delegate respondsToSelector:@selector(application:willFinishLaunchingWithOptions:)]) {
        [delegate application:application willFinishLaunchingWithOptions:nil];
    }
    if ([delegate respondsToSelector:@selector(application:didFinishLaunchingWithOptions:)]) {
        [delegate application:application didFinishLaunchingWithOptions:nil];
    } else if ([delegate respondsToSelector:@selector(applicationDidFinishLaunching:)]) {
        [delegate applicationDidFinishLaunching:application];
    }
    [center postNotificationName:UIApplicationDidFinishLaunchingNotification object:application];
    if ([delegate respondsToSelector:@selector(applicationDidBecomeActive:)]) {
        [delegate applicationDidBecomeActive:application];
    }
    [center postNotificationName:UIApplicationDidBecomeActiveNotification object:application];
}

int UIApplicationMain(int argc, char *argv[], NSString *principalClassName, NSString *delegateClassName) {
    // An application never lets go of its delegate.
    static id<UIApplicationDelegate> delegate;
    if (principalClassName) theApplication = newObjectOfLaunchClass(principalClassName, "subclass");
    if (delegateClassName) {
        UIApplication.sharedApplication.delegate = delegate = newObjectOfLaunchClass(delegateClassName, "delegate");
    }
    CFRunLoopAddCommonMode(CFRunLoopGetMain(), (__bridge CFRunLoopMode)UITrackingRunLoopMode);
    @autoreleasepool {
        launchApplication(UIApplication.sharedApplication, delegate);
    }
    runMainLoopUntilIdle();
    return 0;
}

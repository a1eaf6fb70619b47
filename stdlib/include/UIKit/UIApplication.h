// The application object and its delegate.

#import <UIKit/UIView.h>

@class UIApplication;

typedef NSString *UIApplicationLaunchOptionsKey;

extern NSNotificationName const UIApplicationDidFinishLaunchingNotification;
extern NSNotificationName const UIApplicationDidBecomeActiveNotification;
extern NSNotificationName const UIApplicationWillResignActiveNotification;
extern NSNotificationName const UIApplicationDidEnterBackgroundNotification;
extern NSNotificationName const UIApplicationWillEnterForegroundNotification;
extern NSNotificationName const UIApplicationDidReceiveMemoryWarningNotification;
extern NSNotificationName const UIApplicationWillTerminateNotification;
extern NSRunLoopMode const UITrackingRunLoopMode;

@protocol UIApplicationDelegate <NSObject>
@optional
- (BOOL)application:(UIApplication *)application willFinishLaunchingWithOptions:(NSDictionary *)options;
- (BOOL)application:(UIApplication *)application didFinishLaunchingWithOptions:(NSDictionary *)options;
- (void)applicationDidFinishLaunching:(UIApplication *)application;
- (void)applicationDidBecomeActive:(UIApplication *)application;
- (void)applicationWillResignActive:(UIApplication *)application;
- (void)applicationDidEnterBackground:(UIApplication *)application;
- (void)applicationWillEnterForeground:(UIApplication *)application;
- (void)applicationWillTerminate:(UIApplication *)application;
@property (nonatomic, strong) UIWindow *window;
@end

@interface UIApplication : UIResponder
@property (class, nonatomic, readonly) UIApplication *sharedApplication;
@property (nonatomic, weak) id<UIApplicationDelegate> delegate;
@property (nonatomic, readonly, weak) UIWindow *keyWindow;
- (BOOL)sendAction:(SEL)action to:(id)target from:(id)sender forEvent:(UIEvent *)event;
@end

/// Launches the delegate and runs the main run loop. It returns 0 once nothing more can happen.
int UIApplicationMain(int argc, char *argv[], NSString *principalClassName, NSString *delegateClassName);

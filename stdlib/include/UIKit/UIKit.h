// A headless UIKit: geometry, a view tree, controls and view controllers, which draw nothing.

#import <Foundation/Foundation.h>
#import <QuartzCore/QuartzCore.h>

#define UIKIT_EXTERN extern
#define UIKIT_STATIC_INLINE static inline
#define UI_APPEARANCE_SELECTOR

#import <UIKit/UIGeometry.h>
#import <UIKit/UIColor.h>
#import <UIKit/UIView.h>
#import <UIKit/UIControl.h>
#import <UIKit/UIViewController.h>
#import <UIKit/UIApplication.h>

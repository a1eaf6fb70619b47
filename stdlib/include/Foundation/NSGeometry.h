// Foundation's names for the geometry of CoreGraphics. Here a rectangle with a negative side is empty.

#include <CoreGraphics/CoreGraphics.h>
#import <Foundation/NSValue.h>

@class NSString;

typedef CGPoint NSPoint, *NSPointPointer, *NSPointArray;
typedef CGSize NSSize, *NSSizePointer, *NSSizeArray;
typedef CGRect NSRect, *NSRectPointer, *NSRectArray;
typedef struct NSEdgeInsets { CGFloat top, left, bottom, right; } NSEdgeInsets;

typedef NS_ENUM(NSUInteger, NSRectEdge) {
    NSRectEdgeMinX, NSRectEdgeMinY, NSRectEdgeMaxX, NSRectEdgeMaxY,
    NSMinXEdge = 0, NSMinYEdge, NSMaxXEdge, NSMaxYEdge,
};

extern const NSPoint NSZeroPoint;
extern const NSSize NSZeroSize;
extern const NSRect NSZeroRect;
extern const NSEdgeInsets NSEdgeInsetsZero;

NSPoint NSMakePoint(CGFloat x, CGFloat y);
NSSize NSMakeSize(CGFloat width, CGFloat height);
NSRect NSMakeRect(CGFloat x, CGFloat y, CGFloat width, CGFloat height);
NSEdgeInsets NSEdgeInsetsMake(CGFloat top, CGFloat left, CGFloat bottom, CGFloat right);

NSPoint NSPointFromCGPoint(CGPoint point);
CGPoint NSPointToCGPoint(NSPoint point);
NSSize NSSizeFromCGSize(CGSize size);
CGSize NSSizeToCGSize(NSSize size);
NSRect NSRectFromCGRect(CGRect rect);
CGRect NSRectToCGRect(NSRect rect);

CGFloat NSMinX(NSRect rect);
CGFloat NSMidX(NSRect rect);
CGFloat NSMaxX(NSRect rect);
CGFloat NSMinY(NSRect rect);
CGFloat NSMidY(NSRect rect);
CGFloat NSMaxY(NSRect rect);
CGFloat NSWidth(NSRect rect);
CGFloat NSHeight(NSRect rect);

BOOL NSEqualPoints(NSPoint a, NSPoint b);
BOOL NSEqualSizes(NSSize a, NSSize b);
BOOL NSEqualRects(NSRect a, NSRect b);
BOOL NSEdgeInsetsEqual(NSEdgeInsets a, NSEdgeInsets b);
BOOL NSIsEmptyRect(NSRect rect);
BOOL NSPointInRect(NSPoint point, NSRect rect);
BOOL NSContainsRect(NSRect outer, NSRect inner);
BOOL NSIntersectsRect(NSRect a, NSRect b);

NSRect NSInsetRect(NSRect rect, CGFloat dx, CGFloat dy);
NSRect NSOffsetRect(NSRect rect, CGFloat dx, CGFloat dy);
NSRect NSIntegralRect(NSRect rect);
NSRect NSUnionRect(NSRect a, NSRect b);
NSRect NSIntersectionRect(NSRect a, NSRect b);
void NSDivideRect(NSRect rect, NSRect *slice, NSRect *remainder, CGFloat amount, NSRectEdge edge);

NSString *NSStringFromPoint(NSPoint point);
NSString *NSStringFromSize(NSSize size);
NSString *NSStringFromRect(NSRect rect);
NSPoint NSPointFromString(NSString *string);
NSSize NSSizeFromString(NSString *string);
NSRect NSRectFromString(NSString *string);

@interface NSValue (NSValueGeometryExtensions)
+ (NSValue *)valueWithPoint:(NSPoint)point;
+ (NSValue *)valueWithSize:(NSSize)size;
+ (NSValue *)valueWithRect:(NSRect)rect;
+ (NSValue *)valueWithEdgeInsets:(NSEdgeInsets)insets;
@property (readonly) NSPoint pointValue;
@property (readonly) NSSize sizeValue;
@property (readonly) NSRect rectValue;
@property (readonly) NSEdgeInsets edgeInsetsValue;
@end

// A run of indices: where it starts and how many there are.

#import <Foundation/NSObjCRuntime.h>

@class NSString;

typedef struct _NSRange {
    NSUInteger location;
    NSUInteger length;
} NSRange;

typedef NSRange *NSRangePointer;

NSRange NSMakeRange(NSUInteger location, NSUInteger length);
NSUInteger NSMaxRange(NSRange range);
BOOL NSLocationInRange(NSUInteger location, NSRange range);
BOOL NSEqualRanges(NSRange first, NSRange second);
NSRange NSUnionRange(NSRange first, NSRange second);
NSRange NSIntersectionRange(NSRange first, NSRange second);
NSString *NSStringFromRange(NSRange range);
NSRange NSRangeFromString(NSString *string);

// One match of a regular expression.

#import <Foundation/NSString.h>

@class NSRegularExpression, NSURL;

typedef NS_OPTIONS(uint64_t, NSTextCheckingType) {
    NSTextCheckingTypeLink = 1 << 5,
    NSTextCheckingTypeRegularExpression = 1 << 10,
};
typedef uint64_t NSTextCheckingTypes;

@interface NSTextCheckingResult : NSObject <NSCopying>
@property (readonly) NSTextCheckingType resultType;
/// Nil unless it is a link.
@property (readonly, copy) NSURL *URL;
@property (readonly, copy) NSRegularExpression *regularExpression;
@property (readonly) NSRange range;
@property (readonly) NSUInteger numberOfRanges;
- (NSRange)rangeAtIndex:(NSUInteger)index;
- (NSRange)rangeWithName:(NSString *)name;
- (NSTextCheckingResult *)resultByAdjustingRangesWithOffset:(NSInteger)offset;
@end

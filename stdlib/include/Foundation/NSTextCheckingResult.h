// One match of a regular expression.

#import <Foundation/NSString.h>

@class NSRegularExpression;

typedef NS_OPTIONS(uint64_t, NSTextCheckingType) { NSTextCheckingTypeRegularExpression = 1 << 10 };

@interface NSTextCheckingResult : NSObject <NSCopying>
@property (readonly) NSTextCheckingType resultType;
@property (readonly, copy) NSRegularExpression *regularExpression;
@property (readonly) NSRange range;
@property (readonly) NSUInteger numberOfRanges;
- (NSRange)rangeAtIndex:(NSUInteger)index;
- (NSRange)rangeWithName:(NSString *)name;
- (NSTextCheckingResult *)resultByAdjustingRangesWithOffset:(NSInteger)offset;
@end

// The abstract class of things that turn values into text, and the one for sizes of files.

#import <Foundation/NSString.h>

@interface NSFormatter : NSObject <NSCopying, NSCoding>
- (NSString *)stringForObjectValue:(id)value;
- (NSString *)editingStringForObjectValue:(id)value;
- (BOOL)getObjectValue:(out id *)value forString:(NSString *)string errorDescription:(out NSString **)error;
@end

typedef NS_OPTIONS(NSUInteger, NSByteCountFormatterUnits) {
    NSByteCountFormatterUseDefault = 0,
    NSByteCountFormatterUseBytes = 1 << 0,
    NSByteCountFormatterUseKB = 1 << 1,
    NSByteCountFormatterUseMB = 1 << 2,
    NSByteCountFormatterUseGB = 1 << 3,
    NSByteCountFormatterUseTB = 1 << 4,
    NSByteCountFormatterUsePB = 1 << 5,
    NSByteCountFormatterUseEB = 1 << 6,
    NSByteCountFormatterUseAll = 0xFFFF,
};

typedef NS_ENUM(NSInteger, NSByteCountFormatterCountStyle) {
    NSByteCountFormatterCountStyleFile,
    NSByteCountFormatterCountStyleMemory,
    NSByteCountFormatterCountStyleDecimal,
    NSByteCountFormatterCountStyleBinary,
};

@interface NSByteCountFormatter : NSFormatter
+ (NSString *)stringFromByteCount:(long long)count countStyle:(NSByteCountFormatterCountStyle)style;
- (NSString *)stringFromByteCount:(long long)count;
@property NSByteCountFormatterUnits allowedUnits;
@property NSByteCountFormatterCountStyle countStyle;
@property BOOL allowsNonnumericFormatting;
@property BOOL includesUnit;
@property BOOL includesCount;
@property BOOL includesActualByteCount;
/// Larger units then get more fraction digits. Otherwise every count has three significant digits.
@property (getter=isAdaptive) BOOL adaptive;
@property BOOL zeroPadsFractionDigits;
@end

// Lists as English writes them: "a, b, and c".

#import <Foundation/NSFormatter.h>

@interface NSListFormatter : NSFormatter
+ (NSString *)localizedStringByJoiningStrings:(NSArray<NSString *> *)strings;
- (nullable NSString *)stringFromItems:(NSArray *)items;
@property (nullable, copy) NSFormatter *itemFormatter;
@property (copy) NSLocale *locale;
@end

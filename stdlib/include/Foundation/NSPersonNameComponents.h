// The parts of a person's name, and writing them in the Western order.

#import <Foundation/NSFormatter.h>

@interface NSPersonNameComponents : NSObject <NSCopying>
@property (nullable, copy) NSString *namePrefix, *givenName, *middleName, *familyName, *nameSuffix, *nickname;
@end

typedef NS_ENUM(NSInteger, NSPersonNameComponentsFormatterStyle) {
    NSPersonNameComponentsFormatterStyleDefault,
    NSPersonNameComponentsFormatterStyleShort,
    NSPersonNameComponentsFormatterStyleMedium,
    NSPersonNameComponentsFormatterStyleLong,
    NSPersonNameComponentsFormatterStyleAbbreviated,
};

@interface NSPersonNameComponentsFormatter : NSFormatter
+ (NSString *)localizedStringFromPersonNameComponents:(NSPersonNameComponents *)name
                                                style:(NSPersonNameComponentsFormatterStyle)style
                                              options:(NSUInteger)options;
- (NSString *)stringFromPersonNameComponents:(NSPersonNameComponents *)name;
@property NSPersonNameComponentsFormatterStyle style;
@end

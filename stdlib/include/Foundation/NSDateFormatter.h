// Dates as text, by the patterns of Unicode's LDML. Names and styles are those of en_US in every locale.

#import <Foundation/NSDate.h>
#import <Foundation/NSNumberFormatter.h>

@class NSArray<ObjectType>, NSCalendar, NSLocale, NSTimeZone;

typedef NS_ENUM(NSUInteger, NSDateFormatterStyle) {
    NSDateFormatterNoStyle,
    NSDateFormatterShortStyle,
    NSDateFormatterMediumStyle,
    NSDateFormatterLongStyle,
    NSDateFormatterFullStyle,
};

typedef NS_ENUM(NSUInteger, NSDateFormatterBehavior) {
    NSDateFormatterBehaviorDefault = 0,
    NSDateFormatterBehavior10_4 = 1040
};

@interface NSDateFormatter : NSFormatter
+ (NSString *)localizedStringFromDate:(NSDate *)date
                            dateStyle:(NSDateFormatterStyle)dateStyle
                            timeStyle:(NSDateFormatterStyle)timeStyle;
+ (NSString *)dateFormatFromTemplate:(NSString *)fields options:(NSUInteger)options locale:(NSLocale *)locale;
- (void)setLocalizedDateFormatFromTemplate:(NSString *)fields;
- (NSString *)stringFromDate:(NSDate *)date;
- (NSDate *)dateFromString:(NSString *)string;

@property (copy) NSString *dateFormat;
@property NSDateFormatterStyle dateStyle, timeStyle;
@property (copy) NSLocale *locale;
@property (copy) NSTimeZone *timeZone;
@property (copy) NSCalendar *calendar;
@property (copy) NSDate *defaultDate, *twoDigitStartDate;
@property (getter=isLenient) BOOL lenient;
@property BOOL doesRelativeDateFormatting;
@property NSDateFormatterBehavior formatterBehavior;

@property (copy) NSString *AMSymbol, *PMSymbol;
@property (copy) NSArray<NSString *> *eraSymbols, *longEraSymbols, *quarterSymbols, *shortQuarterSymbols;
@property (copy) NSArray<NSString *> *monthSymbols, *shortMonthSymbols, *veryShortMonthSymbols;
@property (copy) NSArray<NSString *> *standaloneMonthSymbols, *shortStandaloneMonthSymbols;
@property (copy) NSArray<NSString *> *weekdaySymbols, *shortWeekdaySymbols, *veryShortWeekdaySymbols;
@property (readonly, copy) NSArray<NSString *> *standaloneWeekdaySymbols, *shortStandaloneWeekdaySymbols;
@end

typedef NS_OPTIONS(NSUInteger, NSISO8601DateFormatOptions) {
    NSISO8601DateFormatWithYear = 1 << 0,
    NSISO8601DateFormatWithMonth = 1 << 1,
    NSISO8601DateFormatWithWeekOfYear = 1 << 2,
    NSISO8601DateFormatWithDay = 1 << 4,
    NSISO8601DateFormatWithTime = 1 << 5,
    NSISO8601DateFormatWithTimeZone = 1 << 6,
    NSISO8601DateFormatWithSpaceBetweenDateAndTime = 1 << 7,
    NSISO8601DateFormatWithDashSeparatorInDate = 1 << 8,
    NSISO8601DateFormatWithColonSeparatorInTime = 1 << 9,
    NSISO8601DateFormatWithColonSeparatorInTimeZone = 1 << 10,
    NSISO8601DateFormatWithFractionalSeconds = 1 << 11,
    NSISO8601DateFormatWithFullDate = NSISO8601DateFormatWithYear | NSISO8601DateFormatWithMonth |
                                      NSISO8601DateFormatWithDay | NSISO8601DateFormatWithDashSeparatorInDate,
    NSISO8601DateFormatWithFullTime = NSISO8601DateFormatWithTime | NSISO8601DateFormatWithColonSeparatorInTime |
                                      NSISO8601DateFormatWithTimeZone | NSISO8601DateFormatWithColonSeparatorInTimeZone,
    NSISO8601DateFormatWithInternetDateTime = NSISO8601DateFormatWithFullDate | NSISO8601DateFormatWithFullTime,
};

@interface NSISO8601DateFormatter : NSFormatter
+ (NSString *)stringFromDate:(NSDate *)date
                    timeZone:(NSTimeZone *)timeZone
               formatOptions:(NSISO8601DateFormatOptions)options;
@property (copy) NSTimeZone *timeZone;
@property NSISO8601DateFormatOptions formatOptions;
- (NSString *)stringFromDate:(NSDate *)date;
- (NSDate *)dateFromString:(NSString *)string;
@end

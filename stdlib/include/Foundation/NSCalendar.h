// The Gregorian calendar, which is Julian before 15 October 1582, and its ISO 8601 variant.

#import <Foundation/NSDate.h>
#import <Foundation/NSRange.h>

@class NSArray<ObjectType>, NSCalendar, NSLocale, NSTimeZone;

typedef NSString *NSCalendarIdentifier;

extern NSCalendarIdentifier const NSCalendarIdentifierGregorian;
extern NSCalendarIdentifier const NSCalendarIdentifierISO8601;
extern NSCalendarIdentifier const NSGregorianCalendar;

typedef NS_OPTIONS(NSUInteger, NSCalendarUnit) {
    NSCalendarUnitEra = 1 << 1,
    NSCalendarUnitYear = 1 << 2,
    NSCalendarUnitMonth = 1 << 3,
    NSCalendarUnitDay = 1 << 4,
    NSCalendarUnitHour = 1 << 5,
    NSCalendarUnitMinute = 1 << 6,
    NSCalendarUnitSecond = 1 << 7,
    NSCalendarUnitWeekday = 1 << 9,
    NSCalendarUnitWeekdayOrdinal = 1 << 10,
    NSCalendarUnitQuarter = 1 << 11,
    NSCalendarUnitWeekOfMonth = 1 << 12,
    NSCalendarUnitWeekOfYear = 1 << 13,
    NSCalendarUnitYearForWeekOfYear = 1 << 14,
    NSCalendarUnitNanosecond = 1 << 15,
    NSCalendarUnitDayOfYear = 1 << 16,
    NSCalendarUnitCalendar = 1 << 20,
    NSCalendarUnitTimeZone = 1 << 21,

    NSWeekCalendarUnit = 1 << 8,
    NSEraCalendarUnit = NSCalendarUnitEra,
    NSYearCalendarUnit = NSCalendarUnitYear,
    NSMonthCalendarUnit = NSCalendarUnitMonth,
    NSDayCalendarUnit = NSCalendarUnitDay,
    NSHourCalendarUnit = NSCalendarUnitHour,
    NSMinuteCalendarUnit = NSCalendarUnitMinute,
    NSSecondCalendarUnit = NSCalendarUnitSecond,
    NSWeekdayCalendarUnit = NSCalendarUnitWeekday,
    NSWeekdayOrdinalCalendarUnit = NSCalendarUnitWeekdayOrdinal,
    NSQuarterCalendarUnit = NSCalendarUnitQuarter,
    NSWeekOfMonthCalendarUnit = NSCalendarUnitWeekOfMonth,
    NSWeekOfYearCalendarUnit = NSCalendarUnitWeekOfYear,
    NSYearForWeekOfYearCalendarUnit = NSCalendarUnitYearForWeekOfYear,
    NSCalendarCalendarUnit = NSCalendarUnitCalendar,
    NSTimeZoneCalendarUnit = NSCalendarUnitTimeZone,
};

typedef NS_OPTIONS(NSUInteger, NSCalendarOptions) {
    NSCalendarWrapComponents = 1 << 0,
    NSCalendarMatchStrictly = 1 << 1,
    NSCalendarSearchBackwards = 1 << 2,
    NSCalendarMatchPreviousTimePreservingSmallerUnits = 1 << 8,
    NSCalendarMatchNextTimePreservingSmallerUnits = 1 << 9,
    NSCalendarMatchNextTime = 1 << 10,
    NSCalendarMatchFirst = 1 << 12,
    NSCalendarMatchLast = 1 << 13,
    NSWrapCalendarComponents = NSCalendarWrapComponents,
};

enum : NSInteger { NSDateComponentUndefined = NSIntegerMax, NSUndefinedDateComponent = NSIntegerMax };

@interface NSDateComponents : NSObject <NSCopying, NSSecureCoding>
@property (copy) NSCalendar *calendar;
@property (copy) NSTimeZone *timeZone;
@property NSInteger era, year, month, day, hour, minute, second, nanosecond;
@property NSInteger weekday, weekdayOrdinal, quarter, week, weekOfMonth, weekOfYear, yearForWeekOfYear, dayOfYear;
@property (getter=isLeapMonth) BOOL leapMonth;
@property (readonly, copy) NSDate *date;
@property (readonly, getter=isValidDate) BOOL validDate;
- (BOOL)isValidDateInCalendar:(NSCalendar *)calendar;
- (NSInteger)valueForComponent:(NSCalendarUnit)unit;
- (void)setValue:(NSInteger)value forComponent:(NSCalendarUnit)unit;
@end

@interface NSCalendar : NSObject <NSCopying, NSSecureCoding>
@property (class, readonly, copy) NSCalendar *currentCalendar;
@property (class, readonly, strong) NSCalendar *autoupdatingCurrentCalendar;
+ (NSCalendar *)calendarWithIdentifier:(NSCalendarIdentifier)identifier;
- (id)initWithCalendarIdentifier:(NSCalendarIdentifier)identifier;
@property (readonly, copy) NSCalendarIdentifier calendarIdentifier;
@property (copy) NSLocale *locale;
@property (copy) NSTimeZone *timeZone;
@property NSUInteger firstWeekday;
@property NSUInteger minimumDaysInFirstWeek;
@property (readonly, copy) NSArray<NSString *> *monthSymbols, *shortMonthSymbols, *weekdaySymbols, *shortWeekdaySymbols;
@property (readonly, copy) NSArray<NSString *> *veryShortMonthSymbols, *veryShortWeekdaySymbols;
@property (readonly, copy) NSArray<NSString *> *standaloneMonthSymbols, *shortStandaloneMonthSymbols;
@property (readonly, copy) NSArray<NSString *> *standaloneWeekdaySymbols, *shortStandaloneWeekdaySymbols;
@property (readonly, copy) NSArray<NSString *> *eraSymbols, *longEraSymbols, *quarterSymbols, *shortQuarterSymbols;
@property (readonly, copy) NSString *AMSymbol, *PMSymbol;

- (NSInteger)component:(NSCalendarUnit)unit fromDate:(NSDate *)date;
- (NSDateComponents *)components:(NSCalendarUnit)units fromDate:(NSDate *)date;
- (NSDateComponents *)componentsInTimeZone:(NSTimeZone *)timeZone fromDate:(NSDate *)date;
- (void)getEra:(NSInteger *)era
          year:(NSInteger *)year
         month:(NSInteger *)month
           day:(NSInteger *)day
      fromDate:(NSDate *)date;
- (void)getHour:(NSInteger *)hour
         minute:(NSInteger *)minute
         second:(NSInteger *)second
     nanosecond:(NSInteger *)nanosecond
       fromDate:(NSDate *)date;
- (void)getEra:(NSInteger *)era
    yearForWeekOfYear:(NSInteger *)year
           weekOfYear:(NSInteger *)week
              weekday:(NSInteger *)weekday
             fromDate:(NSDate *)date;
- (NSDate *)dateFromComponents:(NSDateComponents *)components;
- (NSDate *)dateWithEra:(NSInteger)era
                   year:(NSInteger)year
                  month:(NSInteger)month
                    day:(NSInteger)day
                   hour:(NSInteger)hour
                 minute:(NSInteger)minute
                 second:(NSInteger)second
             nanosecond:(NSInteger)nanosecond;
- (NSDate *)dateBySettingHour:(NSInteger)hour
                       minute:(NSInteger)minute
                       second:(NSInteger)second
                       ofDate:(NSDate *)date
                      options:(NSCalendarOptions)options;
@end

@interface NSCalendar (NSCalendarArithmetic)
- (NSDate *)dateByAddingComponents:(NSDateComponents *)components
                            toDate:(NSDate *)date
                           options:(NSCalendarOptions)options;
- (NSDate *)dateByAddingUnit:(NSCalendarUnit)unit
                       value:(NSInteger)value
                      toDate:(NSDate *)date
                     options:(NSCalendarOptions)options;
- (NSDateComponents *)components:(NSCalendarUnit)units
                        fromDate:(NSDate *)start
                          toDate:(NSDate *)end
                         options:(NSCalendarOptions)options;
- (NSDateComponents *)components:(NSCalendarUnit)units
              fromDateComponents:(NSDateComponents *)start
                toDateComponents:(NSDateComponents *)end
                         options:(NSCalendarOptions)options;

- (NSDate *)startOfDayForDate:(NSDate *)date;
- (BOOL)rangeOfUnit:(NSCalendarUnit)unit
          startDate:(NSDate **)start
           interval:(NSTimeInterval *)length
            forDate:(NSDate *)date;
- (NSRange)rangeOfUnit:(NSCalendarUnit)smaller inUnit:(NSCalendarUnit)larger forDate:(NSDate *)date;
- (NSUInteger)ordinalityOfUnit:(NSCalendarUnit)smaller inUnit:(NSCalendarUnit)larger forDate:(NSDate *)date;
- (NSRange)minimumRangeOfUnit:(NSCalendarUnit)unit;
- (NSRange)maximumRangeOfUnit:(NSCalendarUnit)unit;

- (NSComparisonResult)compareDate:(NSDate *)date toDate:(NSDate *)other toUnitGranularity:(NSCalendarUnit)unit;
- (BOOL)isDate:(NSDate *)date equalToDate:(NSDate *)other toUnitGranularity:(NSCalendarUnit)unit;
- (BOOL)isDate:(NSDate *)date inSameDayAsDate:(NSDate *)other;
- (BOOL)isDateInToday:(NSDate *)date;
- (BOOL)isDateInYesterday:(NSDate *)date;
- (BOOL)isDateInTomorrow:(NSDate *)date;
- (BOOL)isDateInWeekend:(NSDate *)date;

/// Only a date that exists can match: 29 February skips to a leap year, whatever the options.
- (NSDate *)nextDateAfterDate:(NSDate *)date
           matchingComponents:(NSDateComponents *)components
                      options:(NSCalendarOptions)options;
- (NSDate *)nextDateAfterDate:(NSDate *)date
                 matchingUnit:(NSCalendarUnit)unit
                        value:(NSInteger)value
                      options:(NSCalendarOptions)options;
- (NSDate *)dateBySettingUnit:(NSCalendarUnit)unit
                        value:(NSInteger)value
                       ofDate:(NSDate *)date
                      options:(NSCalendarOptions)options;
- (NSDate *)nextDateAfterDate:(NSDate *)date
                 matchingHour:(NSInteger)hour
                       minute:(NSInteger)minute
                       second:(NSInteger)second
                      options:(NSCalendarOptions)options;
- (BOOL)nextWeekendStartDate:(NSDate **)start
                    interval:(NSTimeInterval *)length
                     options:(NSCalendarOptions)options
                   afterDate:(NSDate *)date;
- (void)enumerateDatesStartingAfterDate:(NSDate *)date
                     matchingComponents:(NSDateComponents *)components
                                options:(NSCalendarOptions)options
                             usingBlock:(void (^)(NSDate *date, BOOL isExactMatch, BOOL *stop))block;
- (BOOL)date:(NSDate *)date matchesComponents:(NSDateComponents *)components;
@end

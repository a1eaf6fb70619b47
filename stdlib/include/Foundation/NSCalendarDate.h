// The deprecated date that older books use. It has a time zone, and a format in the manner of strftime.

#import <Foundation/NSDate.h>

@class NSTimeZone;

@interface NSCalendarDate : NSDate
+ (id)calendarDate;
+ (id)dateWithYear:(NSInteger)year
             month:(NSUInteger)month
               day:(NSUInteger)day
              hour:(NSUInteger)hour
            minute:(NSUInteger)minute
            second:(NSUInteger)second
          timeZone:(nullable NSTimeZone *)zone;
+ (nullable id)dateWithString:(NSString *)string calendarFormat:(NSString *)format;
- (id)initWithYear:(NSInteger)year
             month:(NSUInteger)month
               day:(NSUInteger)day
              hour:(NSUInteger)hour
            minute:(NSUInteger)minute
            second:(NSUInteger)second
          timeZone:(nullable NSTimeZone *)zone;
- (nullable id)initWithString:(NSString *)string;
- (nullable id)initWithString:(NSString *)string calendarFormat:(NSString *)format;

@property (nonatomic, copy) NSString *calendarFormat;
@property (nonatomic, strong) NSTimeZone *timeZone;
@property (readonly) NSInteger yearOfCommonEra, monthOfYear, dayOfMonth, hourOfDay, minuteOfHour, secondOfMinute;
/// Sunday is day 0 of the week.
@property (readonly) NSInteger dayOfWeek, dayOfYear, dayOfCommonEra;
- (NSString *)descriptionWithCalendarFormat:(NSString *)format;

- (NSCalendarDate *)dateByAddingYears:(NSInteger)years
                               months:(NSInteger)months
                                 days:(NSInteger)days
                                hours:(NSInteger)hours
                              minutes:(NSInteger)minutes
                              seconds:(NSInteger)seconds;
/// A unit whose pointer is NULL is counted in the smaller ones.
- (void)years:(NSInteger *)years
       months:(NSInteger *)months
         days:(NSInteger *)days
        hours:(NSInteger *)hours
      minutes:(NSInteger *)minutes
      seconds:(NSInteger *)seconds
    sinceDate:(NSCalendarDate *)date;
@end

@interface NSDate (NSCalendarDateExtras)
- (NSCalendarDate *)dateWithCalendarFormat:(nullable NSString *)format timeZone:(nullable NSTimeZone *)zone;
- (NSString *)descriptionWithCalendarFormat:(nullable NSString *)format
                                   timeZone:(nullable NSTimeZone *)zone
                                     locale:(nullable id)locale;
@end

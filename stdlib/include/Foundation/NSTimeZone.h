// Time zones, from the host's database.

#import <Foundation/NSDate.h>

@class NSArray<ObjectType>, NSDictionary<KeyType, ObjectType>;

/// Never posted: a change of the host's zone is noticed only by `+resetSystemTimeZone`.
extern NSString *const NSSystemTimeZoneDidChangeNotification;

@interface NSTimeZone : NSObject <NSCopying>
@property (class, readonly, copy) NSTimeZone *systemTimeZone;
@property (class, readonly, copy) NSTimeZone *localTimeZone;
@property (class, copy) NSTimeZone *defaultTimeZone;
@property (class, readonly, copy) NSArray<NSString *> *knownTimeZoneNames;
@property (class, readonly, copy) NSDictionary<NSString *, NSString *> *abbreviationDictionary;
+ (void)resetSystemTimeZone;
+ (instancetype)timeZoneWithName:(NSString *)name;
+ (instancetype)timeZoneWithAbbreviation:(NSString *)abbreviation;
+ (instancetype)timeZoneForSecondsFromGMT:(NSInteger)seconds;
- (instancetype)initWithName:(NSString *)name;

@property (readonly, copy) NSString *name;
@property (readonly, copy) NSString *abbreviation;
@property (readonly) NSInteger secondsFromGMT;
@property (readonly, getter=isDaylightSavingTime) BOOL daylightSavingTime;
@property (readonly) NSTimeInterval daylightSavingTimeOffset;
@property (readonly, copy) NSDate *nextDaylightSavingTimeTransition;
- (NSString *)abbreviationForDate:(NSDate *)date;
- (NSInteger)secondsFromGMTForDate:(NSDate *)date;
- (BOOL)isDaylightSavingTimeForDate:(NSDate *)date;
- (NSTimeInterval)daylightSavingTimeOffsetForDate:(NSDate *)date;
- (NSDate *)nextDaylightSavingTimeTransitionAfterDate:(NSDate *)date;
- (BOOL)isEqualToTimeZone:(NSTimeZone *)other;
@end

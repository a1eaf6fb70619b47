// Time zones.

NSString *const NSSystemTimeZoneDidChangeNotification = @"kCFTimeZoneSystemTimeZoneDidChangeNotification";

/// Holds its rules on the host's side.
@interface __NSTimeZone : NSTimeZone
/// The abbreviation that it was asked for by, which stays its name.
@property (copy) NSString *givenName;
@end

@implementation __NSTimeZone
- (NSString *)name { return _givenName ?: [super name]; }
@end

/// Takes a name of the database, an abbreviation, or an offset such as "GMT+8".
NSTimeZone *_MOBJCZoneNamed(NSString *name);
NSTimeZone *_MOBJCZoneWithOffset(NSInteger seconds);
NSTimeZone *_MOBJCSystemZone(void);
NSString *_MOBJCZoneName(NSTimeZone *zone);
NSString *_MOBJCZoneAbbreviation(NSTimeZone *zone, NSTimeInterval time);
NSInteger _MOBJCZoneOffset(NSTimeZone *zone, NSTimeInterval time);
NSTimeInterval _MOBJCZoneDaylightSaving(NSTimeZone *zone, NSTimeInterval time);
/// NaN if there is none.
NSTimeInterval _MOBJCZoneTransitionAfter(NSTimeZone *zone, NSTimeInterval time);
/// Each gives its items with spaces between. An abbreviation is followed by the name of its zone.
NSString *_MOBJCZoneNames(void);
NSString *_MOBJCZoneAbbreviations(void);

static NSTimeZone *cachedSystemTimeZone, *chosenTimeZone;

@implementation NSTimeZone

+ (NSTimeZone *)systemTimeZone { return cachedSystemTimeZone ?: (cachedSystemTimeZone = _MOBJCSystemZone()); }
+ (void)resetSystemTimeZone { cachedSystemTimeZone = nil; }
+ (NSTimeZone *)defaultTimeZone { return chosenTimeZone ?: self.systemTimeZone; }
+ (void)setDefaultTimeZone:(NSTimeZone *)zone { chosenTimeZone = zone; }
+ (NSTimeZone *)localTimeZone { return self.defaultTimeZone; }
+ (NSArray<NSString *> *)knownTimeZoneNames { return [_MOBJCZoneNames() componentsSeparatedByString:@" "]; }

+ (NSDictionary<NSString *, NSString *> *)abbreviationDictionary {
    NSArray<NSString *> *words = [_MOBJCZoneAbbreviations() componentsSeparatedByString:@" "];
    NSMutableDictionary *names = [NSMutableDictionary new];
    for (NSUInteger i = 0; i < words.count; i += 2) names[words[i]] = words[i + 1];
    return [names copy];
}

+ (instancetype)timeZoneWithName:(NSString *)name { return [[self alloc] initWithName:name]; }
+ (instancetype)timeZoneForSecondsFromGMT:(NSInteger)seconds { return _MOBJCZoneWithOffset(seconds); }

- (instancetype)initWithName:(NSString *)name {
    __NSTimeZone *zone = (__NSTimeZone *)_MOBJCZoneNamed(name);
    BOOL isAbbreviation = name.length <= 4 && [name hasSuffix:@"T"];
    if (isAbbreviation) zone.givenName = name;
    return zone;
}

+ (instancetype)timeZoneWithAbbreviation:(NSString *)abbreviation {
    BOOL isOffset = [abbreviation hasPrefix:@"GMT"] || [abbreviation hasPrefix:@"UTC"];
    return _MOBJCZoneNamed(isOffset || !abbreviation ? abbreviation : self.abbreviationDictionary[abbreviation]);
}

- (NSString *)name { return _MOBJCZoneName(self); }
- (NSString *)abbreviation { return [self abbreviationForDate:[NSDate date]]; }
- (NSInteger)secondsFromGMT { return [self secondsFromGMTForDate:[NSDate date]]; }
- (BOOL)isDaylightSavingTime { return [self isDaylightSavingTimeForDate:[NSDate date]]; }
- (NSTimeInterval)daylightSavingTimeOffset { return [self daylightSavingTimeOffsetForDate:[NSDate date]]; }
- (NSDate *)nextDaylightSavingTimeTransition { return [self nextDaylightSavingTimeTransitionAfterDate:[NSDate date]]; }

- (NSString *)abbreviationForDate:(NSDate *)date {
    return _MOBJCZoneAbbreviation(self, date.timeIntervalSinceReferenceDate);
}
- (NSInteger)secondsFromGMTForDate:(NSDate *)date {
    return _MOBJCZoneOffset(self, date.timeIntervalSinceReferenceDate);
}
- (BOOL)isDaylightSavingTimeForDate:(NSDate *)date { return [self daylightSavingTimeOffsetForDate:date] != 0; }
- (NSTimeInterval)daylightSavingTimeOffsetForDate:(NSDate *)date {
    return _MOBJCZoneDaylightSaving(self, date.timeIntervalSinceReferenceDate);
}

- (NSDate *)nextDaylightSavingTimeTransitionAfterDate:(NSDate *)date {
    return dateAt(_MOBJCZoneTransitionAfter(self, date.timeIntervalSinceReferenceDate));
}

- (BOOL)isEqualToTimeZone:(NSTimeZone *)other { return [self.name isEqual:other.name]; }
- (BOOL)isEqual:(id)other { return [other isKindOfClass:NSTimeZone.class] && [self isEqualToTimeZone:other]; }
- (NSUInteger)hash { return self.name.hash; }
- (id)copyWithZone:(NSZone *)zone { return self; }

- (NSString *)description {
    return [NSString stringWithFormat:@"%@ (%@) offset %ld%s", self.name, self.abbreviation, self.secondsFromGMT,
                                      self.isDaylightSavingTime ? " (Daylight)" : ""];
}

@end

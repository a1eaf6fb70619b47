// Spans of time, which include both their ends.

@implementation NSDateInterval

- (instancetype)init { return [self initWithStartDate:[NSDate date] duration:0]; }

- (instancetype)initWithStartDate:(NSDate *)start duration:(NSTimeInterval)duration {
    if (!start || !(duration >= 0)) {
        [NSException raise:NSGenericException
                    format:@"%s", start ? "Start date cannot be later in time than end date!" : "Start date is nil!"];
    }
    _startDate = start;
    _duration = duration;
    return self;
}

- (instancetype)initWithStartDate:(NSDate *)start endDate:(NSDate *)end {
    return [self initWithStartDate:start duration:[end timeIntervalSinceDate:start]];
}

- (NSDate *)endDate { return [_startDate dateByAddingTimeInterval:_duration]; }
- (NSComparisonResult)compare:(NSDateInterval *)other {
    return [_startDate compare:other.startDate] ?: [self.endDate compare:other.endDate];
}
- (BOOL)isEqualToDateInterval:(NSDateInterval *)other { return other && [self compare:other] == NSOrderedSame; }
- (BOOL)isEqual:(id)other { return [other isKindOfClass:NSDateInterval.class] && [self isEqualToDateInterval:other]; }
- (NSUInteger)hash { return _startDate.hash; }
- (id)copyWithZone:(NSZone *)zone { return self; }
- (BOOL)containsDate:(NSDate *)date {
    return date && [date timeIntervalSinceDate:_startDate] >= 0 && [date timeIntervalSinceDate:self.endDate] <= 0;
}
- (BOOL)intersectsDateInterval:(NSDateInterval *)other {
    return [self containsDate:other.startDate] || [other containsDate:_startDate];
}

- (NSDateInterval *)intersectionWithDateInterval:(NSDateInterval *)other {
    if (![self intersectsDateInterval:other]) return nil;
    return [[NSDateInterval alloc] initWithStartDate:[_startDate laterDate:other.startDate]
                                             endDate:[self.endDate earlierDate:other.endDate]];
}

+ (BOOL)supportsSecureCoding { return YES; }

- (void)encodeWithCoder:(NSCoder *)coder {
    [coder encodeObject:_startDate forKey:@"NS.startDate"];
    [coder encodeObject:self.endDate forKey:@"NS.endDate"];
}

- (instancetype)initWithCoder:(NSCoder *)coder {
    return [self initWithStartDate:[coder _decodeExpected:NSDate.class forKey:@"NS.startDate"]
                           endDate:[coder _decodeExpected:NSDate.class forKey:@"NS.endDate"]];
}

- (NSString *)description {
    return [NSString stringWithFormat:@"%@ (Start Date) %@ + (Duration) %f seconds = (End Date) %@", super.description,
                                      _startDate, _duration, self.endDate];
}

@end

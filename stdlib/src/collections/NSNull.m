// The one instance of NSNull.

@implementation NSNull

+ (NSNull *)null {
    static NSNull *shared;
    if (!shared) shared = [super allocWithZone:NULL];
    return shared;
}

+ (instancetype)allocWithZone:(NSZone *)zone {
    return [NSNull null];
}

- (id)copyWithZone:(NSZone *)zone {
    return self;
}

- (NSString *)description {
    return @"<null>";
}

@end

// How the collections are archived, under the keys that Apple uses.

@interface NSArray (NSCoding) <NSSecureCoding>
@end

@implementation NSArray (NSCoding)

+ (BOOL)supportsSecureCoding {
    return YES;
}

- (Class)classForCoder {
    return [self isKindOfClass:[NSMutableArray class]] ? [NSMutableArray class] : [NSArray class];
}

- (void)encodeWithCoder:(NSCoder *)coder {
    [coder _encodeObjects:self forKey:@"NS.objects"];
}

- (instancetype)initWithCoder:(NSCoder *)coder {
    return [self initWithArray:[coder _decodeObjectsForKey:@"NS.objects"]];
}

@end

@interface NSDictionary (NSCoding) <NSSecureCoding>
@end

@implementation NSDictionary (NSCoding)

+ (BOOL)supportsSecureCoding {
    return YES;
}

- (Class)classForCoder {
    return [self isKindOfClass:[NSMutableDictionary class]] ? [NSMutableDictionary class] : [NSDictionary class];
}

- (void)encodeWithCoder:(NSCoder *)coder {
    NSArray *keys = self.allKeys;
    [coder _encodeObjects:keys forKey:@"NS.keys"];
    [coder _encodeObjects:[self objectsForKeys:keys notFoundMarker:[NSNull null]] forKey:@"NS.objects"];
}

- (instancetype)initWithCoder:(NSCoder *)coder {
    NSArray *keys = [coder _decodeObjectsForKey:@"NS.keys"];
    return [self initWithObjects:[coder _decodeObjectsForKey:@"NS.objects"] forKeys:keys];
}

@end

@interface NSSet (NSCoding) <NSSecureCoding>
@end

@implementation NSSet (NSCoding)

+ (BOOL)supportsSecureCoding {
    return YES;
}

- (Class)classForCoder {
    return [self isKindOfClass:[NSMutableSet class]] ? [NSMutableSet class] : [NSSet class];
}

- (void)encodeWithCoder:(NSCoder *)coder {
    [coder _encodeObjects:self forKey:@"NS.objects"];
}

- (instancetype)initWithCoder:(NSCoder *)coder {
    return [self initWithArray:[coder _decodeObjectsForKey:@"NS.objects"]];
}

@end

@interface NSCountedSet (NSCoding)
@end

@implementation NSCountedSet (NSCoding)

- (Class)classForCoder {
    return [NSCountedSet class];
}

- (void)encodeWithCoder:(NSCoder *)coder {
    NSUInteger index = 0;
    [coder encodeInteger:self.count forKey:@"NS.count"];
    for (id object in self) {
        [coder encodeObject:object forKey:[NSString stringWithFormat:@"NS.object%lu", index]];
        [coder encodeInteger:[self countForObject:object] forKey:[NSString stringWithFormat:@"NS.count%lu", index++]];
    }
}

- (instancetype)initWithCoder:(NSCoder *)coder {
    self = [self init];
    for (NSUInteger index = 0;; index++) {
        id object = [coder decodeObjectForKey:[NSString stringWithFormat:@"NS.object%lu", index]];
        if (!object) return self;
        NSInteger count = [coder decodeIntegerForKey:[NSString stringWithFormat:@"NS.count%lu", index]];
        while (count-- > 0) [self addObject:object];
    }
}

@end

@interface NSOrderedSet (NSCoding) <NSSecureCoding>
@end

@implementation NSOrderedSet (NSCoding)

+ (BOOL)supportsSecureCoding {
    return YES;
}

- (Class)classForCoder {
    return [self isKindOfClass:[NSMutableOrderedSet class]] ? [NSMutableOrderedSet class] : [NSOrderedSet class];
}

- (void)encodeWithCoder:(NSCoder *)coder {
    NSUInteger index = 0;
    for (id object in self) [coder encodeObject:object forKey:[NSString stringWithFormat:@"NS.object.%lu", index++]];
}

- (instancetype)initWithCoder:(NSCoder *)coder {
    NSMutableArray *objects = [NSMutableArray array];
    while (YES) {
        id object = [coder decodeObjectForKey:[NSString stringWithFormat:@"NS.object.%lu", objects.count]];
        if (!object) return [self initWithArray:objects];
        [objects addObject:object];
    }
}

@end

@interface NSIndexSet (NSCoding) <NSSecureCoding>
@end

@implementation NSIndexSet (NSCoding)

+ (BOOL)supportsSecureCoding {
    return YES;
}

- (void)encodeWithCoder:(NSCoder *)coder {
    NSMutableData *ranges = [NSMutableData data];
    __block NSInteger count = 0;
    [self enumerateRangesUsingBlock:^(NSRange range, BOOL *stop) {
        appendPacked(ranges, range.location);
        appendPacked(ranges, range.length);
        count++;
    }];
    [coder encodeInteger:count forKey:@"NSRangeCount"];
    if (count == 1) {
        [coder encodeInteger:self.firstIndex forKey:@"NSLocation"];
        [coder encodeInteger:self.count forKey:@"NSLength"];
    } else if (count > 1) {
        [coder encodeObject:ranges forKey:@"NSRangeData"];
    }
}

- (instancetype)initWithCoder:(NSCoder *)coder {
    NSRange only = NSMakeRange([coder decodeIntegerForKey:@"NSLocation"], [coder decodeIntegerForKey:@"NSLength"]);
    NSMutableIndexSet *indexes = [NSMutableIndexSet indexSetWithIndexesInRange:only];
    NSArray<NSNumber *> *ranges = unpackNumbers([coder _decodeExpected:[NSData class] forKey:@"NSRangeData"]);
    for (NSUInteger index = 0; index + 1 < ranges.count; index += 2) {
        NSUInteger location = ranges[index].unsignedIntegerValue, length = ranges[index + 1].unsignedIntegerValue;
        [indexes addIndexesInRange:NSMakeRange(location, length)];
    }
    return [self initWithIndexSet:indexes];
}

@end

@interface NSIndexPath (NSCoding) <NSSecureCoding>
@end

@implementation NSIndexPath (NSCoding)

+ (BOOL)supportsSecureCoding {
    return YES;
}

- (void)encodeWithCoder:(NSCoder *)coder {
    NSMutableData *indexes = [NSMutableData data];
    for (NSUInteger position = 0; position < self.length; position++) {
        appendPacked(indexes, [self indexAtPosition:position]);
    }
    [coder encodeInteger:self.length forKey:@"NSIndexPathLength"];
    if (self.length == 1) [coder encodeInteger:[self indexAtPosition:0] forKey:@"NSIndexPathValue"];
    if (self.length > 1) [coder encodeObject:indexes forKey:@"NSIndexPathData"];
}

- (instancetype)initWithCoder:(NSCoder *)coder {
    if ([coder containsValueForKey:@"NSIndexPathValue"]) {
        return [self initWithIndex:[coder decodeIntegerForKey:@"NSIndexPathValue"]];
    }
    NSArray<NSNumber *> *values = unpackNumbers([coder _decodeExpected:[NSData class] forKey:@"NSIndexPathData"]);
    NSUInteger indexes[values.count + 1];
    for (NSUInteger position = 0; position < values.count; position++) {
        indexes[position] = values[position].unsignedIntegerValue;
    }
    return [self initWithIndexes:indexes length:values.count];
}

@end

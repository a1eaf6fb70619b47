// NSCountedSet: a table from each member to its count.

/// How often `set`, which need not be a counted one, has `object`.
static NSUInteger occurrencesInSet(NSSet *set, id object) {
    return [set isKindOfClass:[NSCountedSet class]] ? [(NSCountedSet *)set countForObject:object]
                                                    : [set containsObject:object];
}

@implementation NSCountedSet {
    NSMapTable<id, NSNumber *> *_counts;
}

- (instancetype)init {
    return [self initWithCapacity:0];
}

- (instancetype)initWithCapacity:(NSUInteger)capacity {
    _counts = [NSMapTable new];
    return self;
}

- (instancetype)initWithSet:(NSSet *)set {
    self = [self initWithCapacity:set.count];
    [self unionSet:set];
    return self;
}

- (NSUInteger)count {
    return _counts.count;
}

- (id)member:(id)object {
    return _MOBJCTableKey(_counts, object);
}

- (NSUInteger)countForObject:(id)object {
    return [_counts objectForKey:object].unsignedIntegerValue;
}

- (void)_setCount:(NSInteger)count forObject:(id)object {
    [_counts setObject:count > 0 ? @(count) : nil forKey:object];
}

- (void)addObject:(id)object {
    if (!object) _MOBJCRefuse(self, _cmd, NSInvalidArgumentException, @"attempt to insert nil");
    [_counts setObject:@([_counts objectForKey:object].integerValue + 1) forKey:object];
}

- (void)removeObject:(id)object {
    [self _setCount:[self countForObject:object] - 1 forObject:object];
}

- (void)removeAllObjects {
    [_counts removeAllObjects];
}

- (void)unionSet:(NSSet *)other {
    for (id object in other.allObjects) {
        [self _setCount:[self countForObject:object] + occurrencesInSet(other, object) forObject:object];
    }
}

- (void)minusSet:(NSSet *)other {
    for (id object in other.allObjects) {
        [self _setCount:[self countForObject:object] - occurrencesInSet(other, object) forObject:object];
    }
}

- (void)intersectSet:(NSSet *)other {
    for (id object in self.allObjects) {
        [self _setCount:MIN([self countForObject:object], occurrencesInSet(other, object)) forObject:object];
    }
}

- (BOOL)isSubsetOfSet:(NSSet *)other {
    for (id object in self) {
        if ([self countForObject:object] > occurrencesInSet(other, object)) return NO;
    }
    return YES;
}

- (BOOL)isEqualToSet:(NSSet *)other {
    for (id object in self) {
        if ([self countForObject:object] != occurrencesInSet(other, object)) return NO;
    }
    return other && other.count == self.count;
}

- (NSEnumerator *)objectEnumerator {
    return [_counts keyEnumerator];
}

- (NSUInteger)countByEnumeratingWithState:(NSFastEnumerationState *)state
                                  objects:(id __unsafe_unretained *)buffer
                                    count:(NSUInteger)room {
    return [_counts countByEnumeratingWithState:state objects:buffer count:room];
}

- (id)copyWithZone:(NSZone *)zone {
    return [[NSCountedSet alloc] initWithSet:self];
}

- (id)mutableCopyWithZone:(NSZone *)zone {
    return [self copyWithZone:zone];
}

- (NSString *)description {
    NSMutableArray *tallies = [NSMutableArray array];
    for (id object in self) {
        [tallies addObject:[NSString stringWithFormat:@"%@ [%lu]", object, [self countForObject:object]]];
    }
    return [NSString stringWithFormat:@"<%@: %p> (%@)", [self class], self, [tallies componentsJoinedByString:@", "]];
}

@end

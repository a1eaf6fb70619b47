// NSSortDescriptor, and sorting by several of them.

@implementation NSSortDescriptor {
    NSComparator _comparator;
}

+ (instancetype)sortDescriptorWithKey:(NSString *)key ascending:(BOOL)ascending {
    return [[self alloc] initWithKey:key ascending:ascending];
}

+ (instancetype)sortDescriptorWithKey:(NSString *)key ascending:(BOOL)ascending selector:(SEL)selector {
    return [[self alloc] initWithKey:key ascending:ascending selector:selector];
}

+ (instancetype)sortDescriptorWithKey:(NSString *)key ascending:(BOOL)ascending comparator:(NSComparator)comparator {
    return [[self alloc] initWithKey:key ascending:ascending comparator:comparator];
}

- (instancetype)initWithKey:(NSString *)key ascending:(BOOL)ascending {
    return [self initWithKey:key ascending:ascending selector:NULL];
}

- (instancetype)initWithKey:(NSString *)key ascending:(BOOL)ascending selector:(SEL)selector {
    _key = [key copy];
    _ascending = ascending;
    _selector = selector ?: @selector(compare:);
    _comparator = comparatorSending(_selector);
    return self;
}

- (instancetype)initWithKey:(NSString *)key ascending:(BOOL)ascending comparator:(NSComparator)comparator {
    _key = [key copy];
    _ascending = ascending;
    _comparator = comparator;
    return self;
}

- (NSComparator)comparator {
    return _comparator;
}

- (id)reversedSortDescriptor {
    return _selector ? [[self class] sortDescriptorWithKey:_key ascending:!_ascending selector:_selector]
                     : [[self class] sortDescriptorWithKey:_key ascending:!_ascending comparator:_comparator];
}

/// NSNull stands for nil.
- (id)_valueOf:(id)object {
    return (_key.length ? [object valueForKeyPath:_key] : object) ?: [NSNull null];
}

/// The ascending order of values, in which a missing one comes first.
- (NSComparator)_order {
    NSComparator comparator = _comparator;
    id missing = [NSNull null];
    return ^NSComparisonResult(id first, id second) {
        return first == missing || second == missing ? (second == missing) - (first == missing)
                                                     : comparator(first, second);
    };
}

- (NSComparisonResult)compareObject:(id)first toObject:(id)second {
    NSComparisonResult order = [self _order]([self _valueOf:first], [self _valueOf:second]);
    return _ascending ? order : -order;
}

/// Fetches each value once, unless a subclass has its own -compareObject:toObject:.
- (NSArray *)_sortedArray:(NSArray *)objects {
    SEL compare = @selector(compareObject:toObject:);
    if ([self methodForSelector:compare] != [NSSortDescriptor instanceMethodForSelector:compare]) {
        return [objects
            sortedArrayUsingComparator:^(id first, id second) { return [self compareObject:first toObject:second]; }];
    }
    NSMutableArray *values = [NSMutableArray array];
    for (id object in objects) [values addObject:[self _valueOf:object]];
    return _MOBJCSortedByKeys(objects, values, [self _order], _selector == @selector(compare:), _ascending);
}

- (BOOL)isEqual:(id)object {
    if (![object isKindOfClass:[NSSortDescriptor class]]) return NO;
    NSSortDescriptor *other = object;
    return (_key == other.key || [_key isEqual:other.key]) && _ascending == other.ascending &&
           (_selector ? _selector == other.selector : _comparator == other.comparator);
}

- (NSUInteger)hash {
    return _key.hash + _ascending;
}

- (id)copyWithZone:(NSZone *)zone {
    return self;
}

+ (BOOL)supportsSecureCoding {
    return YES;
}

- (void)encodeWithCoder:(NSCoder *)coder {
    if (!_selector) _MOBJCRefuse(self, _cmd, NSInvalidArgumentException, @"a comparator block cannot be encoded");
    [coder encodeObject:_key forKey:@"NSKey"];
    [coder encodeBool:_ascending forKey:@"NSAscending"];
    [coder encodeObject:NSStringFromSelector(_selector) forKey:@"NSSelector"];
}

- (instancetype)initWithCoder:(NSCoder *)coder {
    return [self initWithKey:[coder decodeObjectOfClass:[NSString class] forKey:@"NSKey"]
                   ascending:[coder decodeBoolForKey:@"NSAscending"]
                    selector:NSSelectorFromString([coder decodeObjectOfClass:[NSString class] forKey:@"NSSelector"])];
}

- (NSString *)description {
    NSString *order =
        _selector ? NSStringFromSelector(_selector) : [NSString stringWithFormat:@"BLOCK(%p)", _comparator];
    return [NSString stringWithFormat:@"(%@, %s, %@)", _key ?: @"", _ascending ? "ascending" : "descending", order];
}

@end

@implementation NSArray (NSSortDescriptorSorting)

// The sort is stable, so sorting by the last descriptor first leaves it to break the ties.
- (NSArray *)sortedArrayUsingDescriptors:(NSArray *)descriptors {
    NSArray *sorted = [self copy];
    for (NSSortDescriptor *descriptor in [descriptors reverseObjectEnumerator]) {
        sorted = [descriptor _sortedArray:sorted];
    }
    return sorted;
}

@end

@implementation NSMutableArray (NSSortDescriptorSorting)

- (void)sortUsingDescriptors:(NSArray *)descriptors {
    [self setArray:[self sortedArrayUsingDescriptors:descriptors]];
}

@end

@implementation NSSet (NSSortDescriptorSorting)

- (NSArray *)sortedArrayUsingDescriptors:(NSArray *)descriptors {
    return [self.allObjects sortedArrayUsingDescriptors:descriptors];
}

@end

@implementation NSOrderedSet (NSSortDescriptorSorting)

- (NSArray *)sortedArrayUsingDescriptors:(NSArray *)descriptors {
    return [self.array sortedArrayUsingDescriptors:descriptors];
}

@end

@implementation NSMutableOrderedSet (NSSortDescriptorSorting)

- (void)sortUsingDescriptors:(NSArray *)descriptors {
    [self _replaceRange:NSMakeRange(0, self.count) withArray:[self sortedArrayUsingDescriptors:descriptors]];
}

@end

// NSDictionary, in terms of -count, -objectForKey: and -keyEnumerator, and its concrete immutable class.

/// The first key, its value, the second key, and so on.
NSArray *_MOBJCKeysAndValues(NSDictionary *dictionary);

@implementation NSDictionary

+ (instancetype)dictionaryWithObject:(id)object forKey:(id<NSCopying>)key {
    id copyable = key;
    return [self dictionaryWithObjects:&object forKeys:&copyable count:1];
}

+ (instancetype)dictionaryWithObjects:(NSArray *)objects forKeys:(NSArray *)keys {
    return [[self alloc] initWithObjects:objects forKeys:keys];
}

+ (instancetype)dictionaryWithDictionary:(NSDictionary *)other {
    return [[self alloc] initWithDictionary:other];
}

- (instancetype)initWithDictionary:(NSDictionary *)other copyItems:(BOOL)copies {
    return [self initWithObjects:copies ? copiesOf(other.allValues) : other.allValues forKeys:other.allKeys];
}

+ (id)sharedKeySetForKeys:(NSArray *)keys {
    _MOBJCCheckArgument(self, _cmd, keys, @"keys");
    return [NSSet setWithArray:keys];
}

- (NSUInteger)count {
    _MOBJCMissingPrimitive(self, _cmd);
    return 0;
}

- (id)objectForKey:(id)key {
    _MOBJCMissingPrimitive(self, _cmd);
    return nil;
}

- (NSEnumerator *)keyEnumerator {
    _MOBJCMissingPrimitive(self, _cmd);
    return nil;
}

- (id)objectForKeyedSubscript:(id)key {
    return [self objectForKey:key];
}

- (NSArray *)objectsForKeys:(NSArray *)keys notFoundMarker:(id)marker {
    _MOBJCCheckArgument(self, _cmd, marker, @"marker");
    NSMutableArray *objects = [NSMutableArray array];
    for (id key in keys) [objects addObject:[self objectForKey:key] ?: marker];
    return [objects copy];
}

- (NSArray *)allKeysForObject:(id)object {
    NSMutableArray *keys = [NSMutableArray array];
    [self enumerateKeysAndObjectsUsingBlock:^(id key, id value, BOOL *stop) {
        if (value == object || [object isEqual:value]) [keys addObject:key];
    }];
    return [keys copy];
}

- (void)getObjects:(id __unsafe_unretained *)objects andKeys:(id __unsafe_unretained *)keys {
    [self getObjects:objects andKeys:keys count:self.count];
}

- (void)getObjects:(id __unsafe_unretained *)objects andKeys:(id __unsafe_unretained *)keys count:(NSUInteger)count {
    NSRange range = NSMakeRange(0, MIN(count, self.count));
    if (objects) [self.allValues getObjects:objects range:range];
    if (keys) [self.allKeys getObjects:keys range:range];
}

- (BOOL)isEqualToDictionary:(NSDictionary *)other {
    if (self == other) return YES;
    if (!other || other.count != self.count) return NO;
    for (id key in self) {
        id ours = [self objectForKey:key], theirs = [other objectForKey:key];
        if (ours != theirs && !(theirs && [ours isEqual:theirs])) return NO;
    }
    return YES;
}

- (BOOL)isEqual:(id)other {
    return [other isKindOfClass:[NSDictionary class]] && [self isEqualToDictionary:other];
}

- (NSUInteger)hash {
    return self.count;
}

- (NSUInteger)countByEnumeratingWithState:(NSFastEnumerationState *)state
                                  objects:(id __unsafe_unretained *)buffer
                                    count:(NSUInteger)room {
    return batchFromEnumerator(state, buffer, room, ^{ return [self keyEnumerator]; });
}

- (NSEnumerator *)objectEnumerator {
    return [self.allValues objectEnumerator];
}

- (void)enumerateKeysAndObjectsUsingBlock:(void (^)(id key, id object, BOOL *stop))block {
    [self enumerateKeysAndObjectsWithOptions:0 usingBlock:block];
}

// The block may change the dictionary, as it can on Apple's systems; it is shown the entries as they were.
- (void)enumerateKeysAndObjectsWithOptions:(NSEnumerationOptions)options
                                usingBlock:(void (^)(id key, id object, BOOL *stop))block {
    if (!block) _MOBJCCheckArgument(self, _cmd, block, @"block");
    NSArray *entries = _MOBJCKeysAndValues(self);
    BOOL stop = NO;
    for (NSUInteger index = 0, end = entries.count; index < end && !stop; index += 2) {
        block(entries[index], entries[index + 1], &stop);
    }
}

- (NSSet *)keysOfEntriesPassingTest:(BOOL (^)(id key, id object, BOOL *stop))test {
    return [self keysOfEntriesWithOptions:0 passingTest:test];
}

- (NSSet *)keysOfEntriesWithOptions:(NSEnumerationOptions)options
                        passingTest:(BOOL (^)(id key, id object, BOOL *stop))test {
    NSMutableSet *keys = [NSMutableSet set];
    [self enumerateKeysAndObjectsWithOptions:options usingBlock:^(id key, id object, BOOL *stop) {
        if (test(key, object, stop)) [keys addObject:key];
    }];
    return [keys copy];
}

- (NSArray *)keysSortedByValueUsingSelector:(SEL)selector {
    return sortedBySelector(self.allKeys, self.allValues, selector);
}

- (NSArray *)keysSortedByValueUsingComparator:(NSComparator)comparator {
    return sortedByComparator(self.allKeys, self.allValues, comparator);
}

- (NSArray *)keysSortedByValueWithOptions:(NSSortOptions)options usingComparator:(NSComparator)comparator {
    return [self keysSortedByValueUsingComparator:comparator];
}

- (NSString *)description {
    return [self descriptionWithLocale:nil indent:0];
}

- (NSString *)descriptionWithLocale:(id)locale {
    return [self descriptionWithLocale:locale indent:0];
}

- (NSString *)descriptionWithLocale:(id)locale indent:(NSUInteger)level {
    return describeLines(describeEntries(self, locale, level + 1), @"{", @"", @"}", level);
}

- (NSString *)descriptionInStringsFileFormat {
    return [[describeEntries(self, nil, 0) arrayByAddingObject:@""] componentsJoinedByString:@"\n"];
}

@end

/// Its primitives are natives.
@interface __NSDictionaryI : NSDictionary
@end

@implementation __NSDictionaryI

- (NSEnumerator *)keyEnumerator {
    return _MOBJCEnumeratorOf(self);
}

- (id)copyWithZone:(NSZone *)zone {
    return self;
}

@end

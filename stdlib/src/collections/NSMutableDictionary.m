// NSMutableDictionary, in terms of -setObject:forKey: and -removeObjectForKey:, and its concrete class.

@implementation NSMutableDictionary {
    unsigned long __mutations;
}

+ (instancetype)dictionaryWithCapacity:(NSUInteger)capacity {
    return [[self alloc] initWithCapacity:capacity];
}

+ (NSMutableDictionary *)dictionaryWithSharedKeySet:(id)keySet {
    _MOBJCCheckArgument(self, _cmd, keySet, @"keyset");
    return [self dictionary];
}

- (void)setObject:(id)object forKey:(id<NSCopying>)key {
    _MOBJCMissingPrimitive(self, _cmd);
}

- (void)removeObjectForKey:(id)key {
    _MOBJCMissingPrimitive(self, _cmd);
}

- (void)setObject:(id)object forKeyedSubscript:(id<NSCopying>)key {
    if (object) {
        [self setObject:object forKey:key];
    } else {
        [self removeObjectForKey:key];
    }
}

- (void)addEntriesFromDictionary:(NSDictionary *)other {
    [other enumerateKeysAndObjectsUsingBlock:^(id key, id object, BOOL *stop) { [self setObject:object forKey:key]; }];
}

- (void)setDictionary:(NSDictionary *)other {
    NSDictionary *entries = [other copy];
    [self removeAllObjects];
    [self addEntriesFromDictionary:entries];
}

- (void)removeObjectsForKeys:(NSArray *)keys {
    for (id key in keys) [self removeObjectForKey:key];
}

- (void)removeAllObjects {
    [self removeObjectsForKeys:self.allKeys];
}

@end

/// Its primitives are natives.
@interface __NSDictionaryM : NSMutableDictionary
@end

@implementation __NSDictionaryM

- (NSEnumerator *)keyEnumerator {
    return _MOBJCEnumeratorOf(self);
}

@end

/// Gets the initialiser when one of the objects is nil.
@interface __NSPlaceholderDictionary : NSMutableDictionary
@end

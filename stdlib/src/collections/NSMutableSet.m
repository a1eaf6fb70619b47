// NSMutableSet, in terms of -addObject: and -removeObject:, and its concrete class.

@implementation NSMutableSet {
    unsigned long __mutations;
}

+ (instancetype)setWithCapacity:(NSUInteger)capacity {
    return [[self alloc] initWithCapacity:capacity];
}

- (void)addObject:(id)object {
    _MOBJCMissingPrimitive(self, _cmd);
}

- (void)removeObject:(id)object {
    _MOBJCMissingPrimitive(self, _cmd);
}

- (void)addObjectsFromArray:(NSArray *)array {
    for (id object in array) [self addObject:object];
}

- (void)removeAllObjects {
    [self minusSet:self];
}

- (void)unionSet:(NSSet *)other {
    [self addObjectsFromArray:other.allObjects];
}

- (void)minusSet:(NSSet *)other {
    for (id object in other.allObjects) [self removeObject:object];
}

- (void)intersectSet:(NSSet *)other {
    for (id object in self.allObjects) {
        if (![other containsObject:object]) [self removeObject:object];
    }
}

- (void)setSet:(NSSet *)other {
    if (other == self) return;
    [self removeAllObjects];
    [self unionSet:other];
}

@end

/// Its primitives are natives.
@interface __NSSetM : NSMutableSet
@end

@implementation __NSSetM

- (NSEnumerator *)objectEnumerator {
    return _MOBJCEnumeratorOf(self);
}

@end

/// Gets the initialiser when one of the objects is nil.
@interface __NSPlaceholderSet : NSMutableSet
@end

// The collections that stand for an object's to-many key. Each passes its primitives on to a relationship.

/// Gives `Proxy` its relationship and its constructor. A changed copy of the key's value is a `Mutable`.
#define PROXY_FOR_KEY(Proxy, Mutable) \
    { _MOBJCRelationship *_relationship; } \
    + (id)collectionForKey:(NSString *)key ofObject:(id)owner { \
        Proxy *proxy = [self alloc]; \
        proxy->_relationship = [[_MOBJCRelationship alloc] initWithKey:key owner:owner mutableClass:[Mutable class]]; \
        return proxy; \
    }

@interface NSKeyValueArray : NSArray
@end

@implementation NSKeyValueArray
PROXY_FOR_KEY(NSKeyValueArray, NSMutableArray)

- (NSUInteger)count { return [_relationship count]; }
- (id)objectAtIndex:(NSUInteger)index { return [_relationship objectAtIndex:index]; }

@end

@interface NSKeyValueSet : NSSet
@end

@implementation NSKeyValueSet
PROXY_FOR_KEY(NSKeyValueSet, NSMutableSet)

- (NSUInteger)count { return [_relationship count]; }
- (id)member:(id)object { return [_relationship member:object]; }
- (NSEnumerator *)objectEnumerator { return [_relationship objectEnumerator]; }

@end

@interface NSKeyValueMutableArray : NSMutableArray
@end

@implementation NSKeyValueMutableArray
PROXY_FOR_KEY(NSKeyValueMutableArray, NSMutableArray)

- (NSUInteger)count { return [_relationship count]; }
- (id)objectAtIndex:(NSUInteger)index { return [_relationship objectAtIndex:index]; }
- (void)addObject:(id)object { [self insertObject:object atIndex:self.count]; }
- (void)removeLastObject { [self removeObjectAtIndex:self.count - 1]; }

- (void)insertObject:(id)object atIndex:(NSUInteger)index {
    [self insertObjects:@[ object ] atIndexes:[NSIndexSet indexSetWithIndex:index]];
}

- (void)removeObjectAtIndex:(NSUInteger)index {
    [self removeObjectsAtIndexes:[NSIndexSet indexSetWithIndex:index]];
}

- (void)replaceObjectAtIndex:(NSUInteger)index withObject:(id)object {
    [self replaceObjectsAtIndexes:[NSIndexSet indexSetWithIndex:index] withObjects:@[ object ]];
}

- (void)insertObjects:(NSArray *)objects atIndexes:(NSIndexSet *)indexes {
    [_relationship insertObjects:objects atIndexes:indexes];
}

- (void)removeObjectsAtIndexes:(NSIndexSet *)indexes {
    [_relationship removeObjectsAtIndexes:indexes];
}

- (void)replaceObjectsAtIndexes:(NSIndexSet *)indexes withObjects:(NSArray *)objects {
    [_relationship replaceObjectsAtIndexes:indexes withObjects:objects];
}

@end

@interface NSKeyValueMutableSet : NSMutableSet
@end

@implementation NSKeyValueMutableSet
PROXY_FOR_KEY(NSKeyValueMutableSet, NSMutableSet)

- (NSUInteger)count { return [_relationship count]; }
- (id)member:(id)object { return [_relationship member:object]; }
- (NSEnumerator *)objectEnumerator { return [_relationship objectEnumerator]; }
- (void)addObject:(id)object { [self unionSet:[NSSet setWithObject:object]]; }
- (void)addObjectsFromArray:(NSArray *)objects { [self unionSet:[NSSet setWithArray:objects]]; }
- (void)removeObject:(id)object { [self minusSet:[NSSet setWithObject:object]]; }
- (void)removeAllObjects { [self intersectSet:[NSSet set]]; }
- (void)unionSet:(NSSet *)other { [_relationship mutateSet:NSKeyValueUnionSetMutation withObjects:other]; }
- (void)minusSet:(NSSet *)other { [_relationship mutateSet:NSKeyValueMinusSetMutation withObjects:other]; }
- (void)intersectSet:(NSSet *)other { [_relationship mutateSet:NSKeyValueIntersectSetMutation withObjects:other]; }
- (void)setSet:(NSSet *)other { [_relationship mutateSet:NSKeyValueSetSetMutation withObjects:other]; }

@end

// NSOrderedSet has no primitives to override, so this one forwards what it does not do itself.
@interface NSKeyValueMutableOrderedSet : NSProxy
@end

@implementation NSKeyValueMutableOrderedSet
PROXY_FOR_KEY(NSKeyValueMutableOrderedSet, NSMutableOrderedSet)

- (NSOrderedSet *)members { return [_relationship collection] ?: [NSOrderedSet orderedSet]; }
- (NSString *)description { return [self members].description; }
- (BOOL)isKindOfClass:(Class)aClass { return [NSMutableOrderedSet isSubclassOfClass:aClass]; }
- (void)addObject:(id)object { [self insertObject:object atIndex:[_relationship count]]; }

- (void)insertObject:(id)object atIndex:(NSUInteger)index {
    if ([[self members] containsObject:object]) return;
    [_relationship insertObjects:@[ object ] atIndexes:[NSIndexSet indexSetWithIndex:index]];
}

- (void)removeObject:(id)object {
    NSUInteger index = [[self members] indexOfObject:object];
    if (index != NSNotFound) [self removeObjectAtIndex:index];
}

- (void)removeObjectAtIndex:(NSUInteger)index {
    [_relationship removeObjectsAtIndexes:[NSIndexSet indexSetWithIndex:index]];
}

- (void)replaceObjectAtIndex:(NSUInteger)index withObject:(id)object {
    [_relationship replaceObjectsAtIndexes:[NSIndexSet indexSetWithIndex:index] withObjects:@[ object ]];
}

- (id)forwardingTargetForSelector:(SEL)selector {
    return [NSOrderedSet instancesRespondToSelector:selector] ? [self members] : nil;
}

- (NSMethodSignature *)methodSignatureForSelector:(SEL)selector {
    return [NSMutableOrderedSet instanceMethodSignatureForSelector:selector];
}

- (void)forwardInvocation:(NSInvocation *)invocation {
    NSMutableOrderedSet *changed = [[self members] mutableCopy];
    [invocation invokeWithTarget:changed];
    if (![changed isEqual:[self members]]) [_relationship setCollection:changed];
}

@end

// An object's to-many key, as the collection proxies read and change it: through the owner's
// collection accessors if it has them, else by setting a changed copy, else in its ivar.

/// Sets the value as `-setValue:forKey:` would for an object that nobody observes.
void _MOBJCSetValueUnannounced(id object, id value, NSString *key);
/// Whether the key is written directly, having no setter.
BOOL _MOBJCIsKeptInIvar(id object, NSString *key);
/// What the key's ivar holds, or else its value.
id _MOBJCStoredValue(id object, NSString *key);

@interface _MOBJCRelationship : NSObject
- (instancetype)initWithKey:(NSString *)key owner:(id)owner mutableClass:(Class)mutableClass;
- (id)collection;
- (void)setCollection:(id)collection;
- (NSUInteger)count;
- (id)objectAtIndex:(NSUInteger)index;
- (id)member:(id)object;
- (NSEnumerator *)objectEnumerator;
- (void)insertObjects:(NSArray *)objects atIndexes:(NSIndexSet *)indexes;
- (void)removeObjectsAtIndexes:(NSIndexSet *)indexes;
- (void)replaceObjectsAtIndexes:(NSIndexSet *)indexes withObjects:(NSArray *)objects;
- (void)mutateSet:(NSKeyValueSetMutationKind)mutation withObjects:(NSSet *)objects;
@end

@implementation _MOBJCRelationship {
    id _owner;
    NSString *_key;
    Class _mutableClass;
}

- (instancetype)initWithKey:(NSString *)key owner:(id)owner mutableClass:(Class)mutableClass {
    _owner = owner;
    _key = [key copy];
    _mutableClass = mutableClass;
    return self;
}

/// The owner's accessor of this pattern, or NULL.
- (SEL)accessor:(NSString *)pattern {
    SEL selector = _MOBJCSelectorForKey(pattern, _key);
    return [_owner respondsToSelector:selector] ? selector : NULL;
}

/// The whole value, for what no accessor answers.
- (id)collection {
    return [_owner valueForKey:_key];
}

- (void)setCollection:(id)collection {
    [_owner setValue:collection forKey:_key];
}

- (NSUInteger)count {
    SEL count = [self accessor:@"countOf%"];
    return count ? ((NSUInteger (*)(id, SEL))objc_msgSend)(_owner, count) : [(NSArray *)[self collection] count];
}

- (id)objectAtIndex:(NSUInteger)index {
    SEL one = [self accessor:@"objectIn%AtIndex:"];
    if (one) return ((id (*)(id, SEL, NSUInteger))objc_msgSend)(_owner, one, index);
    SEL many = [self accessor:[_key stringByAppendingString:@"AtIndexes:"]];
    if (many) return [[_owner performSelector:many withObject:[NSIndexSet indexSetWithIndex:index]] firstObject];
    return [[self collection] objectAtIndex:index];
}

- (id)member:(id)object {
    SEL member = [self accessor:@"memberOf%:"];
    return member ? [_owner performSelector:member withObject:object] : [[self collection] member:object];
}

- (NSEnumerator *)objectEnumerator {
    SEL enumerator = [self accessor:@"enumeratorOf%"];
    return enumerator ? [_owner performSelector:enumerator] : [([self collection] ?: @[]) objectEnumerator];
}

/// Makes a change for which the owner has no accessor.
- (void)change:(void (^)(id collection))change {
    id held = _MOBJCStoredValue(_owner, _key);
    if (_MOBJCIsKeptInIvar(_owner, _key) && [held isKindOfClass:_mutableClass]) return change(held);
    id changed = [held mutableCopy] ?: [_mutableClass new];
    change(changed);
    _MOBJCSetValueUnannounced(_owner, changed, _key);
}

- (BOOL)announces {
    return [[_owner class] automaticallyNotifiesObserversForKey:_key];
}

- (void)change:(NSKeyValueChange)kind atIndexes:(NSIndexSet *)indexes with:(void (^)(id collection))change {
    BOOL announces = [self announces];
    if (announces) [_owner willChange:kind valuesAtIndexes:indexes forKey:_key];
    [self change:change];
    if (announces) [_owner didChange:kind valuesAtIndexes:indexes forKey:_key];
}

/// Of an accessor for one element and one for many, whether to use the first.
static BOOL prefersSingle(SEL one, SEL many, NSUInteger count) {
    return one && (count == 1 || !many);
}

- (void)insertObjects:(NSArray *)objects atIndexes:(NSIndexSet *)indexes {
    SEL one = [self accessor:@"insertObject:in%AtIndex:"], many = [self accessor:@"insert%:atIndexes:"];
    if (prefersSingle(one, many, indexes.count)) {
        NSEnumerator *each = objects.objectEnumerator;
        [indexes enumerateIndexesUsingBlock:^(NSUInteger index, BOOL *stop) {
            ((void (*)(id, SEL, id, NSUInteger))objc_msgSend)(self->_owner, one, each.nextObject, index);
        }];
    } else if (many) {
        [_owner performSelector:many withObject:objects withObject:indexes];
    } else {
        [self change:NSKeyValueChangeInsertion
            atIndexes:indexes
                 with:^(id all) {
                     [all insertObjects:objects atIndexes:indexes];
                 }];
    }
}

- (void)removeObjectsAtIndexes:(NSIndexSet *)indexes {
    SEL one = [self accessor:@"removeObjectFrom%AtIndex:"], many = [self accessor:@"remove%AtIndexes:"];
    if (prefersSingle(one, many, indexes.count)) {
        [indexes enumerateIndexesWithOptions:NSEnumerationReverse usingBlock:^(NSUInteger index, BOOL *stop) {
            ((void (*)(id, SEL, NSUInteger))objc_msgSend)(self->_owner, one, index);
        }];
    } else if (many) {
        [_owner performSelector:many withObject:indexes];
    } else {
        [self change:NSKeyValueChangeRemoval
            atIndexes:indexes
                 with:^(id all) {
                     [all removeObjectsAtIndexes:indexes];
                 }];
    }
}

- (void)replaceObjectsAtIndexes:(NSIndexSet *)indexes withObjects:(NSArray *)objects {
    SEL one = [self accessor:@"replaceObjectIn%AtIndex:withObject:"],
        many = [self accessor:@"replace%AtIndexes:with%:"];
    if (prefersSingle(one, many, indexes.count)) {
        NSEnumerator *each = objects.objectEnumerator;
        [indexes enumerateIndexesUsingBlock:^(NSUInteger index, BOOL *stop) {
            ((void (*)(id, SEL, NSUInteger, id))objc_msgSend)(self->_owner, one, index, each.nextObject);
        }];
    } else if (many) {
        [_owner performSelector:many withObject:indexes withObject:objects];
    } else if ([self accessor:@"insertObject:in%AtIndex:"] || [self accessor:@"insert%:atIndexes:"]) {
        [self removeObjectsAtIndexes:indexes];
        [self insertObjects:objects atIndexes:indexes];
    } else {
        [self change:NSKeyValueChangeReplacement
            atIndexes:indexes
                 with:^(id all) {
                     [all replaceObjectsAtIndexes:indexes withObjects:objects];
                 }];
    }
}

/// Adds or removes `objects` through the owner's accessors, if it has either.
- (BOOL)pass:(NSSet *)objects toSingle:(NSString *)single orMany:(NSString *)plural {
    SEL one = [self accessor:single], many = [self accessor:plural];
    if (prefersSingle(one, many, objects.count)) {
        for (id object in objects) [_owner performSelector:one withObject:object];
    } else if (many) {
        [_owner performSelector:many withObject:objects];
    }
    return one || many;
}

- (BOOL)mutateSetByAccessors:(NSKeyValueSetMutationKind)mutation withObjects:(NSSet *)objects {
    if (mutation == NSKeyValueUnionSetMutation) return [self pass:objects toSingle:@"add%Object:" orMany:@"add%:"];
    if (mutation == NSKeyValueMinusSetMutation) {
        return [self pass:objects toSingle:@"remove%Object:" orMany:@"remove%:"];
    }
    SEL intersect = [self accessor:@"intersect%:"];
    if (mutation == NSKeyValueIntersectSetMutation && intersect) {
        [_owner performSelector:intersect withObject:objects];
        return YES;
    }
    NSSet *members = [NSSet setWithArray:[self objectEnumerator].allObjects];
    if (![self mutateSetByAccessors:NSKeyValueMinusSetMutation
                        withObjects:_MOBJCLeavingMembers(members, mutation, objects)]) {
        return NO;
    }
    if (mutation == NSKeyValueSetSetMutation) [self mutateSet:NSKeyValueUnionSetMutation withObjects:objects];
    return YES;
}

- (void)mutateSet:(NSKeyValueSetMutationKind)mutation withObjects:(NSSet *)objects {
    if ([self mutateSetByAccessors:mutation withObjects:objects]) return;
    BOOL announces = [self announces];
    if (announces) [_owner willChangeValueForKey:_key withSetMutation:mutation usingObjects:objects];
    [self change:^(NSMutableSet *members) {
        switch (mutation) {
            case NSKeyValueUnionSetMutation: [members unionSet:objects]; break;
            case NSKeyValueMinusSetMutation: [members minusSet:objects]; break;
            case NSKeyValueIntersectSetMutation: [members intersectSet:objects]; break;
            case NSKeyValueSetSetMutation: [members setSet:objects]; break;
        }
    }];
    if (announces) [_owner didChangeValueForKey:_key withSetMutation:mutation usingObjects:objects];
}

@end

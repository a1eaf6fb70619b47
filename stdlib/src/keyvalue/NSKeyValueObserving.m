// The questions that key-value observing asks a class, and observing the elements of an array.

NSKeyValueChangeKey const NSKeyValueChangeKindKey = @"kind";
NSKeyValueChangeKey const NSKeyValueChangeNewKey = @"new";
NSKeyValueChangeKey const NSKeyValueChangeOldKey = @"old";
NSKeyValueChangeKey const NSKeyValueChangeIndexesKey = @"indexes";
NSKeyValueChangeKey const NSKeyValueChangeNotificationIsPriorKey = @"notificationIsPrior";

/// Each observed key path of `object` followed by its observer, oldest first.
NSArray *_MOBJCPathsAndObservers(id object);

/// The members that `mutation` takes out of `members`; nil for one that only adds.
NSSet *_MOBJCLeavingMembers(NSSet *members, NSKeyValueSetMutationKind mutation, NSSet *objects) {
    if (mutation == NSKeyValueUnionSetMutation) return nil;
    NSMutableSet *leaving = [NSMutableSet set];
    if (mutation == NSKeyValueMinusSetMutation) {
        for (id object in objects) if ([members containsObject:object]) [leaving addObject:object];
    } else {
        for (id member in members) if (![objects containsObject:member]) [leaving addObject:member];
    }
    return leaving;
}

/// The objects that `mutation` adds to `members`; nil for one that only takes away.
NSSet *_MOBJCArrivingMembers(NSSet *members, NSKeyValueSetMutationKind mutation, NSSet *objects) {
    if (mutation == NSKeyValueMinusSetMutation || mutation == NSKeyValueIntersectSetMutation) return nil;
    return _MOBJCLeavingMembers(objects, NSKeyValueIntersectSetMutation, members);
}

// Programs read `observationInfo` by key-value coding to see who observes, so these have Apple's ivar names.

@interface NSKeyValueProperty : NSObject
@property (copy) NSString *keyPath;
@end

@implementation NSKeyValueProperty
@end

@interface NSKeyValueObservance : NSObject
@property (weak) id observer;
@property NSKeyValueProperty *property;
@end

@implementation NSKeyValueObservance

- (NSString *)description {
    return [NSString stringWithFormat:@"<NSKeyValueObservance %p: Observer: %p, Key path: %@>", self, self.observer,
                                      _property.keyPath];
}

@end

@interface NSKeyValueObservationInfo : NSObject
@property NSMutableArray<NSKeyValueObservance *> *observances;
@end

@implementation NSKeyValueObservationInfo

- (NSString *)description {
    return [NSString stringWithFormat:@"<NSKeyValueObservationInfo %p> (\n%@\n)", self,
                                      [_observances componentsJoinedByString:@"\n"]];
}

@end

@implementation NSObject (NSKeyValueObserving)

- (void)observeValueForKeyPath:(NSString *)keyPath
                      ofObject:(id)object
                        change:(NSDictionary<NSKeyValueChangeKey, id> *)change
                       context:(void *)context {
    [NSException
         raise:NSInternalInconsistencyException
        format:@"%@: An -observeValueForKeyPath:ofObject:change:context: message was received but not handled.\n"
               @"Key path: %@\nObserved object: %@\nChange: %@\nContext: %p",
               self, keyPath, object, change, context];
}

+ (NSSet<NSString *> *)keyPathsForValuesAffectingValueForKey:(NSString *)key {
    SEL specific = _MOBJCSelectorForKey(@"keyPathsForValuesAffecting%", key);
    return [self respondsToSelector:specific] ? [self performSelector:specific] : [NSSet set];
}

+ (BOOL)automaticallyNotifiesObserversForKey:(NSString *)key {
    SEL specific = _MOBJCSelectorForKey(@"automaticallyNotifiesObserversOf%", key);
    return ![self respondsToSelector:specific] || ((BOOL (*)(id, SEL))objc_msgSend)(self, specific);
}

- (void *)observationInfo {
    NSArray *pairs = _MOBJCPathsAndObservers(self);
    if (pairs.count == 0) return NULL;
    __autoreleasing NSKeyValueObservationInfo *info = [NSKeyValueObservationInfo new];
    info.observances = [NSMutableArray array];
    for (NSUInteger index = 0; index < pairs.count; index += 2) {
        NSKeyValueObservance *observance = [NSKeyValueObservance new];
        observance.property = [NSKeyValueProperty new];
        observance.property.keyPath = pairs[index];
        observance.observer = pairs[index + 1];
        [info.observances addObject:observance];
    }
    return (__bridge void *)info;
}

@end

@implementation NSArray (NSKeyValueObserving)

- (void)addObserver:(NSObject *)observer
    toObjectsAtIndexes:(NSIndexSet *)indexes
            forKeyPath:(NSString *)keyPath
               options:(NSKeyValueObservingOptions)options
               context:(void *)context {
    for (id element in [self objectsAtIndexes:indexes]) {
        [element addObserver:observer forKeyPath:keyPath options:options context:context];
    }
}

- (void)removeObserver:(NSObject *)observer
    fromObjectsAtIndexes:(NSIndexSet *)indexes
              forKeyPath:(NSString *)keyPath
                 context:(void *)context {
    for (id element in [self objectsAtIndexes:indexes]) {
        [element removeObserver:observer forKeyPath:keyPath context:context];
    }
}

- (void)removeObserver:(NSObject *)observer fromObjectsAtIndexes:(NSIndexSet *)indexes forKeyPath:(NSString *)keyPath {
    for (id element in [self objectsAtIndexes:indexes]) [element removeObserver:observer forKeyPath:keyPath];
}

@end

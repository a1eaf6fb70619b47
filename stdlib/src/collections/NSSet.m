// NSSet, in terms of -count, -member: and -objectEnumerator, and its concrete immutable class.

// These two serve every collection that has -containsObject:.

static BOOL containsAny(id container, id<NSFastEnumeration> objects) {
    for (id object in objects) {
        if ([container containsObject:object]) return YES;
    }
    return NO;
}

static BOOL containsAll(id container, id<NSFastEnumeration> objects) {
    for (id object in objects) {
        if (![container containsObject:object]) return NO;
    }
    return YES;
}

@implementation NSSet

+ (instancetype)setWithObject:(id)object {
    return [self setWithObjects:&object count:1];
}

+ (instancetype)setWithObjects:(const id *)objects count:(NSUInteger)count {
    return [[self alloc] initWithObjects:objects count:count];
}

+ (instancetype)setWithArray:(NSArray *)array {
    return [[self alloc] initWithArray:array];
}

+ (instancetype)setWithSet:(NSSet *)set {
    return [[self alloc] initWithSet:set];
}

- (instancetype)initWithSet:(NSSet *)set {
    return [self initWithArray:set.allObjects];
}

- (instancetype)initWithSet:(NSSet *)set copyItems:(BOOL)copies {
    return [self initWithArray:copies ? copiesOf(set) : set.allObjects];
}

- (NSUInteger)count {
    _MOBJCMissingPrimitive(self, _cmd);
    return 0;
}

- (id)member:(id)object {
    _MOBJCMissingPrimitive(self, _cmd);
    return nil;
}

- (NSEnumerator *)objectEnumerator {
    _MOBJCMissingPrimitive(self, _cmd);
    return nil;
}

- (id)anyObject {
    return [[self objectEnumerator] nextObject];
}

- (BOOL)containsObject:(id)object {
    return [self member:object] != nil;
}

- (BOOL)intersectsSet:(NSSet *)other {
    return self.count < other.count ? containsAny(other, self) : containsAny(self, other);
}

- (BOOL)isSubsetOfSet:(NSSet *)other {
    return containsAll(other, self);
}

- (BOOL)isEqualToSet:(NSSet *)other {
    return self == other || (other && other.count == self.count && [self isSubsetOfSet:other]);
}

- (BOOL)isEqual:(id)other {
    return [other isKindOfClass:[NSSet class]] && [self isEqualToSet:other];
}

- (NSUInteger)hash {
    return self.count;
}

- (NSSet *)setByAddingObject:(id)object {
    _MOBJCCheckArgument(self, _cmd, object, @"object");
    return [self setByAddingObjectsFromArray:@[ object ]];
}

- (NSSet *)setByAddingObjectsFromSet:(NSSet *)other {
    return [self setByAddingObjectsFromArray:other.allObjects];
}

- (NSSet *)setByAddingObjectsFromArray:(NSArray *)other {
    return [NSSet setWithArray:[self.allObjects arrayByAddingObjectsFromArray:other]];
}

- (NSUInteger)countByEnumeratingWithState:(NSFastEnumerationState *)state
                                  objects:(id __unsafe_unretained *)buffer
                                    count:(NSUInteger)room {
    return batchFromEnumerator(state, buffer, room, ^{ return [self objectEnumerator]; });
}

- (void)makeObjectsPerformSelector:(SEL)selector {
    [self.allObjects makeObjectsPerformSelector:selector];
}

- (void)makeObjectsPerformSelector:(SEL)selector withObject:(id)argument {
    [self.allObjects makeObjectsPerformSelector:selector withObject:argument];
}

- (void)enumerateObjectsUsingBlock:(void (^)(id object, BOOL *stop))block {
    [self enumerateObjectsWithOptions:0 usingBlock:block];
}

- (void)enumerateObjectsWithOptions:(NSEnumerationOptions)options usingBlock:(void (^)(id object, BOOL *stop))block {
    _MOBJCCheckArgument(self, _cmd, block, @"block");
    BOOL stop = NO;
    for (id object in self.allObjects) {
        block(object, &stop);
        if (stop) break;
    }
}

- (NSSet *)objectsPassingTest:(BOOL (^)(id object, BOOL *stop))test {
    return [self objectsWithOptions:0 passingTest:test];
}

- (NSSet *)objectsWithOptions:(NSEnumerationOptions)options passingTest:(BOOL (^)(id object, BOOL *stop))test {
    NSMutableArray *passed = [NSMutableArray array];
    [self enumerateObjectsWithOptions:options usingBlock:^(id object, BOOL *stop) {
        if (test(object, stop)) [passed addObject:object];
    }];
    return [NSSet setWithArray:passed];
}

- (NSString *)description {
    return [self descriptionWithLocale:nil indent:0];
}

- (NSString *)descriptionWithLocale:(id)locale {
    return [self descriptionWithLocale:locale indent:0];
}

- (NSString *)descriptionWithLocale:(id)locale indent:(NSUInteger)level {
    return describeSet(self, locale, level);
}

@end

/// Its primitives are natives.
@interface __NSSetI : NSSet
@end

@implementation __NSSetI

- (NSEnumerator *)objectEnumerator {
    return _MOBJCEnumeratorOf(self);
}

- (id)copyWithZone:(NSZone *)zone {
    return self;
}

@end

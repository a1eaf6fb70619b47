// NSArray, in terms of its primitives -count and -objectAtIndex:, and its concrete immutable class.

static NSArray *copiesOf(id<NSFastEnumeration> objects) {
    NSMutableArray *copies = [NSMutableArray array];
    for (id object in objects) [copies addObject:[object copyWithZone:NULL]];
    return copies;
}

@implementation NSArray

+ (instancetype)arrayWithObject:(id)object {
    return [self arrayWithObjects:&object count:1];
}

+ (instancetype)arrayWithArray:(NSArray *)array {
    return [[self alloc] initWithArray:array];
}

- (instancetype)initWithArray:(NSArray *)array copyItems:(BOOL)copies {
    return [self initWithArray:copies ? copiesOf(array) : array];
}

- (NSUInteger)count {
    _MOBJCMissingPrimitive(self, _cmd);
    return 0;
}

- (id)objectAtIndex:(NSUInteger)index {
    _MOBJCMissingPrimitive(self, _cmd);
    return nil;
}

- (id)objectAtIndexedSubscript:(NSUInteger)index {
    return [self objectAtIndex:index];
}

- (NSArray *)objectsAtIndexes:(NSIndexSet *)indexes {
    checkIndexes(self, _cmd, indexes, self.count);
    NSMutableArray *objects = [NSMutableArray array];
    [indexes enumerateIndexesUsingBlock:^(NSUInteger index, BOOL *stop) { [objects addObject:self[index]]; }];
    return [objects copy];
}

- (void)getObjects:(id __unsafe_unretained *)objects {
    [self getObjects:objects range:NSMakeRange(0, self.count)];
}

- (NSArray *)arrayByAddingObject:(id)object {
    _MOBJCCheckArgument(self, _cmd, object, @"object");
    return [self arrayByAddingObjectsFromArray:@[ object ]];
}

- (BOOL)isEqualToArray:(NSArray *)other {
    if (self == other) return YES;
    NSUInteger count = self.count;
    if (!other || other.count != count) return NO;
    for (NSUInteger index = 0; index < count; index++) {
        id ours = [self objectAtIndex:index], theirs = [other objectAtIndex:index];
        if (ours != theirs && ![ours isEqual:theirs]) return NO;
    }
    return YES;
}

- (BOOL)isEqual:(id)other {
    return [other isKindOfClass:[NSArray class]] && [self isEqualToArray:other];
}

- (NSUInteger)hash {
    return self.count;
}

- (BOOL)containsObject:(id)object {
    return [self indexOfObject:object inRange:(NSRange){0, self.count}] != NSNotFound;
}

- (NSUInteger)indexOfObject:(id)object {
    return [self indexOfObject:object inRange:(NSRange){0, self.count}];
}

- (NSUInteger)indexOfObjectIdenticalTo:(id)object {
    return [self indexOfObjectIdenticalTo:object inRange:(NSRange){0, self.count}];
}

- (id)firstObjectCommonWithArray:(NSArray *)other {
    NSSet *theirs = [NSSet setWithArray:other];
    for (id object in self) {
        if ([theirs containsObject:object]) return object;
    }
    return nil;
}

- (void)makeObjectsPerformSelector:(SEL)selector {
    for (id object in [self copy]) ((void (*)(id, SEL))objc_msgSend)(object, selector);
}

- (void)makeObjectsPerformSelector:(SEL)selector withObject:(id)argument {
    for (id object in [self copy]) ((void (*)(id, SEL, id))objc_msgSend)(object, selector, argument);
}

- (NSString *)description {
    return [self descriptionWithLocale:nil indent:0];
}

- (NSString *)debugDescription {
    return [NSString stringWithFormat:@"<%@ %p>%@\n", [self class], self, self.description];
}

- (NSString *)descriptionWithLocale:(id)locale {
    return [self descriptionWithLocale:locale indent:0];
}

- (NSString *)descriptionWithLocale:(id)locale indent:(NSUInteger)level {
    return describeArray(self, locale, level);
}

@end

/// Its primitives are natives.
@interface __NSArrayI : NSArray
@end

@implementation __NSArrayI

- (id)copyWithZone:(NSZone *)zone {
    return self;
}

@end

// NSHashTable: a map table without values. Finding, adding and removing are natives.

@implementation NSHashTable {
    unsigned long __mutations;
}

+ (NSHashTable *)weakObjectsHashTable {
    return [self hashTableWithOptions:NSHashTableWeakMemory];
}

+ (id)hashTableWithWeakObjects { return [self weakObjectsHashTable]; }

+ (NSHashTable *)hashTableWithOptions:(NSPointerFunctionsOptions)options {
    return [[self alloc] initWithOptions:options capacity:0];
}

- (instancetype)init {
    return [self initWithOptions:NSHashTableStrongMemory capacity:0];
}

- (instancetype)initWithOptions:(NSPointerFunctionsOptions)options capacity:(NSUInteger)capacity {
    _MOBJCTableSetUp(self, options, NSPointerFunctionsOpaqueMemory);
    return self;
}

- (instancetype)initWithPointerFunctions:(NSPointerFunctions *)functions capacity:(NSUInteger)capacity {
    if ([functions _isCustom]) return [[_MOBJCCustomHashTable alloc] initWithFunctions:functions];
    return [self initWithOptions:[functions _options] capacity:capacity];
}

- (BOOL)containsObject:(id)object {
    return NSHashGet(self, (__bridge void *)object) != NULL;
}

- (NSSet *)setRepresentation {
    return [NSSet setWithArray:self.allObjects];
}

- (NSEnumerator *)objectEnumerator {
    return _MOBJCEnumeratorOf(self);
}

- (BOOL)intersectsHashTable:(NSHashTable *)other {
    return containsAny(other, self);
}

- (BOOL)isSubsetOfHashTable:(NSHashTable *)other {
    return containsAll(other, self);
}

- (BOOL)isEqualToHashTable:(NSHashTable *)other {
    return other && other.count == self.count && [self isSubsetOfHashTable:other];
}

- (BOOL)isEqual:(id)other {
    return [other isKindOfClass:[NSHashTable class]] && [self isEqualToHashTable:other];
}

- (NSUInteger)hash {
    return self.count;
}

- (void)unionHashTable:(NSHashTable *)other {
    for (id object in other.allObjects) [self addObject:object];
}

- (void)minusHashTable:(NSHashTable *)other {
    for (id object in other.allObjects) [self removeObject:object];
}

- (void)intersectHashTable:(NSHashTable *)other {
    NSHashTable *unshared = [self copy];
    [unshared minusHashTable:other];
    [self minusHashTable:unshared];
}

- (id)copyWithZone:(NSZone *)zone {
    NSHashTable *copy = [[self class] alloc];
    _MOBJCTableCopy(copy, self);
    return copy;
}

- (id)mutableCopyWithZone:(NSZone *)zone {
    return [self copyWithZone:zone];
}

- (NSString *)description {
    NSMutableString *text = [NSMutableString stringWithString:@"NSHashTable {\n"];
    NSUInteger position = 0;
    for (id object in self) [text appendFormat:@"[%lu] %@\n", position++, object];
    return [text stringByAppendingString:@"}\n"];
}

@end

NSUInteger NSCountHashTable(NSHashTable *table) {
    return table.count;
}

void NSResetHashTable(NSHashTable *table) {
    [table removeAllObjects];
}

NSArray *NSAllHashTableObjects(NSHashTable *table) {
    return table.allObjects;
}

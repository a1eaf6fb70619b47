// NSMapTable. Finding, adding and removing are natives.

void _MOBJCTableSetUp(id table, NSPointerFunctionsOptions keyOptions, NSPointerFunctionsOptions valueOptions);
void _MOBJCTableCopy(id table, id source);
/// The table's own key that equals `key`, or nil.
id _MOBJCTableKey(id table, id key);

@implementation NSMapTable {
    unsigned long __mutations;
}

+ (NSMapTable *)strongToStrongObjectsMapTable {
    return [self mapTableWithKeyOptions:NSMapTableStrongMemory valueOptions:NSMapTableStrongMemory];
}

+ (NSMapTable *)strongToWeakObjectsMapTable {
    return [self mapTableWithKeyOptions:NSMapTableStrongMemory valueOptions:NSMapTableWeakMemory];
}

+ (NSMapTable *)weakToStrongObjectsMapTable {
    return [self mapTableWithKeyOptions:NSMapTableWeakMemory valueOptions:NSMapTableStrongMemory];
}

+ (NSMapTable *)weakToWeakObjectsMapTable {
    return [self mapTableWithKeyOptions:NSMapTableWeakMemory valueOptions:NSMapTableWeakMemory];
}

+ (id)mapTableWithStrongToStrongObjects { return [self strongToStrongObjectsMapTable]; }
+ (id)mapTableWithStrongToWeakObjects { return [self strongToWeakObjectsMapTable]; }
+ (id)mapTableWithWeakToStrongObjects { return [self weakToStrongObjectsMapTable]; }
+ (id)mapTableWithWeakToWeakObjects { return [self weakToWeakObjectsMapTable]; }

+ (NSMapTable *)mapTableWithKeyOptions:(NSPointerFunctionsOptions)keyOptions
                          valueOptions:(NSPointerFunctionsOptions)valueOptions {
    return [[self alloc] initWithKeyOptions:keyOptions valueOptions:valueOptions capacity:0];
}

- (instancetype)init {
    return [self initWithKeyOptions:NSMapTableStrongMemory valueOptions:NSMapTableStrongMemory capacity:0];
}

- (instancetype)initWithKeyOptions:(NSPointerFunctionsOptions)keyOptions
                      valueOptions:(NSPointerFunctionsOptions)valueOptions
                          capacity:(NSUInteger)capacity {
    _MOBJCTableSetUp(self, keyOptions, valueOptions);
    return self;
}

- (instancetype)initWithKeyPointerFunctions:(NSPointerFunctions *)keyFunctions
                      valuePointerFunctions:(NSPointerFunctions *)valueFunctions
                                   capacity:(NSUInteger)capacity {
    if ([keyFunctions _isCustom]) {
        return [[_MOBJCCustomMapTable alloc] initWithFunctions:keyFunctions valueOptions:[valueFunctions _options]];
    }
    return [self initWithKeyOptions:[keyFunctions _options] valueOptions:[valueFunctions _options] capacity:capacity];
}

- (NSEnumerator *)keyEnumerator {
    return _MOBJCEnumeratorOf(self);
}

- (NSEnumerator *)objectEnumerator {
    return [NSAllMapTableValues(self) objectEnumerator];
}

- (NSDictionary *)dictionaryRepresentation {
    return [NSMutableDictionary dictionaryWithObjects:self.objectEnumerator.allObjects
                                              forKeys:NSAllMapTableKeys(self)];
}

- (id)copyWithZone:(NSZone *)zone {
    NSMapTable *copy = [[self class] alloc];
    _MOBJCTableCopy(copy, self);
    return copy;
}

- (id)mutableCopyWithZone:(NSZone *)zone {
    return [self copyWithZone:zone];
}

- (BOOL)isEqual:(id)other {
    if (![other isKindOfClass:[NSMapTable class]] || NSCountMapTable(other) != self.count) return NO;
    for (id key in self) {
        if (![[self objectForKey:key] isEqual:[(NSMapTable *)other objectForKey:key]]) return NO;
    }
    return YES;
}

- (NSUInteger)hash {
    return self.count;
}

- (NSString *)description {
    NSMutableString *text = [NSMutableString stringWithString:@"NSMapTable {\n"];
    NSUInteger position = 0;
    for (id key in self) [text appendFormat:@"[%lu] %@ -> %@\n", position++, key, [self objectForKey:key]];
    return [text stringByAppendingString:@"}\n"];
}

@end

NSUInteger NSCountMapTable(NSMapTable *table) {
    return table.count;
}

void NSResetMapTable(NSMapTable *table) {
    [table removeAllObjects];
}

NSArray *NSAllMapTableKeys(NSMapTable *table) {
    return _MOBJCCollect(table);
}

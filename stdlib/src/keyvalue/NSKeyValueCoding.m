// The parts of key-value coding that are built on `-valueForKey:` and `-setValue:forKey:`.

NSExceptionName const NSUndefinedKeyException = @"NSUnknownKeyException";

/// The selector that `pattern` gives when each `%` is replaced by the capitalised key.
SEL _MOBJCSelectorForKey(NSString *pattern, NSString *key);

/// The object that has the last key of `*path`, which is left as that key.
static id ownerOfLastKey(id root, NSString *__strong *path) {
    NSRange dot = [*path rangeOfString:@"." options:NSBackwardsSearch];
    if (dot.length == 0) return root;
    id owner = [root valueForKeyPath:[*path substringToIndex:dot.location]];
    *path = [*path substringFromIndex:NSMaxRange(dot)];
    return owner;
}

static void raiseUndefinedKey(id object, SEL method, NSString *key) {
    NSString *reason =
        [NSString stringWithFormat:@"[<%@ %p> %s]: this class is not key value coding-compliant for the key %@.",
                                   [object class], object, sel_getName(method), key];
    NSDictionary *details =
        @{@"NSTargetObjectUserInfoKey" : object, @"NSUnknownUserInfoKey" : (id)key ?: [NSNull null]};
    [[NSException exceptionWithName:NSUndefinedKeyException reason:reason userInfo:details] raise];
}

@implementation NSObject (NSKeyValueCoding)

+ (BOOL)accessInstanceVariablesDirectly {
    return YES;
}

- (id)valueForUndefinedKey:(NSString *)key {
    raiseUndefinedKey(self, @selector(valueForUndefinedKey:), key);
    return nil;
}

- (void)setValue:(id)value forUndefinedKey:(NSString *)key {
    raiseUndefinedKey(self, @selector(setValue:forUndefinedKey:), key);
}

- (void)setNilValueForKey:(NSString *)key {
    [NSException
         raise:NSInvalidArgumentException
        format:@"[<%@ %p> setNilValueForKey]: could not set nil as the value for the key %@.", [self class], self, key];
}

- (BOOL)validateValue:(inout id *)value forKey:(NSString *)key error:(out NSError **)error {
    SEL validator = _MOBJCSelectorForKey(@"validate%:error:", key);
    if (![self respondsToSelector:validator]) return YES;
    return ((BOOL (*)(id, SEL, void *, void *))objc_msgSend)(self, validator, (void *)value, (void *)error);
}

- (BOOL)validateValue:(inout id *)value forKeyPath:(NSString *)keyPath error:(out NSError **)error {
    id owner = ownerOfLastKey(self, &keyPath);
    return [owner validateValue:value forKey:keyPath error:error];
}

- (NSMutableArray *)mutableArrayValueForKey:(NSString *)key {
    return [NSKeyValueMutableArray collectionForKey:key ofObject:self];
}

- (NSMutableOrderedSet *)mutableOrderedSetValueForKey:(NSString *)key {
    return [NSKeyValueMutableOrderedSet collectionForKey:key ofObject:self];
}

- (NSMutableSet *)mutableSetValueForKey:(NSString *)key {
    return [NSKeyValueMutableSet collectionForKey:key ofObject:self];
}

- (NSMutableArray *)mutableArrayValueForKeyPath:(NSString *)keyPath {
    id owner = ownerOfLastKey(self, &keyPath);
    return [owner mutableArrayValueForKey:keyPath];
}

- (NSMutableOrderedSet *)mutableOrderedSetValueForKeyPath:(NSString *)keyPath {
    id owner = ownerOfLastKey(self, &keyPath);
    return [owner mutableOrderedSetValueForKey:keyPath];
}

- (NSMutableSet *)mutableSetValueForKeyPath:(NSString *)keyPath {
    id owner = ownerOfLastKey(self, &keyPath);
    return [owner mutableSetValueForKey:keyPath];
}

- (NSDictionary<NSString *, id> *)dictionaryWithValuesForKeys:(NSArray<NSString *> *)keys {
    NSMutableDictionary *values = [NSMutableDictionary dictionary];
    for (NSString *key in keys) values[key] = [self valueForKey:key] ?: [NSNull null];
    return [values copy];
}

- (void)setValuesForKeysWithDictionary:(NSDictionary<NSString *, id> *)values {
    for (NSString *key in values) {
        id value = values[key];
        [self setValue:value == [NSNull null] ? nil : value forKey:key];
    }
}

@end

@implementation NSNull (NSKeyValueCoding)

- (id)valueForKey:(NSString *)key {
    return self;
}

@end

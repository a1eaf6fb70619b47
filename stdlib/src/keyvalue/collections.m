// Key-value coding of collections: keys that go to each element, and the operators that begin with `@`.

NSKeyValueOperator const NSAverageKeyValueOperator = @"avg";
NSKeyValueOperator const NSCountKeyValueOperator = @"count";
NSKeyValueOperator const NSDistinctUnionOfArraysKeyValueOperator = @"distinctUnionOfArrays";
NSKeyValueOperator const NSDistinctUnionOfObjectsKeyValueOperator = @"distinctUnionOfObjects";
NSKeyValueOperator const NSDistinctUnionOfSetsKeyValueOperator = @"distinctUnionOfSets";
NSKeyValueOperator const NSMaximumKeyValueOperator = @"max";
NSKeyValueOperator const NSMinimumKeyValueOperator = @"min";
NSKeyValueOperator const NSSumKeyValueOperator = @"sum";
NSKeyValueOperator const NSUnionOfArraysKeyValueOperator = @"unionOfArrays";
NSKeyValueOperator const NSUnionOfObjectsKeyValueOperator = @"unionOfObjects";
NSKeyValueOperator const NSUnionOfSetsKeyValueOperator = @"unionOfSets";

/// The elements' values at `path`, without the nil ones.
static NSArray *valuesAtPath(id<NSFastEnumeration> collection, NSString *path) {
    NSMutableArray *values = [NSMutableArray array];
    for (id element in collection) {
        id value = [element valueForKeyPath:path];
        if (value) [values addObject:value];
    }
    return values;
}

static NSDecimalNumber *decimalOf(id value) {
    if ([value isKindOfClass:[NSString class]]) return [NSDecimalNumber decimalNumberWithString:value];
    return [NSDecimalNumber decimalNumberWithDecimal:[value decimalValue]];
}

static NSDecimalNumber *decimalSum(NSArray *values) {
    // Decimal arithmetic is slow, so integers are added apart for as long as their total fits.
    NSDecimalNumber *others = [NSDecimalNumber zero];
    long long integers = 0, total;
    for (id value in values) {
        BOOL isInteger = [value isKindOfClass:[NSNumber class]] && strchr("csiq", *[(NSNumber *)value objCType]);
        if (isInteger && !__builtin_add_overflow(integers, [value longLongValue], &total)) {
            integers = total;
        } else {
            others = [others decimalNumberByAdding:decimalOf(value)];
        }
    }
    return [others decimalNumberByAdding:decimalOf(@(integers))];
}

static id extremeValue(NSArray *values, NSComparisonResult beaten) {
    id best = nil;
    for (id value in values) {
        if (!best || [(NSNumber *)best compare:value] == beaten) best = value;
    }
    return best;
}

static NSArray *flattenedCollections(NSArray *collections) {
    NSMutableArray *all = [NSMutableArray array];
    for (id collection in collections) [all addObjectsFromArray:_MOBJCCollect(collection)];
    return all;
}

/// The result of a key path that is an operator and the path after it. Programs add operators as `_nameForKeyPath:`.
static id applyOperator(id collection, NSString *keyPath) {
    NSUInteger dot = [keyPath rangeOfString:@"."].location;
    if (dot == NSNotFound) return [collection valueForKey:keyPath];
    NSString *name = [keyPath substringWithRange:NSMakeRange(1, dot - 1)], *path = [keyPath substringFromIndex:dot + 1];
    SEL custom = NSSelectorFromString([NSString stringWithFormat:@"_%@ForKeyPath:", name]);
    if ([collection respondsToSelector:custom]) return [collection performSelector:custom withObject:path];
    if ([name isEqual:NSCountKeyValueOperator]) return @([(NSArray *)collection count]);

    NSArray *values = valuesAtPath(collection, path);
    if ([name isEqual:NSSumKeyValueOperator]) return decimalSum(values);
    if ([name isEqual:NSMaximumKeyValueOperator]) return extremeValue(values, NSOrderedAscending);
    if ([name isEqual:NSMinimumKeyValueOperator]) return extremeValue(values, NSOrderedDescending);
    if ([name isEqual:NSAverageKeyValueOperator]) {
        NSUInteger count = [(NSArray *)collection count];
        return count ? [decimalSum(values) decimalNumberByDividingBy:decimalOf(@(count))] : nil;
    }
    if ([name isEqual:NSUnionOfObjectsKeyValueOperator]) return values;
    if ([name isEqual:NSUnionOfArraysKeyValueOperator] || [name isEqual:NSUnionOfSetsKeyValueOperator]) {
        return flattenedCollections(values);
    }
    if ([name isEqual:NSDistinctUnionOfArraysKeyValueOperator] ||
        [name isEqual:NSDistinctUnionOfSetsKeyValueOperator]) {
        values = flattenedCollections(values);
    } else if (![name isEqual:NSDistinctUnionOfObjectsKeyValueOperator]) {
        [NSException raise:NSInvalidArgumentException
                    format:@"[<%@ %p> valueForKeyPath:]: this class does not implement the %@ operation.",
                           [collection class], collection, name];
    }
    NSSet *distinct = [NSSet setWithArray:values];
    return [collection isKindOfClass:[NSSet class]] ? (id)distinct : distinct.allObjects;
}

/// The elements' values for `key`, with `placeholder` for each nil unless that is nil too.
static NSArray *valuesForKey(id<NSFastEnumeration> collection, NSString *key, id placeholder) {
    NSMutableArray *values = [NSMutableArray array];
    for (id element in collection) {
        id value = [element valueForKey:key] ?: placeholder;
        if (value) [values addObject:value];
    }
    return [values copy];
}

@implementation NSArray (NSKeyValueCoding)

- (id)valueForKey:(NSString *)key {
    if ([key hasPrefix:@"@"]) return [super valueForKey:[key substringFromIndex:1]];
    return valuesForKey(self, key, [NSNull null]);
}

- (id)valueForKeyPath:(NSString *)keyPath {
    return [keyPath hasPrefix:@"@"] ? applyOperator(self, keyPath) : [super valueForKeyPath:keyPath];
}

- (void)setValue:(id)value forKey:(NSString *)key {
    for (id element in self) [element setValue:value forKey:key];
}

@end

@implementation NSOrderedSet (NSKeyValueCoding)

- (id)valueForKey:(NSString *)key {
    if ([key hasPrefix:@"@"]) return [super valueForKey:[key substringFromIndex:1]];
    return [NSOrderedSet orderedSetWithArray:valuesForKey(self, key, nil)];
}

- (id)valueForKeyPath:(NSString *)keyPath {
    return [keyPath hasPrefix:@"@"] ? applyOperator(self, keyPath) : [super valueForKeyPath:keyPath];
}

- (void)setValue:(id)value forKey:(NSString *)key {
    for (id element in self) [element setValue:value forKey:key];
}

@end

@implementation NSSet (NSKeyValueCoding)

- (id)valueForKey:(NSString *)key {
    if ([key hasPrefix:@"@"]) return [super valueForKey:[key substringFromIndex:1]];
    return [NSSet setWithArray:valuesForKey(self, key, nil)];
}

- (id)valueForKeyPath:(NSString *)keyPath {
    return [keyPath hasPrefix:@"@"] ? applyOperator(self, keyPath) : [super valueForKeyPath:keyPath];
}

- (void)setValue:(id)value forKey:(NSString *)key {
    for (id element in self) [element setValue:value forKey:key];
}

@end

@implementation NSDictionary (NSKeyValueCoding)

- (id)valueForKey:(NSString *)key {
    BOOL isOwnProperty = [key isKindOfClass:[NSString class]] && [key hasPrefix:@"@"];
    return isOwnProperty ? [super valueForKey:[key substringFromIndex:1]] : [self objectForKey:key];
}

@end

@implementation NSMutableDictionary (NSKeyValueCoding)

- (void)setValue:(id)value forKey:(NSString *)key {
    if (value) {
        [self setObject:value forKey:key];
    } else {
        [self removeObjectForKey:key];
    }
}

@end

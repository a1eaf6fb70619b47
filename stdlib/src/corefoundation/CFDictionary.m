// CFDictionary, and the class that shows one with unusual call-backs to Foundation.

CFMutableDictionaryRef CFDictionaryCreateMutable(CFAllocatorRef allocator, CFIndex capacity,
                                                 const CFDictionaryKeyCallBacks *keyCallBacks,
                                                 const CFDictionaryValueCallBacks *valueCallBacks) {
    return createCollection([NSMutableDictionary dictionary], [__NSCFDictionary class],
                            unusualCallBacks(keyCallBacks, sizeof *keyCallBacks),
                            unusualCallBacks(valueCallBacks, sizeof *valueCallBacks));
}

CFDictionaryRef CFDictionaryCreate(CFAllocatorRef allocator, const void **keys, const void **values, CFIndex count,
                                   const CFDictionaryKeyCallBacks *keyCallBacks,
                                   const CFDictionaryValueCallBacks *valueCallBacks) {
    CFMutableDictionaryRef dictionary = CFDictionaryCreateMutable(allocator, count, keyCallBacks, valueCallBacks);
    for (CFIndex index = 0; index < count; index++) CFDictionaryAddValue(dictionary, keys[index], values[index]);
    return dictionary;
}

CFMutableDictionaryRef CFDictionaryCreateMutableCopy(CFAllocatorRef allocator, CFIndex capacity,
                                                     CFDictionaryRef dictionary) {
    return copyCollection(dictionary);
}

CFDictionaryRef CFDictionaryCreateCopy(CFAllocatorRef allocator, CFDictionaryRef dictionary) {
    return CFDictionaryCreateMutableCopy(allocator, 0, dictionary);
}

CFIndex CFDictionaryGetCount(CFDictionaryRef dictionary) {
    return ((NSDictionary *)ordinaryContents(dictionary)).count;
}

Boolean CFDictionaryGetValueIfPresent(CFDictionaryRef dictionary, const void *key, const void **value) {
    id held = [(NSDictionary *)ordinaryContents(dictionary) objectForKey:soughtKey(dictionary, key)];
    if (held && value) *value = unboxPointer(held);
    return held != nil;
}

const void *CFDictionaryGetValue(CFDictionaryRef dictionary, const void *key) {
    return unboxPointer(
        [(NSDictionary *)ordinaryContents(dictionary) objectForKey:soughtKey(dictionary, key)]);
}

Boolean CFDictionaryContainsKey(CFDictionaryRef dictionary, const void *key) {
    return CFDictionaryGetValueIfPresent(dictionary, key, NULL);
}

void CFDictionaryGetKeysAndValues(CFDictionaryRef dictionary, const void **keys, const void **values) {
    NSDictionary *contents = ordinaryContents(dictionary);
    if (keys) unboxPointers(contents, keys);
    if (values) unboxPointers(contents.allValues, values);
}

void CFDictionaryApplyFunction(CFDictionaryRef dictionary, CFDictionaryApplierFunction applier, void *context) {
    [ordinaryContents(dictionary) enumerateKeysAndObjectsUsingBlock:^(id key, id value, BOOL *stop) {
        applier(unboxPointer(key), unboxPointer(value), context);
    }];
}

void CFDictionarySetValue(CFMutableDictionaryRef dictionary, const void *key, const void *value) {
    NSMutableDictionary *contents = ordinaryContents(dictionary);
    id heldKey = keptKey(dictionary, key), heldValue = keptValue(dictionary, value);
    if (heldKey && heldValue && [contents isKindOfClass:[__NSDictionaryM class]]) {
        // Its table is a map table's, and this way the key is not copied.
        NSMapInsert((NSMapTable *)contents, (void *)heldKey, (void *)heldValue);
    } else {
        [contents setObject:heldValue forKey:heldKey];
    }
}

void CFDictionaryAddValue(CFMutableDictionaryRef dictionary, const void *key, const void *value) {
    if (!CFDictionaryContainsKey(dictionary, key)) CFDictionarySetValue(dictionary, key, value);
}

void CFDictionaryReplaceValue(CFMutableDictionaryRef dictionary, const void *key, const void *value) {
    if (CFDictionaryContainsKey(dictionary, key)) CFDictionarySetValue(dictionary, key, value);
}

void CFDictionaryRemoveValue(CFMutableDictionaryRef dictionary, const void *key) {
    [(NSMutableDictionary *)ordinaryContents(dictionary) removeObjectForKey:soughtKey(dictionary, key)];
}

void CFDictionaryRemoveAllValues(CFMutableDictionaryRef dictionary) {
    [(NSMutableDictionary *)ordinaryContents(dictionary) removeAllObjects];
}

@interface __NSCFDictionary : NSMutableDictionary
@end

@implementation __NSCFDictionary

- (NSUInteger)count { return CFDictionaryGetCount((CFDictionaryRef)self); }
- (id)objectForKey:(id)key { return key ? (id)CFDictionaryGetValue((CFDictionaryRef)self, (CFTypeRef)key) : nil; }
- (NSEnumerator *)keyEnumerator { return _MOBJCEnumeratorOf(self); }

- (void)setObject:(id)object forKey:(id<NSCopying>)key {
    _MOBJCCheckArgument(self, _cmd, key, @"key");
    _MOBJCCheckArgument(self, _cmd, object, @"object");
    // Like Apple's, it copies the key whatever the call-backs say, and so one that they do not retain lasts only a
    // while.
    __autoreleasing id copy = [key copyWithZone:NULL];
    CFDictionarySetValue((CFMutableDictionaryRef)self, (CFTypeRef)copy, (CFTypeRef)object);
}

- (void)removeObjectForKey:(id)key {
    _MOBJCCheckArgument(self, _cmd, key, @"key");
    CFDictionaryRemoveValue((CFMutableDictionaryRef)self, (CFTypeRef)key);
}

- (NSUInteger)countByEnumeratingWithState:(NSFastEnumerationState *)state
                                  objects:(id __unsafe_unretained *)buffer
                                    count:(NSUInteger)room {
    return unboxedBatch((CFTypeRef)self, state, buffer, room);
}

@end

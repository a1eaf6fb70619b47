// CFDictionary, and the class that shows one with unusual call-backs to Foundation.

CFMutableDictionaryRef CFDictionaryCreateMutable(CFAllocatorRef allocator, CFIndex capacity,
                                                 const CFDictionaryKeyCallBacks *keyCallBacks,
                                                 const CFDictionaryValueCallBacks *valueCallBacks) {
    return _MOBJCCreateCollection([NSMutableDictionary dictionary], [__NSCFDictionary class],
                                  _MOBJCUnusualCallBacks(keyCallBacks, sizeof *keyCallBacks),
                                  _MOBJCUnusualCallBacks(valueCallBacks, sizeof *valueCallBacks));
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
    return _MOBJCCopyCollection(dictionary);
}

CFDictionaryRef CFDictionaryCreateCopy(CFAllocatorRef allocator, CFDictionaryRef dictionary) {
    return CFDictionaryCreateMutableCopy(allocator, 0, dictionary);
}

CFIndex CFDictionaryGetCount(CFDictionaryRef dictionary) {
    return ((NSDictionary *)_MOBJCContents(dictionary)).count;
}

Boolean CFDictionaryGetValueIfPresent(CFDictionaryRef dictionary, const void *key, const void **value) {
    id held = [(NSDictionary *)_MOBJCContents(dictionary) objectForKey:_MOBJCSoughtKey(dictionary, key)];
    if (held && value) *value = _MOBJCUnboxPointer(held);
    return held != nil;
}

const void *CFDictionaryGetValue(CFDictionaryRef dictionary, const void *key) {
    return _MOBJCUnboxPointer(
        [(NSDictionary *)_MOBJCContents(dictionary) objectForKey:_MOBJCSoughtKey(dictionary, key)]);
}

Boolean CFDictionaryContainsKey(CFDictionaryRef dictionary, const void *key) {
    return CFDictionaryGetValueIfPresent(dictionary, key, NULL);
}

void CFDictionaryGetKeysAndValues(CFDictionaryRef dictionary, const void **keys, const void **values) {
    NSDictionary *contents = _MOBJCContents(dictionary);
    if (keys) _MOBJCUnboxPointers(contents, keys);
    if (values) _MOBJCUnboxPointers(contents.allValues, values);
}

void CFDictionaryApplyFunction(CFDictionaryRef dictionary, CFDictionaryApplierFunction applier, void *context) {
    [_MOBJCContents(dictionary) enumerateKeysAndObjectsUsingBlock:^(id key, id value, BOOL *stop) {
        applier(_MOBJCUnboxPointer(key), _MOBJCUnboxPointer(value), context);
    }];
}

void CFDictionarySetValue(CFMutableDictionaryRef dictionary, const void *key, const void *value) {
    NSMutableDictionary *contents = _MOBJCContents(dictionary);
    id keptKey = _MOBJCBoxPointer(dictionary, &_MOBJCKeyRole, key, YES), keptValue = _MOBJCKeptValue(dictionary, value);
    if (keptKey && keptValue && [contents isKindOfClass:[__NSDictionaryM class]]) {
        // Its table is a map table's, and this way the key is not copied.
        NSMapInsert((NSMapTable *)contents, (void *)keptKey, (void *)keptValue);
    } else {
        [contents setObject:keptValue forKey:keptKey];
    }
}

void CFDictionaryAddValue(CFMutableDictionaryRef dictionary, const void *key, const void *value) {
    if (!CFDictionaryContainsKey(dictionary, key)) CFDictionarySetValue(dictionary, key, value);
}

void CFDictionaryReplaceValue(CFMutableDictionaryRef dictionary, const void *key, const void *value) {
    if (CFDictionaryContainsKey(dictionary, key)) CFDictionarySetValue(dictionary, key, value);
}

void CFDictionaryRemoveValue(CFMutableDictionaryRef dictionary, const void *key) {
    [(NSMutableDictionary *)_MOBJCContents(dictionary) removeObjectForKey:_MOBJCSoughtKey(dictionary, key)];
}

void CFDictionaryRemoveAllValues(CFMutableDictionaryRef dictionary) {
    [(NSMutableDictionary *)_MOBJCContents(dictionary) removeAllObjects];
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
    return _MOBJCUnboxedBatch((CFTypeRef)self, state, buffer, room);
}

@end

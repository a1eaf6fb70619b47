// CoreFoundation's arrays, sets and dictionaries, which are Foundation's.
//
// A collection with the standard call-backs holds its objects as any other does. One with other
// call-backs keeps them in an association, and holds each pointer in a box that obeys them.

static const void *_MOBJCRetainCallBack(CFAllocatorRef allocator, const void *value) {
    return CFRetain(value);
}

static void _MOBJCReleaseCallBack(CFAllocatorRef allocator, const void *value) {
    CFRelease(value);
}

#define _MOBJC_OBJECT_CALLBACKS 0, _MOBJCRetainCallBack, _MOBJCReleaseCallBack, CFCopyDescription, CFEqual

const CFArrayCallBacks kCFTypeArrayCallBacks = {_MOBJC_OBJECT_CALLBACKS};
const CFDictionaryValueCallBacks kCFTypeDictionaryValueCallBacks = {_MOBJC_OBJECT_CALLBACKS};
const CFSetCallBacks kCFTypeSetCallBacks = {_MOBJC_OBJECT_CALLBACKS, CFHash};
const CFDictionaryKeyCallBacks kCFTypeDictionaryKeyCallBacks = {_MOBJC_OBJECT_CALLBACKS, CFHash};
const CFDictionaryKeyCallBacks kCFCopyStringDictionaryKeyCallBacks = {_MOBJC_OBJECT_CALLBACKS, CFHash};

@interface _MOBJCPointerBox : NSObject <NSCopying> {
    @public
    const void *_pointer;
    CFSetCallBacks _callBacks;
}
@end

@implementation _MOBJCPointerBox

- (void)dealloc {
    if (_callBacks.release) _callBacks.release(NULL, _pointer);
}

- (BOOL)isEqual:(_MOBJCPointerBox *)other {
    if (![other isKindOfClass:[_MOBJCPointerBox class]]) return NO;
    return _pointer == other->_pointer || (_callBacks.equal && _callBacks.equal(_pointer, other->_pointer));
}

- (NSUInteger)hash {
    return _callBacks.hash ? _callBacks.hash(_pointer) : (NSUInteger)_pointer;
}

- (id)copyWithZone:(NSZone *)zone {
    return self;
}

- (NSString *)description {
    if (_callBacks.copyDescription) return CFBridgingRelease(_callBacks.copyDescription(_pointer));
    return [NSString stringWithFormat:@"<%p>", _pointer];
}

@end

// Their addresses are the keys of the associations.
static char _MOBJCKeyRole, _MOBJCValueRole;

/// Keeps `size` bytes of call-backs, unless they are the standard ones. NULL stands for none at all.
static void _MOBJCSetCallBacks(id collection, const char *role, const void *given, size_t size) {
    if (given && memcmp(given, &kCFTypeSetCallBacks, size) == 0) return;
    NSMutableData *callBacks = [NSMutableData dataWithLength:sizeof(CFSetCallBacks)];
    if (given) memcpy(callBacks.mutableBytes, given, size);
    objc_setAssociatedObject(collection, role, callBacks, OBJC_ASSOCIATION_RETAIN);
}

static void *_MOBJCCopyWithCallBacks(id copy, CFTypeRef original) {
    objc_setAssociatedObject(copy, &_MOBJCKeyRole, objc_getAssociatedObject((id)original, &_MOBJCKeyRole),
                             OBJC_ASSOCIATION_RETAIN);
    objc_setAssociatedObject(copy, &_MOBJCValueRole, objc_getAssociatedObject((id)original, &_MOBJCValueRole),
                             OBJC_ASSOCIATION_RETAIN);
    return (void *)CFBridgingRetain(copy);
}

/// The object that stands for `pointer` in `collection`. Only one that `isKept` there is retained.
static id _MOBJCBoxPointer(CFTypeRef collection, const char *role, const void *pointer, BOOL isKept) {
    const CFSetCallBacks *callBacks = [objc_getAssociatedObject((id)collection, role) bytes];
    // NSDictionary would copy a key, which not every object can be.
    BOOL needsBox = callBacks || (role == &_MOBJCKeyRole && ![(id)pointer respondsToSelector:@selector(copyWithZone:)]);
    if (!needsBox) return (id)pointer;
    _MOBJCPointerBox *box = [_MOBJCPointerBox new];
    box->_callBacks = callBacks ? *callBacks : kCFTypeSetCallBacks;
    box->_pointer = isKept && box->_callBacks.retain ? box->_callBacks.retain(NULL, pointer) : pointer;
    if (!isKept) box->_callBacks.release = NULL;
    return box;
}

static id _MOBJCKeptValue(CFTypeRef collection, const void *value) {
    return _MOBJCBoxPointer(collection, &_MOBJCValueRole, value, YES);
}

static id _MOBJCSoughtValue(CFTypeRef collection, const void *value) {
    return _MOBJCBoxPointer(collection, &_MOBJCValueRole, value, NO);
}

static id _MOBJCSoughtKey(CFTypeRef dictionary, const void *key) {
    return _MOBJCBoxPointer(dictionary, &_MOBJCKeyRole, key, NO);
}

static const void *_MOBJCUnboxPointer(id held) {
    return object_getClass(held) == [_MOBJCPointerBox class] ? ((_MOBJCPointerBox *)held)->_pointer
                                                             : (const void *)held;
}

CFMutableArrayRef CFArrayCreateMutable(CFAllocatorRef allocator, CFIndex capacity, const CFArrayCallBacks *callBacks) {
    NSMutableArray *array = [NSMutableArray array];
    _MOBJCSetCallBacks(array, &_MOBJCValueRole, callBacks, sizeof *callBacks);
    return (CFMutableArrayRef)CFBridgingRetain(array);
}

CFArrayRef CFArrayCreate(CFAllocatorRef allocator, const void **values, CFIndex count,
                         const CFArrayCallBacks *callBacks) {
    CFMutableArrayRef array = CFArrayCreateMutable(allocator, count, callBacks);
    for (CFIndex index = 0; index < count; index++) CFArrayAppendValue(array, values[index]);
    return array;
}

CFMutableArrayRef CFArrayCreateMutableCopy(CFAllocatorRef allocator, CFIndex capacity, CFArrayRef array) {
    return _MOBJCCopyWithCallBacks([(NSArray *)array mutableCopy], array);
}

CFArrayRef CFArrayCreateCopy(CFAllocatorRef allocator, CFArrayRef array) {
    return CFArrayCreateMutableCopy(allocator, 0, array);
}

CFIndex CFArrayGetCount(CFArrayRef array) {
    return ((NSArray *)array).count;
}

const void *CFArrayGetValueAtIndex(CFArrayRef array, CFIndex index) {
    return _MOBJCUnboxPointer([(NSArray *)array objectAtIndex:index]);
}

CFIndex CFArrayGetFirstIndexOfValue(CFArrayRef array, CFRange range, const void *value) {
    NSUInteger index = [(NSArray *)array indexOfObject:_MOBJCSoughtValue(array, value)
                                               inRange:_MOBJCFromCFRange(range)];
    return index == NSNotFound ? kCFNotFound : index;
}

Boolean CFArrayContainsValue(CFArrayRef array, CFRange range, const void *value) {
    return CFArrayGetFirstIndexOfValue(array, range, value) != kCFNotFound;
}

void CFArrayApplyFunction(CFArrayRef array, CFRange range, CFArrayApplierFunction applier, void *context) {
    for (CFIndex offset = 0; offset < range.length; offset++) {
        applier(CFArrayGetValueAtIndex(array, range.location + offset), context);
    }
}

void CFArrayAppendValue(CFMutableArrayRef array, const void *value) {
    [(NSMutableArray *)array addObject:_MOBJCKeptValue(array, value)];
}

void CFArrayInsertValueAtIndex(CFMutableArrayRef array, CFIndex index, const void *value) {
    [(NSMutableArray *)array insertObject:_MOBJCKeptValue(array, value) atIndex:index];
}

void CFArraySetValueAtIndex(CFMutableArrayRef array, CFIndex index, const void *value) {
    ((NSMutableArray *)array)[index] = _MOBJCKeptValue(array, value);
}

void CFArrayRemoveValueAtIndex(CFMutableArrayRef array, CFIndex index) {
    [(NSMutableArray *)array removeObjectAtIndex:index];
}

void CFArrayRemoveAllValues(CFMutableArrayRef array) {
    [(NSMutableArray *)array removeAllObjects];
}

void CFArraySortValues(CFMutableArrayRef array, CFRange range, CFComparatorFunction comparator, void *context) {
    NSArray *part = [(NSArray *)array subarrayWithRange:_MOBJCFromCFRange(range)];
    part = [part sortedArrayUsingComparator:^(id first, id second) {
        return (NSComparisonResult)comparator(_MOBJCUnboxPointer(first), _MOBJCUnboxPointer(second), context);
    }];
    [(NSMutableArray *)array replaceObjectsInRange:_MOBJCFromCFRange(range) withObjectsFromArray:part];
}

CFMutableSetRef CFSetCreateMutable(CFAllocatorRef allocator, CFIndex capacity, const CFSetCallBacks *callBacks) {
    NSMutableSet *set = [NSMutableSet set];
    _MOBJCSetCallBacks(set, &_MOBJCValueRole, callBacks, sizeof *callBacks);
    return (CFMutableSetRef)CFBridgingRetain(set);
}

CFIndex CFSetGetCount(CFSetRef set) {
    return ((NSSet *)set).count;
}

Boolean CFSetContainsValue(CFSetRef set, const void *value) {
    return [(NSSet *)set containsObject:_MOBJCSoughtValue(set, value)];
}

void CFSetApplyFunction(CFSetRef set, CFSetApplierFunction applier, void *context) {
    for (id member in ((NSSet *)set).allObjects) applier(_MOBJCUnboxPointer(member), context);
}

void CFSetAddValue(CFMutableSetRef set, const void *value) {
    [(NSMutableSet *)set addObject:_MOBJCKeptValue(set, value)];
}

void CFSetRemoveValue(CFMutableSetRef set, const void *value) {
    [(NSMutableSet *)set removeObject:_MOBJCSoughtValue(set, value)];
}

void CFSetRemoveAllValues(CFMutableSetRef set) {
    [(NSMutableSet *)set removeAllObjects];
}

CFMutableDictionaryRef CFDictionaryCreateMutable(CFAllocatorRef allocator, CFIndex capacity,
                                                 const CFDictionaryKeyCallBacks *keyCallBacks,
                                                 const CFDictionaryValueCallBacks *valueCallBacks) {
    NSMutableDictionary *dictionary = [NSMutableDictionary dictionary];
    _MOBJCSetCallBacks(dictionary, &_MOBJCKeyRole, keyCallBacks, sizeof *keyCallBacks);
    _MOBJCSetCallBacks(dictionary, &_MOBJCValueRole, valueCallBacks, sizeof *valueCallBacks);
    return (CFMutableDictionaryRef)CFBridgingRetain(dictionary);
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
    return _MOBJCCopyWithCallBacks([(NSDictionary *)dictionary mutableCopy], dictionary);
}

CFDictionaryRef CFDictionaryCreateCopy(CFAllocatorRef allocator, CFDictionaryRef dictionary) {
    return CFDictionaryCreateMutableCopy(allocator, 0, dictionary);
}

CFIndex CFDictionaryGetCount(CFDictionaryRef dictionary) {
    return ((NSDictionary *)dictionary).count;
}

Boolean CFDictionaryGetValueIfPresent(CFDictionaryRef dictionary, const void *key, const void **value) {
    id held = [(NSDictionary *)dictionary objectForKey:_MOBJCSoughtKey(dictionary, key)];
    if (held && value) *value = _MOBJCUnboxPointer(held);
    return held != nil;
}

const void *CFDictionaryGetValue(CFDictionaryRef dictionary, const void *key) {
    return _MOBJCUnboxPointer([(NSDictionary *)dictionary objectForKey:_MOBJCSoughtKey(dictionary, key)]);
}

Boolean CFDictionaryContainsKey(CFDictionaryRef dictionary, const void *key) {
    return CFDictionaryGetValueIfPresent(dictionary, key, NULL);
}

void CFDictionaryGetKeysAndValues(CFDictionaryRef reference, const void **keys, const void **values) {
    NSDictionary *dictionary = (NSDictionary *)reference;
    for (id key in dictionary) {
        if (keys) *keys++ = _MOBJCUnboxPointer(key);
        if (values) *values++ = _MOBJCUnboxPointer(dictionary[key]);
    }
}

void CFDictionaryApplyFunction(CFDictionaryRef reference, CFDictionaryApplierFunction applier, void *context) {
    NSDictionary *dictionary = (NSDictionary *)reference;
    for (id key in dictionary.allKeys) applier(_MOBJCUnboxPointer(key), _MOBJCUnboxPointer(dictionary[key]), context);
}

void CFDictionarySetValue(CFMutableDictionaryRef dictionary, const void *key, const void *value) {
    [(NSMutableDictionary *)dictionary setObject:_MOBJCKeptValue(dictionary, value)
                                          forKey:_MOBJCBoxPointer(dictionary, &_MOBJCKeyRole, key, YES)];
}

void CFDictionaryAddValue(CFMutableDictionaryRef dictionary, const void *key, const void *value) {
    if (!CFDictionaryContainsKey(dictionary, key)) CFDictionarySetValue(dictionary, key, value);
}

void CFDictionaryReplaceValue(CFMutableDictionaryRef dictionary, const void *key, const void *value) {
    if (CFDictionaryContainsKey(dictionary, key)) CFDictionarySetValue(dictionary, key, value);
}

void CFDictionaryRemoveValue(CFMutableDictionaryRef dictionary, const void *key) {
    [(NSMutableDictionary *)dictionary removeObjectForKey:_MOBJCSoughtKey(dictionary, key)];
}

void CFDictionaryRemoveAllValues(CFMutableDictionaryRef dictionary) {
    [(NSMutableDictionary *)dictionary removeAllObjects];
}

// The call-backs of CoreFoundation's arrays, sets and dictionaries, which are Foundation's.
//
// A collection with the standard call-backs is an ordinary one. One with other call-backs keeps them
// in associations, along with an ordinary collection of boxes that obey them.

static const void *retainCallBack(CFAllocatorRef allocator, const void *value) {
    return CFRetain(value);
}

static const void *copyCallBack(CFAllocatorRef allocator, const void *value) {
    return CFBridgingRetain([(id)value copy]);
}

static void releaseCallBack(CFAllocatorRef allocator, const void *value) {
    CFRelease(value);
}

#define OBJECT_CALLBACKS 0, retainCallBack, releaseCallBack, CFCopyDescription, CFEqual

const CFArrayCallBacks kCFTypeArrayCallBacks = {OBJECT_CALLBACKS};
const CFDictionaryValueCallBacks kCFTypeDictionaryValueCallBacks = {OBJECT_CALLBACKS};
const CFSetCallBacks kCFTypeSetCallBacks = {OBJECT_CALLBACKS, CFHash};
const CFDictionaryKeyCallBacks kCFTypeDictionaryKeyCallBacks = {OBJECT_CALLBACKS, CFHash};
const CFDictionaryKeyCallBacks kCFCopyStringDictionaryKeyCallBacks = {
    0, copyCallBack, releaseCallBack, CFCopyDescription, CFEqual, CFHash,
};

@interface _MOBJCPointerBox : NSObject <NSCopying> {
    @public
    const void *_pointer;
    CFSetCallBacks _callBacks;
    BOOL _isKept;
}
@end

@implementation _MOBJCPointerBox

- (void)dealloc {
    if (_isKept && _callBacks.release) _callBacks.release(NULL, _pointer);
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
static char keyRole, valueRole, boxesRole;

/// The ordinary collection that has the contents of `collection`.
static id ordinaryContents(CFTypeRef collection) {
    return objc_getAssociatedObject((id)collection, &boxesRole) ?: (id)collection;
}

/// `size` bytes of call-backs to keep, or nil for the standard ones. NULL stands for none at all.
static NSData *unusualCallBacks(const void *given, size_t size) {
    if (given && memcmp(given, &kCFTypeSetCallBacks, size) == 0) return nil;
    NSMutableData *callBacks = [NSMutableData dataWithLength:sizeof(CFSetCallBacks)];
    if (given) memcpy(callBacks.mutableBytes, given, size);
    return callBacks;
}

/// `contents` itself if it needs no call-backs, and otherwise an instance of `bridge` that stands in front of it.
static void *createCollection(id contents, Class bridge, NSData *keyCallBacks, NSData *valueCallBacks) {
    if (!keyCallBacks && !valueCallBacks) return (void *)CFBridgingRetain(contents);
    id collection = [bridge new];
    objc_setAssociatedObject(collection, &boxesRole, contents, OBJC_ASSOCIATION_RETAIN);
    objc_setAssociatedObject(collection, &keyRole, keyCallBacks, OBJC_ASSOCIATION_RETAIN);
    objc_setAssociatedObject(collection, &valueRole, valueCallBacks, OBJC_ASSOCIATION_RETAIN);
    return (void *)CFBridgingRetain(collection);
}

static void *copyCollection(CFTypeRef original) {
    return createCollection([ordinaryContents(original) mutableCopy], [(id)original class],
                            objc_getAssociatedObject((id)original, &keyRole),
                            objc_getAssociatedObject((id)original, &valueRole));
}

/// The object that stands for `pointer` in a search of `collection`. It does not retain the pointer.
static id soughtPointer(CFTypeRef collection, const char *role, const void *pointer) {
    const CFSetCallBacks *callBacks = [objc_getAssociatedObject((id)collection, role) bytes];
    if (!callBacks) return (id)pointer;
    _MOBJCPointerBox *box = [_MOBJCPointerBox new];
    box->_callBacks = *callBacks;
    box->_pointer = pointer;
    return box;
}

/// The object that keeps `pointer` in `collection`.
static id keptPointer(CFTypeRef collection, const char *role, const void *pointer) {
    _MOBJCPointerBox *box = soughtPointer(collection, role, pointer);
    if (object_getClass(box) != [_MOBJCPointerBox class]) return box;
    if (box->_callBacks.retain) box->_pointer = box->_callBacks.retain(NULL, pointer);
    box->_isKept = YES;
    return box;
}

static id keptKey(CFTypeRef owner, const void *key) { return keptPointer(owner, &keyRole, key); }
static id keptValue(CFTypeRef owner, const void *value) { return keptPointer(owner, &valueRole, value); }
static id soughtKey(CFTypeRef owner, const void *key) { return soughtPointer(owner, &keyRole, key); }
static id soughtValue(CFTypeRef owner, const void *value) { return soughtPointer(owner, &valueRole, value); }

static const void *unboxPointer(id held) {
    return object_getClass(held) == [_MOBJCPointerBox class] ? ((_MOBJCPointerBox *)held)->_pointer
                                                             : (const void *)held;
}

static void unboxPointers(id<NSFastEnumeration> held, const void **pointers) {
    for (id each in held) *pointers++ = unboxPointer(each);
}

static NSUInteger unboxedBatch(CFTypeRef collection, NSFastEnumerationState *state,
                               id __unsafe_unretained *buffer, NSUInteger room) {
    NSUInteger count = [ordinaryContents(collection) countByEnumeratingWithState:state objects:buffer count:room];
    for (NSUInteger index = 0; index < count; index++) ((const void **)buffer)[index] = unboxPointer(buffer[index]);
    return count;
}

// The call-backs of CoreFoundation's arrays, sets and dictionaries, which are Foundation's.
//
// A collection with the standard call-backs is an ordinary one. One with other call-backs keeps them
// in associations, along with an ordinary collection of boxes that obey them.

static const void *_MOBJCRetainCallBack(CFAllocatorRef allocator, const void *value) {
    return CFRetain(value);
}

static const void *_MOBJCCopyCallBack(CFAllocatorRef allocator, const void *value) {
    return CFBridgingRetain([(id)value copy]);
}

static void _MOBJCReleaseCallBack(CFAllocatorRef allocator, const void *value) {
    CFRelease(value);
}

#define _MOBJC_OBJECT_CALLBACKS 0, _MOBJCRetainCallBack, _MOBJCReleaseCallBack, CFCopyDescription, CFEqual

const CFArrayCallBacks kCFTypeArrayCallBacks = {_MOBJC_OBJECT_CALLBACKS};
const CFDictionaryValueCallBacks kCFTypeDictionaryValueCallBacks = {_MOBJC_OBJECT_CALLBACKS};
const CFSetCallBacks kCFTypeSetCallBacks = {_MOBJC_OBJECT_CALLBACKS, CFHash};
const CFDictionaryKeyCallBacks kCFTypeDictionaryKeyCallBacks = {_MOBJC_OBJECT_CALLBACKS, CFHash};
const CFDictionaryKeyCallBacks kCFCopyStringDictionaryKeyCallBacks = {
    0, _MOBJCCopyCallBack, _MOBJCReleaseCallBack, CFCopyDescription, CFEqual, CFHash,
};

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
static char _MOBJCKeyRole, _MOBJCValueRole, _MOBJCBoxesRole;

/// The ordinary collection that has the contents of `collection`.
static id _MOBJCContents(CFTypeRef collection) {
    return objc_getAssociatedObject((id)collection, &_MOBJCBoxesRole) ?: (id)collection;
}

/// `size` bytes of call-backs to keep, or nil for the standard ones. NULL stands for none at all.
static NSData *_MOBJCUnusualCallBacks(const void *given, size_t size) {
    if (given && memcmp(given, &kCFTypeSetCallBacks, size) == 0) return nil;
    NSMutableData *callBacks = [NSMutableData dataWithLength:sizeof(CFSetCallBacks)];
    if (given) memcpy(callBacks.mutableBytes, given, size);
    return callBacks;
}

/// `contents` itself if it needs no call-backs, and otherwise an instance of `bridge` that stands in front of it.
static void *_MOBJCCreateCollection(id contents, Class bridge, NSData *keyCallBacks, NSData *valueCallBacks) {
    if (!keyCallBacks && !valueCallBacks) return (void *)CFBridgingRetain(contents);
    id collection = [bridge new];
    objc_setAssociatedObject(collection, &_MOBJCBoxesRole, contents, OBJC_ASSOCIATION_RETAIN);
    objc_setAssociatedObject(collection, &_MOBJCKeyRole, keyCallBacks, OBJC_ASSOCIATION_RETAIN);
    objc_setAssociatedObject(collection, &_MOBJCValueRole, valueCallBacks, OBJC_ASSOCIATION_RETAIN);
    return (void *)CFBridgingRetain(collection);
}

static void *_MOBJCCopyCollection(CFTypeRef original) {
    return _MOBJCCreateCollection([_MOBJCContents(original) mutableCopy], [(id)original class],
                                  objc_getAssociatedObject((id)original, &_MOBJCKeyRole),
                                  objc_getAssociatedObject((id)original, &_MOBJCValueRole));
}

/// The object that stands for `pointer` in `collection`. Only one that `isKept` there is retained.
static id _MOBJCBoxPointer(CFTypeRef collection, const char *role, const void *pointer, BOOL isKept) {
    const CFSetCallBacks *callBacks = [objc_getAssociatedObject((id)collection, role) bytes];
    if (!callBacks) return (id)pointer;
    _MOBJCPointerBox *box = [_MOBJCPointerBox new];
    box->_callBacks = *callBacks;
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

static void _MOBJCUnboxPointers(id<NSFastEnumeration> held, const void **pointers) {
    for (id each in held) *pointers++ = _MOBJCUnboxPointer(each);
}

static NSUInteger _MOBJCUnboxedBatch(CFTypeRef collection, NSFastEnumerationState *state,
                                     id __unsafe_unretained *buffer, NSUInteger room) {
    NSUInteger count = [_MOBJCContents(collection) countByEnumeratingWithState:state objects:buffer count:room];
    for (NSUInteger index = 0; index < count; index++)
        ((const void **)buffer)[index] = _MOBJCUnboxPointer(buffer[index]);
    return count;
}

// What CoreFoundation does for an object of any type, and its null, dates and UUIDs.

// The numbers that a Mac gives these types.
enum : CFTypeID {
    _MOBJCOtherTypeID = 1,
    _MOBJCStringTypeID = 7,
    _MOBJCNullTypeID = 16,
    _MOBJCSetTypeID,
    _MOBJCDictionaryTypeID,
    _MOBJCArrayTypeID,
    _MOBJCDataTypeID,
    _MOBJCBooleanTypeID,
    _MOBJCNumberTypeID,
};

#define TYPE_ID(Type) \
    CFTypeID CF##Type##GetTypeID(void) { \
        return _MOBJC##Type##TypeID; \
    }

TYPE_ID(String)
TYPE_ID(Null)
TYPE_ID(Set)
TYPE_ID(Dictionary)
TYPE_ID(Array)
TYPE_ID(Data)
TYPE_ID(Boolean)
TYPE_ID(Number)

CFTypeID CFGetTypeID(CFTypeRef reference) {
    id object = (id)reference;
    if (reference == kCFBooleanTrue || reference == kCFBooleanFalse) return _MOBJCBooleanTypeID;
    if (reference == kCFNull) return _MOBJCNullTypeID;
    if ([object isKindOfClass:[NSString class]]) return _MOBJCStringTypeID;
    if ([object isKindOfClass:[NSNumber class]]) return _MOBJCNumberTypeID;
    if ([object isKindOfClass:[NSArray class]]) return _MOBJCArrayTypeID;
    if ([object isKindOfClass:[NSDictionary class]]) return _MOBJCDictionaryTypeID;
    if ([object isKindOfClass:[NSSet class]]) return _MOBJCSetTypeID;
    return [object isKindOfClass:[NSData class]] ? _MOBJCDataTypeID : _MOBJCOtherTypeID;
}

const CFAllocatorRef kCFAllocatorDefault = NULL;
const CFAllocatorRef kCFAllocatorSystemDefault = NULL;
const CFAllocatorRef kCFAllocatorMalloc = NULL;
static const char nullAllocator;
const CFAllocatorRef kCFAllocatorNull = (CFAllocatorRef)&nullAllocator;

CFAllocatorRef CFAllocatorGetDefault(void) {
    return kCFAllocatorDefault;
}

CFRange CFRangeMake(CFIndex location, CFIndex length) {
    return (CFRange){location, length};
}

static NSRange fromCFRange(CFRange range) {
    return NSMakeRange(range.location, range.length);
}

Boolean CFEqual(CFTypeRef first, CFTypeRef second) {
    return first == second || [(id)first isEqual:(id)second];
}

CFHashCode CFHash(CFTypeRef object) {
    return [(id)object hash];
}

CFStringRef CFCopyDescription(CFTypeRef object) {
    return CFBridgingRetain([(id)object description]);
}

void CFShow(CFTypeRef object) {
    NSLog(@"%@", (id)object);
}

CFNullRef _MOBJCNull(void) {
    return (CFNullRef)NSNull.null;
}

CFDateRef CFDateCreate(CFAllocatorRef allocator, CFAbsoluteTime time) {
    return CFBridgingRetain([NSDate dateWithTimeIntervalSinceReferenceDate:time]);
}

CFAbsoluteTime CFDateGetAbsoluteTime(CFDateRef date) {
    return ((NSDate *)date).timeIntervalSinceReferenceDate;
}

CFComparisonResult CFDateCompare(CFDateRef first, CFDateRef second, void *context) {
    return (CFComparisonResult)[(NSDate *)first compare:(NSDate *)second];
}

CFUUIDRef CFUUIDCreate(CFAllocatorRef allocator) {
    return CFBridgingRetain([NSUUID UUID]);
}

CFStringRef CFUUIDCreateString(CFAllocatorRef allocator, CFUUIDRef uuid) {
    return CFBridgingRetain(((NSUUID *)uuid).UUIDString);
}

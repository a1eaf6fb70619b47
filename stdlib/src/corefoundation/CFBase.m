// What CoreFoundation does for an object of any type, and its null, numbers, dates and UUIDs.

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

#define _MOBJC_TYPE_ID(Type) \
    CFTypeID CF##Type##GetTypeID(void) { \
        return _MOBJC##Type##TypeID; \
    }

_MOBJC_TYPE_ID(String)
_MOBJC_TYPE_ID(Null)
_MOBJC_TYPE_ID(Set)
_MOBJC_TYPE_ID(Dictionary)
_MOBJC_TYPE_ID(Array)
_MOBJC_TYPE_ID(Data)
_MOBJC_TYPE_ID(Boolean)
_MOBJC_TYPE_ID(Number)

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

CFAllocatorRef CFAllocatorGetDefault(void) {
    return kCFAllocatorDefault;
}

CFRange CFRangeMake(CFIndex location, CFIndex length) {
    return (CFRange){location, length};
}

static NSRange _MOBJCFromCFRange(CFRange range) {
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

CFBooleanRef _MOBJCBoolean(bool value) {
    return (CFBooleanRef) @(value);
}

Boolean CFBooleanGetValue(CFBooleanRef boolean) {
    return ((NSNumber *)boolean).boolValue;
}

/// The letter that encodes each `CFNumberType`, from the first.
static const char _MOBJCNumberTypeLetters[] = "csiqfdcsiqqfdqqd";

CFNumberRef CFNumberCreate(CFAllocatorRef allocator, CFNumberType type, const void *value) {
    switch (_MOBJCNumberTypeLetters[type - 1]) {
    case 'c': return CFBridgingRetain(@(*(const char *)value));
    case 's': return CFBridgingRetain(@(*(const short *)value));
    case 'i': return CFBridgingRetain(@(*(const int *)value));
    case 'f': return CFBridgingRetain(@(*(const float *)value));
    case 'd': return CFBridgingRetain(@(*(const double *)value));
    default: return CFBridgingRetain(@(*(const long long *)value));
    }
}

CFNumberType CFNumberGetType(CFNumberRef number) {
    if (CFGetTypeID(number) == _MOBJCBooleanTypeID) return kCFNumberCharType;
    const char *letter = strchr(_MOBJCNumberTypeLetters, *((NSNumber *)number).objCType);
    return letter ? letter - _MOBJCNumberTypeLetters + 1 : kCFNumberSInt64Type;
}

Boolean CFNumberIsFloatType(CFNumberRef number) {
    return strchr("fd", *((NSNumber *)number).objCType) != NULL;
}

Boolean CFNumberGetValue(CFNumberRef reference, CFNumberType type, void *value) {
    NSNumber *number = (NSNumber *)reference;
    switch (_MOBJCNumberTypeLetters[type - 1]) {
    case 'c': return (*(char *)value = number.charValue) == number.doubleValue;
    case 's': return (*(short *)value = number.shortValue) == number.doubleValue;
    case 'i': return (*(int *)value = number.intValue) == number.doubleValue;
    case 'f': return (*(float *)value = number.floatValue) == number.doubleValue;
    case 'd': return [@(*(double *)value = number.doubleValue) isEqual:number];
    default: return [@(*(long long *)value = number.longLongValue) isEqual:number];
    }
}

CFComparisonResult CFNumberCompare(CFNumberRef first, CFNumberRef second, void *context) {
    return (CFComparisonResult)[(NSNumber *)first compare:(NSNumber *)second];
}

CFDateRef CFDateCreate(CFAllocatorRef allocator, CFAbsoluteTime time) {
    return CFBridgingRetain([NSDate dateWithTimeIntervalSinceReferenceDate:time]);
}

CFAbsoluteTime CFDateGetAbsoluteTime(CFDateRef date) {
    return ((NSDate *)date).timeIntervalSinceReferenceDate;
}

CFUUIDRef CFUUIDCreate(CFAllocatorRef allocator) {
    return CFBridgingRetain([NSUUID UUID]);
}

CFStringRef CFUUIDCreateString(CFAllocatorRef allocator, CFUUIDRef uuid) {
    return CFBridgingRetain(((NSUUID *)uuid).UUIDString);
}

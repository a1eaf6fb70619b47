// NSData from C.

CFDataRef CFDataCreate(CFAllocatorRef allocator, const UInt8 *bytes, CFIndex length) {
    return CFBridgingRetain([NSData dataWithBytes:bytes length:length]);
}

CFDataRef CFDataCreateWithBytesNoCopy(CFAllocatorRef allocator, const UInt8 *bytes, CFIndex length,
                                      CFAllocatorRef deallocator) {
    BOOL frees = deallocator != kCFAllocatorNull;
    return CFBridgingRetain([NSData dataWithBytesNoCopy:(void *)bytes length:length freeWhenDone:frees]);
}

CFMutableDataRef CFDataCreateMutable(CFAllocatorRef allocator, CFIndex capacity) {
    return (CFMutableDataRef)CFBridgingRetain([NSMutableData data]);
}

CFIndex CFDataGetLength(CFDataRef data) {
    return ((NSData *)data).length;
}

const UInt8 *CFDataGetBytePtr(CFDataRef data) {
    return ((NSData *)data).bytes;
}

void CFDataGetBytes(CFDataRef data, CFRange range, UInt8 *buffer) {
    [(NSData *)data getBytes:buffer range:fromCFRange(range)];
}

void CFDataAppendBytes(CFMutableDataRef data, const UInt8 *bytes, CFIndex length) {
    [(NSMutableData *)data appendBytes:bytes length:length];
}

CFDataRef CFDataCreateCopy(CFAllocatorRef allocator, CFDataRef data) {
    return CFBridgingRetain([(NSData *)data copy]);
}

CFMutableDataRef CFDataCreateMutableCopy(CFAllocatorRef allocator, CFIndex capacity, CFDataRef data) {
    return (CFMutableDataRef)CFBridgingRetain([(NSData *)data mutableCopy]);
}

UInt8 *CFDataGetMutableBytePtr(CFMutableDataRef data) {
    return ((NSMutableData *)data).mutableBytes;
}

void CFDataSetLength(CFMutableDataRef data, CFIndex length) {
    ((NSMutableData *)data).length = length;
}

void CFDataIncreaseLength(CFMutableDataRef data, CFIndex extra) {
    [(NSMutableData *)data increaseLengthBy:extra];
}

void CFDataReplaceBytes(CFMutableDataRef data, CFRange range, const UInt8 *bytes, CFIndex length) {
    [(NSMutableData *)data replaceBytesInRange:fromCFRange(range) withBytes:bytes length:length];
}

void CFDataDeleteBytes(CFMutableDataRef data, CFRange range) {
    CFDataReplaceBytes(data, range, NULL, 0);
}

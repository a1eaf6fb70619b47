// NSUUID.

@implementation NSUUID {
    uuid_t _bytes;
}

+ (instancetype)UUID {
    return [[self alloc] init];
}

- (instancetype)init {
    uuid_generate(_bytes);
    return self;
}

- (instancetype)initWithUUIDString:(NSString *)string {
    return string && uuid_parse(string.UTF8String, _bytes) == 0 ? self : nil;
}

- (instancetype)initWithUUIDBytes:(const unsigned char *)bytes {
    if (bytes) memcpy(_bytes, bytes, sizeof _bytes);
    return self;
}

- (void)getUUIDBytes:(unsigned char *)bytes {
    memcpy(bytes, _bytes, sizeof _bytes);
}

- (NSString *)UUIDString {
    uuid_string_t text;
    uuid_unparse_upper(_bytes, text);
    return [NSString stringWithUTF8String:text];
}

- (NSString *)description {
    return self.UUIDString;
}

- (NSComparisonResult)compare:(NSUUID *)other {
    int order = other ? memcmp(_bytes, other->_bytes, sizeof _bytes) : 1;
    return (order > 0) - (order < 0);
}

- (BOOL)isEqual:(id)object {
    return [object isKindOfClass:[NSUUID class]] && [self compare:(NSUUID *)object] == NSOrderedSame;
}

- (NSUInteger)hash {
    const NSUInteger *halves = (const NSUInteger *)_bytes;
    return halves[0] ^ __builtin_bswap64(halves[1]);
}

- (id)copyWithZone:(NSZone *)zone {
    return self;
}

+ (BOOL)supportsSecureCoding {
    return YES;
}

- (void)encodeWithCoder:(NSCoder *)coder {
    [coder encodeBytes:_bytes length:sizeof _bytes forKey:@"NS.uuidbytes"];
}

- (instancetype)initWithCoder:(NSCoder *)coder {
    NSUInteger length = 0;
    const uint8_t *bytes = [coder decodeBytesForKey:@"NS.uuidbytes" returnedLength:&length];
    return length == sizeof _bytes ? [self initWithUUIDBytes:bytes] : nil;
}

@end

// NSData and NSMutableData.

@interface NSData ()
- (void)_setBytes:(const void *)bytes length:(NSUInteger)length;
- (void)_discardStorage;
- (NSRange)_rangeOfData:(NSData *)wanted backwards:(BOOL)isBackwards range:(NSRange)range;
- (NSString *)_hexadecimalInRange:(NSRange)range;
- (NSData *)_base64DecodedIgnoringUnknown:(BOOL)ignores;
@end

@interface NSMutableData ()
- (void)_spliceRange:(NSRange)range bytes:(const void *)bytes length:(NSUInteger)length;
@end

@interface NSConcreteData : NSData
@end

@interface NSConcreteMutableData : NSMutableData
@end

/// Data whose bytes belong to the program.
@interface _NSBorrowedData : NSData
- (instancetype)initBorrowing:(void *)bytes
                       length:(NSUInteger)length
                  deallocator:(void (^)(void *, NSUInteger))deallocator;
@end

static void checkDataRange(NSData *data, SEL selector, NSRange range) {
    if (range.location <= data.length && range.length <= data.length - range.location) return;
    [NSException raise:NSRangeException
                format:@"*** -[%@ %s]: range {%lu, %lu} exceeds data length %lu", [data class], sel_getName(selector),
                       range.location, range.length, data.length];
}

@implementation NSData

+ (instancetype)data {
    return [[self alloc] init];
}

+ (instancetype)dataWithBytes:(const void *)bytes length:(NSUInteger)length {
    return [[self alloc] initWithBytes:bytes length:length];
}

+ (instancetype)dataWithBytesNoCopy:(void *)bytes length:(NSUInteger)length {
    return [[self alloc] initWithBytesNoCopy:bytes length:length];
}

+ (instancetype)dataWithBytesNoCopy:(void *)bytes length:(NSUInteger)length freeWhenDone:(BOOL)frees {
    return [[self alloc] initWithBytesNoCopy:bytes length:length freeWhenDone:frees];
}

+ (instancetype)dataWithData:(NSData *)data {
    return [[self alloc] initWithData:data];
}

- (instancetype)init {
    BOOL isAbstract = [self class] == [NSData class] || [self class] == [NSMutableData class];
    return isAbstract ? [self initWithBytes:NULL length:0] : self;
}

- (instancetype)initWithBytes:(const void *)bytes length:(NSUInteger)length {
    [self _setBytes:bytes length:length];
    return self;
}

- (instancetype)initWithBytesNoCopy:(void *)bytes length:(NSUInteger)length {
    return [self initWithBytesNoCopy:bytes length:length freeWhenDone:YES];
}

- (instancetype)initWithBytesNoCopy:(void *)bytes length:(NSUInteger)length freeWhenDone:(BOOL)frees {
    return [self initWithBytesNoCopy:bytes length:length deallocator:^(void *block, NSUInteger size) {
        if (frees) free(block);
    }];
}

- (instancetype)initWithBytesNoCopy:(void *)bytes
                             length:(NSUInteger)length
                        deallocator:(void (^)(void *bytes, NSUInteger length))deallocator {
    NSData *borrowed = [[_NSBorrowedData alloc] initBorrowing:bytes length:length deallocator:deallocator];
    return [self class] == [NSData class] ? borrowed : [self initWithData:borrowed];
}

- (instancetype)initWithData:(NSData *)data {
    @autoreleasepool {
        return [self initWithBytes:data.bytes length:data.length];
    }
}

- (void)dealloc {
    [self _discardStorage];
}

- (id)copyWithZone:(NSZone *)zone {
    return [[NSData alloc] initWithData:self];
}

- (id)mutableCopyWithZone:(NSZone *)zone {
    return [[NSMutableData alloc] initWithData:self];
}

- (void)getBytes:(void *)buffer {
    [self getBytes:buffer length:self.length];
}

- (void)getBytes:(void *)buffer length:(NSUInteger)length {
    memmove(buffer, self.bytes, MIN(length, self.length));
}

- (void)getBytes:(void *)buffer range:(NSRange)range {
    checkDataRange(self, _cmd, range);
    memmove(buffer, (const char *)self.bytes + range.location, range.length);
}

- (NSData *)subdataWithRange:(NSRange)range {
    checkDataRange(self, _cmd, range);
    return [NSData dataWithBytes:(const char *)self.bytes + range.location length:range.length];
}

- (NSRange)rangeOfData:(NSData *)wanted options:(NSDataSearchOptions)options range:(NSRange)range {
    if (!wanted) {
        [NSException raise:NSInvalidArgumentException
                    format:@"*** -[%@ %s]: nil data", [self class], sel_getName(_cmd)];
    }
    checkDataRange(self, _cmd, range);
    BOOL isBackwards = options & NSDataSearchBackwards;
    if (options & NSDataSearchAnchored && wanted.length < range.length) {
        range = NSMakeRange(isBackwards ? NSMaxRange(range) - wanted.length : range.location, wanted.length);
    }
    return [self _rangeOfData:wanted backwards:isBackwards range:range];
}

- (void)enumerateByteRangesUsingBlock:(void (^)(const void *bytes, NSRange range, BOOL *stop))block {
    BOOL stop = NO;
    block(self.bytes, NSMakeRange(0, self.length), &stop);
}

- (BOOL)isEqual:(id)object {
    return [object isKindOfClass:[NSData class]] && [self isEqualToData:object];
}

- (NSString *)description {
    NSUInteger length = self.length;
    if (length <= 24) {
        NSString *groups = [self _hexadecimalInRange:NSMakeRange(0, length)];
        NSString *digits = [groups stringByReplacingOccurrencesOfString:@" " withString:@""];
        return [NSString stringWithFormat:@"{length = %lu, bytes = 0x%@}", length, digits];
    }
    return [NSString stringWithFormat:@"{length = %lu, bytes = 0x%@ ... %@ }", length,
                                      [self _hexadecimalInRange:NSMakeRange(0, 16)],
                                      [self _hexadecimalInRange:NSMakeRange(length - 8, 8)]];
}

- (NSString *)debugDescription {
    return [NSString stringWithFormat:@"<%@>", [self _hexadecimalInRange:NSMakeRange(0, self.length)]];
}

- (instancetype)initWithBase64EncodedString:(NSString *)text options:(NSDataBase64DecodingOptions)options {
    return [self initWithBase64EncodedData:[text dataUsingEncoding:NSUTF8StringEncoding] options:options];
}

- (instancetype)initWithBase64EncodedData:(NSData *)text options:(NSDataBase64DecodingOptions)options {
    if (!text) {
        [NSException raise:NSInvalidArgumentException format:@"*** -[NSData %s]: nil argument", sel_getName(_cmd)];
    }
    NSData *decoded = [text _base64DecodedIgnoringUnknown:options & NSDataBase64DecodingIgnoreUnknownCharacters];
    return decoded ? [self initWithData:decoded] : nil;
}

- (NSString *)base64EncodedStringWithOptions:(NSDataBase64EncodingOptions)options {
    return [[NSString alloc] initWithData:[self base64EncodedDataWithOptions:options] encoding:NSUTF8StringEncoding];
}

- (id)initWithBase64Encoding:(NSString *)text {
    return [self initWithBase64EncodedString:text options:NSDataBase64DecodingIgnoreUnknownCharacters];
}

- (NSString *)base64Encoding {
    return [self base64EncodedStringWithOptions:0];
}

+ (BOOL)supportsSecureCoding {
    return YES;
}

- (Class)classForCoder {
    return [NSData class];
}

- (void)encodeWithCoder:(NSCoder *)coder {
    [coder encodeBytes:self.bytes length:self.length forKey:@"NS.data"];
}

- (instancetype)initWithCoder:(NSCoder *)coder {
    return [self initWithData:[coder _decodePlainValueOfClass:[NSData class] forKey:@"NS.data"]];
}

@end

@implementation NSMutableData

+ (instancetype)dataWithCapacity:(NSUInteger)capacity {
    return [[self alloc] initWithCapacity:capacity];
}

+ (instancetype)dataWithLength:(NSUInteger)length {
    return [[self alloc] initWithLength:length];
}

- (instancetype)initWithCapacity:(NSUInteger)capacity {
    return [self initWithBytes:NULL length:0];
}

- (instancetype)initWithLength:(NSUInteger)length {
    self = [self initWithCapacity:length];
    self.length = length;
    return self;
}

- (void)increaseLengthBy:(NSUInteger)extra {
    [self _spliceRange:NSMakeRange(self.length, 0) bytes:NULL length:extra];
}

- (void)replaceBytesInRange:(NSRange)range withBytes:(const void *)bytes {
    checkDataRange(self, _cmd, NSMakeRange(range.location, 0));
    [self _spliceRange:range bytes:bytes length:range.length];
}

- (void)replaceBytesInRange:(NSRange)range withBytes:(const void *)bytes length:(NSUInteger)length {
    checkDataRange(self, _cmd, range.length == length ? NSMakeRange(range.location, 0) : range);
    [self _spliceRange:range bytes:bytes length:length];
}

- (void)resetBytesInRange:(NSRange)range {
    checkDataRange(self, _cmd, NSMakeRange(range.location, 0));
    [self _spliceRange:range bytes:NULL length:range.length];
}

- (void)setData:(NSData *)data {
    [self _spliceRange:NSMakeRange(0, self.length) bytes:data.bytes length:data.length];
}

- (Class)classForCoder {
    return [NSMutableData class];
}

@end

@implementation NSConcreteData

- (id)copyWithZone:(NSZone *)zone {
    return self;
}

@end

@implementation NSConcreteMutableData
@end

@implementation _NSBorrowedData {
    void *_start;
    NSUInteger _size;
    void (^_deallocator)(void *, NSUInteger);
}

- (instancetype)initBorrowing:(void *)bytes
                       length:(NSUInteger)length
                  deallocator:(void (^)(void *, NSUInteger))deallocator {
    _start = bytes;
    _size = length;
    _deallocator = [deallocator copy];
    return self;
}

- (NSUInteger)length {
    return _size;
}

- (const void *)bytes {
    // The inherited method keeps the receiver alive until the pool drains.
    [super bytes];
    return _start;
}

- (void)dealloc {
    if (_deallocator) _deallocator(_start, _size);
}

@end

// Strings to and from C strings and data.

typedef struct {
    NSUInteger units, bytes;
} _MOBJCEncoded;

/// Encodes whole characters while they fit. With no buffer it only measures.
_MOBJCEncoded _MOBJCEncodeWhatFits(NSString *string, NSRange range, NSStringEncoding encoding, BOOL isLossy,
                                   void *buffer, NSUInteger capacity);

NSString *const NSStringEncodingDetectionSuggestedEncodingsKey = @"NSStringEncodingDetectionSuggestedEncodingsKey";
NSString *const NSStringEncodingDetectionDisallowedEncodingsKey = @"NSStringEncodingDetectionDisallowedEncodingsKey";
NSString *const NSStringEncodingDetectionUseOnlySuggestedEncodingsKey =
    @"NSStringEncodingDetectionUseOnlySuggestedEncodingsKey";

/// What the byte-order mark says, or else UTF-8.
static NSStringEncoding markedEncoding(NSData *data) {
    uint32_t start = 0x01010101;
    [data getBytes:&start length:sizeof start];
    if (start == 0x0000FEFF || start == 0xFFFE0000) return NSUTF32StringEncoding;
    return (uint16_t)start == 0xFEFF || (uint16_t)start == 0xFFFE ? NSUTF16StringEncoding : NSUTF8StringEncoding;
}

@implementation NSString (NSStringEncodings)

+ (instancetype)stringWithCString:(const char *)bytes encoding:(NSStringEncoding)encoding {
    if (!bytes) {
        [NSException raise:NSInvalidArgumentException
                    format:@"*** +[%@ stringWithCString:encoding:]: NULL cString", self];
    }
    return [[self alloc] initWithCString:bytes encoding:encoding];
}

+ (id)stringWithCString:(const char *)bytes {
    return [self stringWithCString:bytes encoding:NSString.defaultCStringEncoding];
}

+ (id)stringWithCString:(const char *)bytes length:(NSUInteger)length {
    return [[self alloc] initWithCString:bytes length:length];
}

- (instancetype)initWithUTF8String:(const char *)bytes {
    if (!bytes) {
        [NSException raise:NSInvalidArgumentException
                    format:@"*** -[NSPlaceholderString initWithUTF8String:]: NULL cString"];
    }
    return [self initWithBytes:bytes length:strlen(bytes) encoding:NSUTF8StringEncoding];
}

- (instancetype)initWithCString:(const char *)bytes encoding:(NSStringEncoding)encoding {
    return bytes ? [self initWithBytes:bytes length:strlen(bytes) encoding:encoding] : nil;
}

- (id)initWithCString:(const char *)bytes {
    return [self initWithCString:bytes encoding:NSString.defaultCStringEncoding];
}

- (id)initWithCString:(const char *)bytes length:(NSUInteger)length {
    return [self initWithBytes:bytes length:length encoding:NSString.defaultCStringEncoding];
}

- (instancetype)initWithData:(NSData *)data encoding:(NSStringEncoding)encoding {
    return [self initWithBytes:data.bytes length:data.length encoding:encoding];
}

- (instancetype)initWithBytesNoCopy:(void *)bytes
                             length:(NSUInteger)length
                           encoding:(NSStringEncoding)encoding
                       freeWhenDone:(BOOL)frees {
    self = [self initWithBytes:bytes length:length encoding:encoding];
    if (self && frees) free(bytes);
    return self;
}

- (const char *)cString {
    return [self cStringUsingEncoding:NSString.defaultCStringEncoding];
}

- (const char *)lossyCString {
    NSData *data = [self dataUsingEncoding:NSString.defaultCStringEncoding allowLossyConversion:YES];
    return [[NSString stringWithCString:data.bytes length:data.length] cString];
}

- (NSUInteger)cStringLength {
    return [self lengthOfBytesUsingEncoding:NSString.defaultCStringEncoding];
}

- (void)getCString:(char *)buffer {
    [self getCString:buffer maxLength:self.length];
}

// Unlike its successor's, this length leaves out the terminator.
- (void)getCString:(char *)buffer maxLength:(NSUInteger)length {
    [self getCString:buffer maxLength:length + 1 encoding:NSString.defaultCStringEncoding];
}

- (BOOL)getCString:(char *)buffer maxLength:(NSUInteger)capacity encoding:(NSStringEncoding)encoding {
    if (capacity == 0) return NO;
    _MOBJCEncoded encoded = _MOBJCEncodeWhatFits(self, wholeRangeOf(self), encoding, NO, buffer, capacity - 1);
    buffer[encoded.bytes] = 0;
    return encoded.units == self.length;
}

- (BOOL)getBytes:(void *)buffer
         maxLength:(NSUInteger)capacity
        usedLength:(NSUInteger *)used
          encoding:(NSStringEncoding)encoding
           options:(NSStringEncodingConversionOptions)options
             range:(NSRange)range
    remainingRange:(NSRangePointer)remaining {
    BOOL isLossy = options & NSStringEncodingConversionAllowLossy;
    _MOBJCEncoded encoded = _MOBJCEncodeWhatFits(self, range, encoding, isLossy, buffer, capacity);
    if (used) *used = encoded.bytes;
    if (remaining) *remaining = NSMakeRange(range.location + encoded.units, range.length - encoded.units);
    return encoded.units > 0 || range.length == 0;
}

- (BOOL)canBeConvertedToEncoding:(NSStringEncoding)encoding {
    return self.length == 0 || [self lengthOfBytesUsingEncoding:encoding] > 0;
}

- (NSUInteger)maximumLengthOfBytesUsingEncoding:(NSStringEncoding)encoding {
    switch (encoding) {
    case NSUTF8StringEncoding: return 3 * self.length;
    case NSNonLossyASCIIStringEncoding: return 6 * self.length;
    case NSUTF16StringEncoding:
    case NSUTF16BigEndianStringEncoding:
    case NSUTF16LittleEndianStringEncoding:
    case NSShiftJISStringEncoding: return 2 * self.length;
    case NSJapaneseEUCStringEncoding: return 3 * self.length;
    case NSISO2022JPStringEncoding: return 8 * self.length;
    default: return encoding > NSMacOSRomanStringEncoding ? 4 * self.length : self.length;
    }
}

- (NSStringEncoding)fastestEncoding {
    return [self canBeConvertedToEncoding:NSASCIIStringEncoding] ? NSASCIIStringEncoding : NSUnicodeStringEncoding;
}

- (NSStringEncoding)smallestEncoding {
    if ([self canBeConvertedToEncoding:NSASCIIStringEncoding]) return NSASCIIStringEncoding;
    return [self canBeConvertedToEncoding:NSMacOSRomanStringEncoding] ? NSMacOSRomanStringEncoding
                                                                      : NSUnicodeStringEncoding;
}

+ (NSStringEncoding)defaultCStringEncoding {
    return NSMacOSRomanStringEncoding;
}

+ (NSStringEncoding)stringEncodingForData:(NSData *)data
                          encodingOptions:(NSDictionary *)options
                          convertedString:(NSString **)converted
                      usedLossyConversion:(BOOL *)wasLossy {
    NSMutableArray *candidates =
        [NSMutableArray arrayWithArray:options[NSStringEncodingDetectionSuggestedEncodingsKey]];
    if (![options[NSStringEncodingDetectionUseOnlySuggestedEncodingsKey] boolValue]) {
        [candidates addObjectsFromArray:@[
            @(markedEncoding(data)), @(NSUTF8StringEncoding), @(NSWindowsCP1252StringEncoding)
        ]];
    }
    [candidates removeObjectsInArray:options[NSStringEncodingDetectionDisallowedEncodingsKey] ?: @[]];
    if (wasLossy) *wasLossy = NO;
    for (NSNumber *encoding in candidates) {
        NSString *string = [[NSString alloc] initWithData:data encoding:encoding.unsignedIntegerValue];
        if (string && converted) *converted = string;
        if (string) return encoding.unsignedIntegerValue;
    }
    return 0;
}

@end

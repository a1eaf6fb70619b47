// Character sets. Their members are kept by natives.

/// Defines a class method for the set that a regular expression's class matches. Immutable ones are shared.
#define STANDARD_SET(name, pattern) \
    +(NSCharacterSet *)name { \
        static NSCharacterSet *shared; \
        if (!shared) { \
            NSCharacterSet *made = [NSCharacterSet alloc]; \
            _MOBJCCharactersOfClass(made, pattern); \
            shared = made; \
        } \
        return self == [NSCharacterSet class] ? shared : characterSetLike(self, shared); \
    }

enum { planeSize = 0x10000, planeBytes = planeSize / 8, planeCount = 17 };

static id characterSetLike(Class kind, NSCharacterSet *source) {
    NSCharacterSet *set = [kind alloc];
    _MOBJCCopyCharacters(set, source);
    return set;
}

@implementation NSCharacterSet {
    /// Kept by an immutable set, since programs invert the standard ones inside loops.
    NSCharacterSet *__inverse;
}

STANDARD_SET(controlCharacterSet, @"[\\p{Cc}\\p{Cf}]")
STANDARD_SET(whitespaceCharacterSet, @"[\\t\\p{Zs}\\x{200B}]")
STANDARD_SET(whitespaceAndNewlineCharacterSet, @"[\\t-\\r\\x{85}\\p{Z}\\x{200B}]")
STANDARD_SET(newlineCharacterSet, @"[\\n-\\r\\x{85}\\p{Zl}\\p{Zp}]")
STANDARD_SET(decimalDigitCharacterSet, @"\\p{Nd}")
STANDARD_SET(letterCharacterSet, @"[\\p{L}\\p{M}]")
STANDARD_SET(lowercaseLetterCharacterSet, @"\\p{Ll}")
STANDARD_SET(uppercaseLetterCharacterSet, @"[\\p{Lu}\\p{Lt}]")
STANDARD_SET(capitalizedLetterCharacterSet, @"\\p{Lt}")
STANDARD_SET(nonBaseCharacterSet, @"\\p{M}")
STANDARD_SET(alphanumericCharacterSet, @"[\\p{L}\\p{M}\\p{N}]")
STANDARD_SET(illegalCharacterSet, @"\\p{Cn}")
STANDARD_SET(punctuationCharacterSet, @"\\p{P}")
STANDARD_SET(symbolCharacterSet, @"\\p{S}")
STANDARD_SET(URLUserAllowedCharacterSet, @"[-A-Za-z0-9._~!$&'()*+,;=]")
STANDARD_SET(URLPasswordAllowedCharacterSet, @"[-A-Za-z0-9._~!$&'()*+,;=]")
STANDARD_SET(URLHostAllowedCharacterSet, @"[-A-Za-z0-9._~!$&'()*+,;=:\\[\\]]")
STANDARD_SET(URLPathAllowedCharacterSet, @"[-A-Za-z0-9._~!$&'()*+,;=:@/]")
STANDARD_SET(URLQueryAllowedCharacterSet, @"[-A-Za-z0-9._~!$&'()*+,;=:@/?]")
STANDARD_SET(URLFragmentAllowedCharacterSet, @"[-A-Za-z0-9._~!$&'()*+,;=:@/?]")

+ (NSCharacterSet *)decomposableCharacterSet {
    NSCharacterSet *set = [self alloc];
    _MOBJCDecomposableCharacters(set);
    return set;
}

+ (NSCharacterSet *)characterSetWithRange:(NSRange)range {
    NSCharacterSet *set = [self alloc];
    _MOBJCCharactersInRange(set, range);
    return set;
}

+ (NSCharacterSet *)characterSetWithCharactersInString:(NSString *)string {
    NSCharacterSet *set = [self alloc];
    _MOBJCCharactersInString(set, string);
    return set;
}

// A bitmap has the first plane's bits, and then each other plane's that has members, after a byte with its number.
+ (NSCharacterSet *)characterSetWithBitmapRepresentation:(NSData *)bitmap {
    NSMutableData *members = [NSMutableData data];
    const uint8_t *bytes = bitmap.bytes;
    for (NSUInteger start = 0; start < bitmap.length; start += planeBytes + 1) {
        UTF32Char first = start ? bytes[start - 1] * planeSize : 0;
        NSUInteger bits = 8 * MIN(bitmap.length - start, (NSUInteger)planeBytes);
        for (UTF32Char bit = 0; bit < bits; bit++) {
            UTF32Char code = first + bit;
            BOOL isCharacter = code < 0xD800 || (code > 0xDFFF && code <= 0x10FFFF);
            if (isCharacter && bytes[start + bit / 8] >> bit % 8 & 1) [members appendBytes:&code length:sizeof code];
        }
    }
    return [self characterSetWithCharactersInString:[[NSString alloc] initWithData:members
                                                                          encoding:NSUTF32LittleEndianStringEncoding]];
}

- (NSData *)bitmapRepresentation {
    NSMutableData *bitmap = [NSMutableData data];
    for (uint8_t plane = 0; plane < planeCount; plane++) {
        if (plane > 0 && ![self hasMemberInPlane:plane]) continue;
        if (plane > 0) [bitmap appendBytes:&plane length:1];
        uint8_t bits[planeBytes] = {0};
        for (UTF32Char bit = 0; bit < planeSize; bit++) {
            bits[bit / 8] |= [self longCharacterIsMember:plane * planeSize + bit] << bit % 8;
        }
        [bitmap appendBytes:bits length:sizeof bits];
    }
    return bitmap;
}

- (BOOL)hasMemberInPlane:(uint8_t)plane {
    if (plane >= planeCount) return NO;
    NSCharacterSet *all = [NSCharacterSet characterSetWithRange:NSMakeRange(plane * planeSize, planeSize)];
    return ![all.invertedSet isSupersetOfSet:self];
}

- (NSCharacterSet *)invertedSet {
    if (__inverse) return __inverse;
    NSCharacterSet *set = characterSetLike([NSCharacterSet class], self);
    _MOBJCInvertCharacters(set);
    if ([self isMemberOfClass:[NSCharacterSet class]]) __inverse = set;
    return set;
}

- (id)copyWithZone:(NSZone *)zone {
    return characterSetLike([NSCharacterSet class], self);
}

- (id)mutableCopyWithZone:(NSZone *)zone {
    return characterSetLike([NSMutableCharacterSet class], self);
}

+ (BOOL)supportsSecureCoding {
    return YES;
}

- (instancetype)initWithCoder:(NSCoder *)coder {
    NSData *bitmap = [coder decodeObjectOfClass:[NSData class] forKey:@"NSBitmapObject"];
    _MOBJCCopyCharacters(self, [NSCharacterSet characterSetWithBitmapRepresentation:bitmap]);
    return self;
}

- (void)encodeWithCoder:(NSCoder *)coder {
    [coder encodeObject:self.bitmapRepresentation forKey:@"NSBitmapObject"];
}

- (BOOL)isEqual:(id)other {
    return [other isKindOfClass:[NSCharacterSet class]] && [self isSupersetOfSet:other] && [other isSupersetOfSet:self];
}

@end

@implementation NSMutableCharacterSet

- (instancetype)init {
    _MOBJCCharactersInString(self, @"");
    return self;
}

- (void)addCharactersInRange:(NSRange)range {
    [self formUnionWithCharacterSet:[NSCharacterSet characterSetWithRange:range]];
}

- (void)removeCharactersInRange:(NSRange)range {
    [self formIntersectionWithCharacterSet:[NSCharacterSet characterSetWithRange:range].invertedSet];
}

- (void)addCharactersInString:(NSString *)string {
    [self formUnionWithCharacterSet:[NSCharacterSet characterSetWithCharactersInString:string]];
}

- (void)removeCharactersInString:(NSString *)string {
    [self formIntersectionWithCharacterSet:[NSCharacterSet characterSetWithCharactersInString:string].invertedSet];
}

- (void)invert {
    _MOBJCInvertCharacters(self);
}

@end

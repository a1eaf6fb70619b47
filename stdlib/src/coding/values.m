// How strings, numbers, dates and other values are archived, under the keys that Apple uses.

/// A built-in string of either kind may descend from `NSMutableString`, so its class does not tell.
BOOL _MOBJCIsBuiltInImmutableString(NSString *string);

@interface NSString (NSCoding) <NSSecureCoding>
@end

@implementation NSString (NSCoding)

+ (BOOL)supportsSecureCoding {
    return YES;
}

- (Class)classForCoder {
    BOOL isMutable = [self isKindOfClass:[NSMutableString class]] && !_MOBJCIsBuiltInImmutableString(self);
    return isMutable ? [NSMutableString class] : [NSString class];
}

- (void)encodeWithCoder:(NSCoder *)coder {
    [coder _encodePlainValue:[NSString stringWithString:self] forKey:@"NS.string"];
}

- (instancetype)initWithCoder:(NSCoder *)coder {
    return [self initWithString:[coder _decodePlainValueOfClass:[NSString class] forKey:@"NS.string"] ?: @""];
}

@end

/// The structs that have a form of their own in an archive.
typedef NS_ENUM(int, _MOBJCSpecialValue) {
    specialPoint = 1,
    specialSize,
    specialRect,
    specialRange
};

static void encodeSpecialValue(NSCoder *coder, _MOBJCSpecialValue kind, NSDictionary<NSString *, id> *fields) {
    [coder encodeInt:kind forKey:@"NS.special"];
    for (NSString *key in fields) [coder encodeObject:fields[key] forKey:key];
}

@interface NSValue (NSCoding) <NSSecureCoding>
@end

@implementation NSValue (NSCoding)

+ (BOOL)supportsSecureCoding {
    return YES;
}

- (Class)classForCoder {
    return [NSValue class];
}

- (void)encodeWithCoder:(NSCoder *)coder {
    const char *type = self.objCType;
    if (!strcmp(type, @encode(NSPoint))) {
        encodeSpecialValue(coder, specialPoint, @{@"NS.pointval" : NSStringFromPoint(self.pointValue)});
    } else if (!strcmp(type, @encode(NSSize))) {
        encodeSpecialValue(coder, specialSize, @{@"NS.sizeval" : NSStringFromSize(self.sizeValue)});
    } else if (!strcmp(type, @encode(NSRect))) {
        encodeSpecialValue(coder, specialRect, @{@"NS.rectval" : NSStringFromRect(self.rectValue)});
    } else if (!strcmp(type, @encode(NSRange))) {
        NSRange range = self.rangeValue;
        NSDictionary *fields = @{@"NS.rangeval.location" : @(range.location), @"NS.rangeval.length" : @(range.length)};
        encodeSpecialValue(coder, specialRange, fields);
    } else {
        NSUInteger size;
        NSGetSizeAndAlignment(type, &size, NULL);
        uint8_t bytes[size + 1];
        [self getValue:bytes];
        [coder encodeObject:@(type) forKey:@"NS.type"];
        [coder encodeBytes:bytes length:size forKey:@"NS.bytes"];
    }
}

- (instancetype)initWithCoder:(NSCoder *)coder {
    NSString * (^text)(NSString *) =
        ^NSString *(NSString *key) { return [coder _decodeExpected:[NSString class] forKey:key]; };
    NSUInteger (^count)(NSString *) =
        ^(NSString *key) { return [[coder _decodeExpected:[NSNumber class] forKey:key] unsignedIntegerValue]; };
    switch ([coder decodeIntForKey:@"NS.special"]) {
    case specialPoint: return [NSValue valueWithPoint:NSPointFromString(text(@"NS.pointval"))];
    case specialSize: return [NSValue valueWithSize:NSSizeFromString(text(@"NS.sizeval"))];
    case specialRect: return [NSValue valueWithRect:NSRectFromString(text(@"NS.rectval"))];
    case specialRange:
        return [NSValue valueWithRange:NSMakeRange(count(@"NS.rangeval.location"), count(@"NS.rangeval.length"))];
    }
    const char *type = text(@"NS.type").UTF8String;
    NSUInteger size = 0, length = 0;
    const uint8_t *bytes = [coder decodeBytesForKey:@"NS.bytes" returnedLength:&length];
    if (type) NSGetSizeAndAlignment(type, &size, NULL);
    return type && size == length ? [NSValue valueWithBytes:bytes objCType:type] : nil;
}

@end

@interface NSNumber (NSCoding)
@end

@implementation NSNumber (NSCoding)

- (Class)classForCoder {
    return [NSNumber class];
}

- (void)encodeWithCoder:(NSCoder *)coder {
    [coder _encodePlainValue:self forKey:@"NS.number"];
}

- (instancetype)initWithCoder:(NSCoder *)coder {
    return [coder _decodePlainValueOfClass:[NSNumber class] forKey:@"NS.number"];
}

@end

@interface NSDecimalNumber (NSCoding)
@end

@implementation NSDecimalNumber (NSCoding)

- (Class)classForCoder {
    return [NSDecimalNumber class];
}

- (void)encodeWithCoder:(NSCoder *)coder {
    [coder encodeObject:self.stringValue forKey:@"NS.string"];
}

- (instancetype)initWithCoder:(NSCoder *)coder {
    return [self initWithString:[coder _decodeExpected:[NSString class] forKey:@"NS.string"]];
}

@end

@interface NSNull (NSCoding) <NSSecureCoding>
@end

@implementation NSNull (NSCoding)

+ (BOOL)supportsSecureCoding {
    return YES;
}

- (void)encodeWithCoder:(NSCoder *)coder {
}

- (instancetype)initWithCoder:(NSCoder *)coder {
    return [NSNull null];
}

@end

@interface NSDate (NSCoding) <NSSecureCoding>
@end

@implementation NSDate (NSCoding)

+ (BOOL)supportsSecureCoding {
    return YES;
}

- (Class)classForCoder {
    return [NSDate class];
}

- (void)encodeWithCoder:(NSCoder *)coder {
    [coder encodeDouble:self.timeIntervalSinceReferenceDate forKey:@"NS.time"];
}

- (instancetype)initWithCoder:(NSCoder *)coder {
    return [self initWithTimeIntervalSinceReferenceDate:[coder decodeDoubleForKey:@"NS.time"]];
}

@end

@interface NSTimeZone (NSCoding) <NSSecureCoding>
@end

@implementation NSTimeZone (NSCoding)

+ (BOOL)supportsSecureCoding {
    return YES;
}

- (Class)classForCoder {
    return [NSTimeZone class];
}

- (void)encodeWithCoder:(NSCoder *)coder {
    [coder encodeObject:self.name forKey:@"NS.name"];
}

- (instancetype)initWithCoder:(NSCoder *)coder {
    return [self initWithName:[coder _decodeExpected:[NSString class] forKey:@"NS.name"] ?: @""];
}

@end

@interface NSURL (NSCoding) <NSSecureCoding>
@end

@implementation NSURL (NSCoding)

+ (BOOL)supportsSecureCoding {
    return YES;
}

- (void)encodeWithCoder:(NSCoder *)coder {
    [coder encodeObject:self.baseURL forKey:@"NS.base"];
    [coder encodeObject:self.relativeString forKey:@"NS.relative"];
}

- (instancetype)initWithCoder:(NSCoder *)coder {
    NSString *text = [coder _decodeExpected:[NSString class] forKey:@"NS.relative"];
    return text ? [self initWithString:text relativeToURL:[coder _decodeExpected:[NSURL class] forKey:@"NS.base"]]
                : nil;
}

@end

@interface NSLocale (NSCoding) <NSSecureCoding>
@end

@implementation NSLocale (NSCoding)

+ (BOOL)supportsSecureCoding {
    return YES;
}

- (Class)classForCoder {
    return [NSLocale class];
}

- (void)encodeWithCoder:(NSCoder *)coder {
    [coder encodeObject:self.localeIdentifier forKey:@"NS.identifier"];
}

- (instancetype)initWithCoder:(NSCoder *)coder {
    return [self initWithLocaleIdentifier:[coder _decodeExpected:[NSString class] forKey:@"NS.identifier"] ?: @""];
}

@end

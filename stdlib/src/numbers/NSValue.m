// NSValue, in terms of its primitives -objCType and -getValue:.

NSUInteger _MOBJCSizeOfValue(NSValue *value);
NSRange _MOBJCPairInValue(NSValue *value, BOOL checksSize);

static NSData *bytesOfValue(NSValue *value) {
    NSUInteger size = _MOBJCSizeOfValue(value);
    char bytes[size + 1];
    [value getValue:bytes];
    return [NSData dataWithBytes:bytes length:size];
}

@implementation NSValue

+ (NSValue *)value:(const void *)value withObjCType:(const char *)type {
    return [self valueWithBytes:value objCType:type];
}

- (instancetype)initWithBytes:(const void *)value objCType:(const char *)type {
    return [NSValue valueWithBytes:value objCType:type];
}

- (const char *)objCType {
    _MOBJCMissingPrimitive(self, _cmd);
    return NULL;
}

- (void)getValue:(void *)value {
    _MOBJCMissingPrimitive(self, _cmd);
}

- (void)getValue:(void *)value size:(NSUInteger)size {
    NSUInteger own = _MOBJCSizeOfValue(self);
    if (size != own) {
        [NSException raise:NSInvalidArgumentException
                    format:@"Cannot get value with size %lu. The type encoded as %s is expected to be %lu bytes", size,
                           self.objCType, own];
    }
    [self getValue:value];
}

+ (NSValue *)valueWithNonretainedObject:(id)object {
    return [self valueWithPointer:(__bridge void *)object];
}

- (id)nonretainedObjectValue {
    return (__bridge id)self.pointerValue;
}

+ (NSValue *)valueWithPointer:(const void *)pointer {
    return [self valueWithBytes:&pointer objCType:@encode(void *)];
}

- (void *)pointerValue {
    void *pointer = NULL;
    [self getValue:&pointer];
    return pointer;
}

+ (NSValue *)valueWithRange:(NSRange)range {
    return [self valueWithBytes:&range objCType:@encode(NSRange)];
}

- (NSRange)rangeValue {
    return _MOBJCPairInValue(self, /* checksSize */ NO);
}

- (BOOL)isEqualToValue:(NSValue *)other {
    return [self isEqual:other];
}

- (BOOL)isEqual:(id)other {
    return [other isKindOfClass:[NSValue class]] && strcmp(self.objCType, [(NSValue *)other objCType]) == 0 &&
           [bytesOfValue(self) isEqual:bytesOfValue(other)];
}

- (NSUInteger)hash {
    return bytesOfValue(self).hash;
}

- (id)copyWithZone:(NSZone *)zone {
    return self;
}

- (NSString *)description {
    const char *type = self.objCType;
    if (strcmp(type, @encode(NSRange)) == 0) {
        return [@"NSRange: " stringByAppendingString:NSStringFromRange(self.rangeValue)];
    }
    return describeBoxedGeometry(self) ?: bytesOfValue(self).description;
}

@end

/// Its primitives are natives.
@interface NSConcreteValue : NSValue
@end

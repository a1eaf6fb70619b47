// NSCoder: every method in terms of a few that a subclass provides.

@interface NSCoder ()
/// A plain value is a property-list value that lies in the object's own record, and is not shared.
- (void)_encodePlainValue:(id)value forKey:(NSString *)key;
- (id)_decodePlainValueOfClass:(Class)kind forKey:(NSString *)key;
/// The contents of a collection.
- (void)_encodeObjects:(id<NSFastEnumeration>)objects forKey:(NSString *)key;
- (NSArray *)_decodeObjectsForKey:(NSString *)key;
/// An object, or nil if it is not a `kind`, whether or not the coding is secure.
- (id)_decodeExpected:(Class)kind forKey:(NSString *)key;
/// The key that stands for the next value that has none.
- (NSString *)_nextImplicitKey;
@end

/// How deep objects may refer to one another, well inside the limit on calls.
static const NSUInteger maxArchiveDepth = 20000;

/// The key in a record. The archive's own keys begin with one `$`.
static NSString *archiveKey(NSString *key) {
    if (!key) [NSException raise:NSInvalidArgumentException format:@"*** a coder's key cannot be nil"];
    BOOL needsEscape = [key hasPrefix:@"$"] && !isdigit(key.UTF8String[1]);
    return needsEscape ? [@"$" stringByAppendingString:key] : key;
}

static NSError *codingError(NSInteger code, NSString *detail) {
    NSDictionary *details = @{NSDebugDescriptionErrorKey : detail ?: @""};
    return [NSError errorWithDomain:NSCocoaErrorDomain code:code userInfo:details];
}

@implementation NSCoder

- (BOOL)allowsKeyedCoding {
    return NO;
}

- (BOOL)requiresSecureCoding {
    return NO;
}

- (NSSet *)allowedClasses {
    return nil;
}

- (NSDecodingFailurePolicy)decodingFailurePolicy {
    return NSDecodingFailurePolicyRaiseException;
}

- (void)failWithError:(NSError *)error {
    _error = _error ?: error;
    if (self.decodingFailurePolicy == NSDecodingFailurePolicySetErrorAndReturn) return;
    NSString *reason = error.userInfo[NSDebugDescriptionErrorKey] ?: error.localizedDescription;
    [NSException raise:NSInvalidUnarchiveOperationException format:@"%@", reason];
}

- (void)encodeObject:(id)object forKey:(NSString *)key {
    _MOBJCMissingPrimitive(self, _cmd);
}

- (id)decodeObjectForKey:(NSString *)key {
    _MOBJCMissingPrimitive(self, _cmd);
    return nil;
}

- (NSString *)_nextImplicitKey {
    _MOBJCMissingPrimitive(self, @selector(encodeValueOfObjCType:at:));
    return nil;
}

- (void)_encodePlainValue:(id)value forKey:(NSString *)key {
    [self encodeObject:value forKey:key];
}

- (id)_decodePlainValueOfClass:(Class)kind forKey:(NSString *)key {
    return [self decodeObjectOfClass:kind forKey:key];
}

- (void)_encodeObjects:(id<NSFastEnumeration>)objects forKey:(NSString *)key {
    [self encodeObject:_MOBJCCollect(objects) forKey:key];
}

- (NSArray *)_decodeObjectsForKey:(NSString *)key {
    return [self decodeObjectForKey:key];
}

- (id)_decodeExpected:(Class)kind forKey:(NSString *)key {
    return ifKindOf(kind, [self decodeObjectOfClass:kind forKey:key]);
}

- (void)encodeConditionalObject:(id)object forKey:(NSString *)key {
    [self encodeObject:object forKey:key];
}

- (void)encodeBool:(BOOL)value forKey:(NSString *)key {
    [self _encodePlainValue:@(value) forKey:key];
}

- (void)encodeInt:(int)value forKey:(NSString *)key {
    [self encodeInt64:value forKey:key];
}

- (void)encodeInt32:(int32_t)value forKey:(NSString *)key {
    [self encodeInt64:value forKey:key];
}

- (void)encodeInteger:(NSInteger)value forKey:(NSString *)key {
    [self encodeInt64:value forKey:key];
}

- (void)encodeInt64:(int64_t)value forKey:(NSString *)key {
    [self _encodePlainValue:@(value) forKey:key];
}

- (void)encodeFloat:(float)value forKey:(NSString *)key {
    [self encodeDouble:value forKey:key];
}

- (void)encodeDouble:(double)value forKey:(NSString *)key {
    [self _encodePlainValue:@(value) forKey:key];
}

- (void)encodeBytes:(const uint8_t *)bytes length:(NSUInteger)length forKey:(NSString *)key {
    [self _encodePlainValue:[NSData dataWithBytes:bytes length:length] forKey:key];
}

- (BOOL)containsValueForKey:(NSString *)key {
    return [self decodeObjectForKey:key] != nil;
}

- (id)decodeObjectOfClass:(Class)aClass forKey:(NSString *)key {
    return [self decodeObjectOfClasses:[NSSet setWithObjects:aClass, nil] forKey:key];
}

- (id)decodeObjectOfClasses:(NSSet *)classes forKey:(NSString *)key {
    return [self decodeObjectForKey:key];
}

- (NSArray *)decodeArrayOfObjectsOfClass:(Class)aClass forKey:(NSString *)key {
    return [self decodeArrayOfObjectsOfClasses:[NSSet setWithObject:aClass] forKey:key];
}

- (NSArray *)decodeArrayOfObjectsOfClasses:(NSSet *)classes forKey:(NSString *)key {
    return [self decodeObjectOfClasses:[classes setByAddingObject:[NSArray class]] forKey:key];
}

- (NSDictionary *)decodeDictionaryWithKeysOfClass:(Class)keyClass
                                   objectsOfClass:(Class)objectClass
                                           forKey:(NSString *)key {
    return [self decodeObjectOfClasses:[NSSet setWithObjects:[NSDictionary class], keyClass, objectClass, nil]
                                forKey:key];
}

- (id)decodePropertyListForKey:(NSString *)key {
    NSArray *classes =
        @[ [NSArray class], [NSDictionary class], [NSString class], [NSNumber class], [NSData class], [NSDate class] ];
    return [self decodeObjectOfClasses:[NSSet setWithArray:classes] forKey:key];
}

- (id)decodeTopLevelObjectForKey:(NSString *)key error:(NSError **)error {
    return [self decodeTopLevelObjectOfClasses:self.allowedClasses forKey:key error:error];
}

- (id)decodeTopLevelObjectOfClass:(Class)aClass forKey:(NSString *)key error:(NSError **)error {
    return [self decodeTopLevelObjectOfClasses:[NSSet setWithObject:aClass] forKey:key error:error];
}

- (id)decodeTopLevelObjectOfClasses:(NSSet *)classes forKey:(NSString *)key error:(NSError **)error {
    id object;
    @try {
        object = [self decodeObjectOfClasses:classes forKey:key];
    } @catch (NSException *exception) {
        _error = _error ?: codingError(NSCoderReadCorruptError, exception.reason);
    }
    NSError *failure = _error;
    _error = nil;
    if (!object && !failure) {
        failure = codingError(NSCoderValueNotFoundError, [NSString stringWithFormat:@"requested key: '%@'", key]);
    }
    if (failure && error) *error = failure;
    return failure ? nil : object;
}

- (NSNumber *)_decodeNumberForKey:(NSString *)key {
    return [self _decodePlainValueOfClass:[NSNumber class] forKey:key];
}

- (BOOL)decodeBoolForKey:(NSString *)key {
    return [self _decodeNumberForKey:key].boolValue;
}

- (int)decodeIntForKey:(NSString *)key {
    return [self decodeInt32ForKey:key];
}

- (int32_t)decodeInt32ForKey:(NSString *)key {
    int64_t value = [self decodeInt64ForKey:key];
    if (value != (int32_t)value) {
        [NSException raise:NSRangeException
                    format:@"value (%lld) for key (%@) too large to fit in 32-bit integer", value, key];
    }
    return (int32_t)value;
}

- (NSInteger)decodeIntegerForKey:(NSString *)key {
    return [self decodeInt64ForKey:key];
}

- (int64_t)decodeInt64ForKey:(NSString *)key {
    return [self _decodeNumberForKey:key].longLongValue;
}

- (float)decodeFloatForKey:(NSString *)key {
    return [self decodeDoubleForKey:key];
}

- (double)decodeDoubleForKey:(NSString *)key {
    return [self _decodeNumberForKey:key].doubleValue;
}

- (const uint8_t *)decodeBytesForKey:(NSString *)key returnedLength:(NSUInteger *)length {
    NSData *data = [self _decodePlainValueOfClass:[NSData class] forKey:key];
    if (length) *length = data.length;
    return data.bytes;
}

- (void)encodeValueOfObjCType:(const char *)type at:(const void *)address {
    NSString *key = [self _nextImplicitKey];
    NSUInteger size;
    NSGetSizeAndAlignment(type, &size, NULL);
    if (*type == '@') {
        [self encodeObject:*(__unsafe_unretained const id *)address forKey:key];
    } else {
        [self encodeBytes:address length:size forKey:key];
    }
}

- (void)decodeValueOfObjCType:(const char *)type at:(void *)address {
    NSUInteger size;
    NSGetSizeAndAlignment(type, &size, NULL);
    [self decodeValueOfObjCType:type at:address size:size];
}

- (void)decodeValueOfObjCType:(const char *)type at:(void *)address size:(NSUInteger)size {
    NSString *key = [self _nextImplicitKey];
    if (*type == '@') {
        *(const void **)address = CFBridgingRetain([self decodeObjectForKey:key]);
    } else {
        [(NSData *)[self _decodePlainValueOfClass:[NSData class] forKey:key] getBytes:address length:size];
    }
}

- (void)encodeObject:(id)object {
    [self encodeValueOfObjCType:@encode(id) at:&object];
}

- (void)encodeRootObject:(id)object {
    [self encodeObject:object];
}

- (void)encodeDataObject:(NSData *)data {
    [self encodeObject:data];
}

- (id)decodeObject {
    const void *object = NULL;
    [self decodeValueOfObjCType:@encode(id) at:&object];
    return CFBridgingRelease(object);
}

- (NSData *)decodeDataObject {
    return [self decodeObject];
}

@end

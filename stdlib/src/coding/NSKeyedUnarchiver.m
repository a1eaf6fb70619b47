// NSKeyedUnarchiver. It trusts nothing about the archive's shape; the format is described in NSKeyedArchiver.m.

static NSMutableDictionary<NSString *, Class> *unarchivedClasses;

static BOOL adoptsSecureCoding(Class aClass) {
    return [aClass respondsToSelector:@selector(supportsSecureCoding)] && [aClass supportsSecureCoding];
}

static id ifKindOf(Class kind, id object) {
    return [object isKindOfClass:kind] ? object : nil;
}

@implementation NSKeyedUnarchiver {
    NSArray *_entries;
    NSDictionary *_record;
    NSUInteger _implicitKeys, _depth;
    /// By the entry's index.
    NSMutableDictionary<NSNumber *, id> *_decoded;
    NSMutableDictionary<NSString *, Class> *_classes;
    NSSet *_expectedClasses;
}

@synthesize requiresSecureCoding = _requiresSecureCoding, decodingFailurePolicy = _decodingFailurePolicy;

+ (id)unarchivedObjectOfClass:(Class)aClass fromData:(NSData *)data error:(NSError **)error {
    return [self unarchivedObjectOfClasses:[NSSet setWithObject:aClass] fromData:data error:error];
}

+ (id)unarchivedObjectOfClasses:(NSSet *)classes fromData:(NSData *)data error:(NSError **)error {
    NSKeyedUnarchiver *unarchiver = [[self alloc] initForReadingFromData:data error:error];
    return [unarchiver decodeTopLevelObjectOfClasses:classes forKey:NSKeyedArchiveRootObjectKey error:error];
}

+ (NSArray *)unarchivedArrayOfObjectsOfClass:(Class)aClass fromData:(NSData *)data error:(NSError **)error {
    return [self unarchivedArrayOfObjectsOfClasses:[NSSet setWithObject:aClass] fromData:data error:error];
}

+ (NSArray *)unarchivedArrayOfObjectsOfClasses:(NSSet *)classes fromData:(NSData *)data error:(NSError **)error {
    return [self unarchivedObjectOfClasses:[classes setByAddingObject:[NSArray class]] fromData:data error:error];
}

+ (NSDictionary *)unarchivedDictionaryWithKeysOfClass:(Class)keyClass
                                       objectsOfClass:(Class)objectClass
                                             fromData:(NSData *)data
                                                error:(NSError **)error {
    NSSet *classes = [NSSet setWithObjects:[NSDictionary class], keyClass, objectClass, nil];
    return [self unarchivedObjectOfClasses:classes fromData:data error:error];
}

+ (NSDictionary *)unarchivedDictionaryWithKeysOfClasses:(NSSet *)keyClasses
                                       objectsOfClasses:(NSSet *)objectClasses
                                               fromData:(NSData *)data
                                                  error:(NSError **)error {
    NSSet *classes = [[keyClasses setByAddingObjectsFromSet:objectClasses] setByAddingObject:[NSDictionary class]];
    return [self unarchivedObjectOfClasses:classes fromData:data error:error];
}

+ (id)unarchiveTopLevelObjectWithData:(NSData *)data error:(NSError **)error {
    NSKeyedUnarchiver *unarchiver = [[self alloc] initForReadingFromData:data error:error];
    unarchiver.requiresSecureCoding = NO;
    return [unarchiver decodeTopLevelObjectForKey:NSKeyedArchiveRootObjectKey error:error];
}

+ (id)unarchiveObjectWithData:(NSData *)data {
    return [[[self alloc] initForReadingWithData:data] decodeObjectForKey:NSKeyedArchiveRootObjectKey];
}

+ (id)unarchiveObjectWithFile:(NSString *)path {
    return [self unarchiveObjectWithData:[NSData dataWithContentsOfFile:path]];
}

- (instancetype)initForReadingFromData:(NSData *)data error:(NSError **)error {
    _requiresSecureCoding = YES;
    _decodingFailurePolicy = NSDecodingFailurePolicySetErrorAndReturn;
    return [self initForReadingWithData:data]
               ?: failWithDetail(error, NSCoderReadCorruptError, @"incomprehensible archive");
}

- (instancetype)initForReadingWithData:(NSData *)data {
    id list = data ? [NSPropertyListSerialization propertyListWithData:data options:0 format:NULL error:NULL] : nil;
    NSDictionary *archive = ifKindOf([NSDictionary class], list);
    _entries = ifKindOf([NSArray class], archive[@"$objects"]);
    _record = ifKindOf([NSDictionary class], archive[@"$top"]);
    _decoded = [NSMutableDictionary dictionary];
    _classes = [NSMutableDictionary dictionary];
    return _entries && _record ? self : nil;
}

- (BOOL)allowsKeyedCoding {
    return YES;
}

- (NSSet *)allowedClasses {
    return _expectedClasses;
}

- (void)finishDecoding {
    id<NSKeyedUnarchiverDelegate> delegate = self.delegate;
    if ([delegate respondsToSelector:@selector(unarchiverWillFinish:)]) [delegate unarchiverWillFinish:self];
    _record = nil;
    if ([delegate respondsToSelector:@selector(unarchiverDidFinish:)]) [delegate unarchiverDidFinish:self];
}

+ (void)setClass:(Class)aClass forClassName:(NSString *)name {
    if (!unarchivedClasses) unarchivedClasses = [NSMutableDictionary dictionary];
    unarchivedClasses[name] = aClass;
}

- (void)setClass:(Class)aClass forClassName:(NSString *)name {
    _classes[name] = aClass;
}

+ (Class)classForClassName:(NSString *)name {
    return unarchivedClasses[name];
}

- (Class)classForClassName:(NSString *)name {
    return _classes[name];
}

/// Returns nil, unless the policy is to raise.
- (id)_fail:(NSString *)format, ... {
    va_list arguments;
    va_start(arguments, format);
    NSString *detail = [[NSString alloc] initWithFormat:format arguments:arguments];
    [self failWithError:codingError(NSCoderReadCorruptError, detail)];
    return nil;
}

- (NSString *)_nextImplicitKey {
    return [NSString stringWithFormat:@"$%lu", _implicitKeys++];
}

- (BOOL)containsValueForKey:(NSString *)key {
    return _record[archiveKey(key)] != nil;
}

- (id)_decodePlainValueOfClass:(Class)kind forKey:(NSString *)key {
    id value = _record[archiveKey(key)];
    if (!value || [value isKindOfClass:kind]) return value;
    return [self _fail:@"value for key (%@) is not of the expected kind (%@)", key, kind];
}

- (id)decodeObjectForKey:(NSString *)key {
    return [self _objectAt:_record[archiveKey(key)] forKey:key];
}

- (id)decodeObjectOfClasses:(NSSet *)classes forKey:(NSString *)key {
    NSSet *outer = _expectedClasses;
    _expectedClasses = classes;
    @try {
        return [self decodeObjectForKey:key];
    } @finally {
        _expectedClasses = outer;
    }
}

- (NSArray *)_decodeObjectsForKey:(NSString *)key {
    NSMutableArray *objects = [NSMutableArray array];
    for (id reference in (NSArray *)[self _decodePlainValueOfClass:[NSArray class] forKey:key]) {
        [objects addObject:[self _objectAt:reference forKey:key] ?: [NSNull null]];
    }
    return objects;
}

/// The index that `reference` holds, if it is one and has an entry.
- (NSNumber *)_indexIn:(id)reference {
    NSNumber *index = ifKindOf([NSNumber class], ifKindOf([NSDictionary class], reference)[referenceKey]);
    return index.unsignedIntegerValue < _entries.count ? index : nil;
}

- (Class)_classOfRecord:(NSDictionary *)record forKey:(NSString *)key {
    NSNumber *index = [self _indexIn:record[@"$class"]];
    NSDictionary *entry = index ? ifKindOf([NSDictionary class], _entries[index.unsignedIntegerValue]) : nil;
    NSString *name = ifKindOf([NSString class], entry[@"$classname"]);
    if (!name) return [self _fail:@"missing class information for object for key (%@)", key];
    Class found = [self classForClassName:name] ?: [NSKeyedUnarchiver classForClassName:name];
    found = found ?: NSClassFromString(name);
    id<NSKeyedUnarchiverDelegate> delegate = self.delegate;
    if (!found && [delegate respondsToSelector:@selector(unarchiver:cannotDecodeObjectOfClassName:originalClasses:)]) {
        found = [delegate unarchiver:self cannotDecodeObjectOfClassName:name originalClasses:entry[@"$classes"]];
    }
    return [found classForKeyedUnarchiver]
        ?: [self _fail:@"*** -[NSKeyedUnarchiver decodeObjectForKey:]: cannot decode object of class (%@) for key (%@) "
                        "because no class named \"%@\" was found", name, key, name];
}

/// Fails unless an instance of `kind` may be decoded now.
- (BOOL)_permits:(Class)kind forKey:(NSString *)key {
    if (!_requiresSecureCoding) return YES;
    if (!adoptsSecureCoding(kind)) {
        [self _fail:@"This decoder will only decode classes that adopt NSSecureCoding. Class '%@' does not adopt it.",
                    kind];
        return NO;
    }
    for (Class allowed in _expectedClasses) {
        if ([kind isSubclassOfClass:allowed]) return YES;
    }
    [self _fail:@"value for key '%@' was of unexpected class '%@'. Allowed classes are '%@'.", key, kind,
                _expectedClasses];
    return NO;
}

- (id)_objectAt:(id)reference forKey:(NSString *)key {
    if (![reference isKindOfClass:[NSDictionary class]]) return reference;
    if (self.error && _decodingFailurePolicy == NSDecodingFailurePolicySetErrorAndReturn) return nil;
    NSNumber *index = [self _indexIn:reference];
    if (!index) return [self _fail:@"the reference for key (%@) leads to no object", key];
    id entry = _entries[index.unsignedIntegerValue];
    if (![entry isKindOfClass:[NSDictionary class]]) return [entry isEqual:nilEntry] ? nil : entry;
    Class kind = [self _classOfRecord:entry forKey:key];
    if (!kind || ![self _permits:kind forKey:key]) return nil;
    if (_decoded[index]) return _decoded[index];
    if (_depth == maxArchiveDepth) return [self _fail:@"the archive's objects nest too deeply"];

    NSDictionary *outer = _record;
    NSUInteger outerImplicitKeys = _implicitKeys;
    _record = entry;
    _implicitKeys = 0;
    _depth++;
    id object;
    @try {
        // It is known before its initialiser runs, so that a cycle can lead back to it.
        _decoded[index] = object = [kind alloc];
        object = [[(id<NSCoding>)object initWithCoder:self] awakeAfterUsingCoder:self];
    } @finally {
        _record = outer;
        _implicitKeys = outerImplicitKeys;
        _depth--;
    }
    id<NSKeyedUnarchiverDelegate> delegate = self.delegate;
    if ([delegate respondsToSelector:@selector(unarchiver:didDecodeObject:)]) {
        object = [delegate unarchiver:self didDecodeObject:object];
    }
    return _decoded[index] = object;
}

@end

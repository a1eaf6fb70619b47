// NSKeyedArchiver.
//
// An archive is a property list whose `$objects` array has one entry for each object: an immutable string, number or
// data as itself, anything else as a record of its keys and its `$class`. `{CF$UID = n}` refers to entry n; 0 is nil.

NSExceptionName const NSInvalidArchiveOperationException = @"NSInvalidArchiveOperationException";
NSExceptionName const NSInvalidUnarchiveOperationException = @"NSInvalidUnarchiveOperationException";
NSString *const NSKeyedArchiveRootObjectKey = @"root";

static NSString *const referenceKey = @"CF$UID";
static NSString *const nilEntry = @"$null";

static NSMutableDictionary<NSString *, NSString *> *archivedClassNames;

@implementation NSObject (NSKeyedArchiving)

+ (Class)classForKeyedUnarchiver {
    return self;
}

- (Class)classForKeyedArchiver {
    return [self classForCoder];
}

- (id)replacementObjectForKeyedArchiver:(NSKeyedArchiver *)archiver {
    return [self replacementObjectForCoder:archiver];
}

@end

@implementation NSKeyedArchiver {
    NSMutableData *_output;
    /// Nil once the archive is finished.
    NSMutableArray *_entries;
    NSMutableDictionary *_top, *_record;
    NSUInteger _implicitKeys, _depth;
    /// From objects, by identity, to their references; likewise for those met only conditionally so far.
    NSMapTable *_references, *_promised;
    NSMutableDictionary *_stringReferences, *_classNames;
}

@synthesize requiresSecureCoding = _requiresSecureCoding;

+ (NSData *)_archive:(id)object securely:(BOOL)isSecure {
    NSKeyedArchiver *archiver = [[self alloc] initRequiringSecureCoding:isSecure];
    [archiver encodeObject:object forKey:NSKeyedArchiveRootObjectKey];
    return archiver.encodedData;
}

+ (NSData *)archivedDataWithRootObject:(id)object requiringSecureCoding:(BOOL)isSecure error:(NSError **)error {
    @try {
        return [self _archive:object securely:isSecure];
    } @catch (NSException *exception) {
        return failWithDetail(error, NSCoderInvalidValueError, exception.reason ?: exception.name);
    }
}

+ (NSData *)archivedDataWithRootObject:(id)object {
    return [self _archive:object securely:NO];
}

+ (BOOL)archiveRootObject:(id)object toFile:(NSString *)path {
    return [[self archivedDataWithRootObject:object] writeToFile:path atomically:YES];
}

- (instancetype)init {
    return [self initRequiringSecureCoding:NO];
}

- (instancetype)initRequiringSecureCoding:(BOOL)isSecure {
    _requiresSecureCoding = isSecure;
    return [self initForWritingWithMutableData:[NSMutableData data]];
}

- (instancetype)initForWritingWithMutableData:(NSMutableData *)data {
    NSPointerFunctionsOptions identity = NSPointerFunctionsStrongMemory | NSPointerFunctionsObjectPointerPersonality;
    _output = data;
    _outputFormat = NSPropertyListBinaryFormat_v1_0;
    _entries = [NSMutableArray arrayWithObject:nilEntry];
    _top = _record = [NSMutableDictionary dictionary];
    _references = [NSMapTable mapTableWithKeyOptions:identity valueOptions:NSPointerFunctionsStrongMemory];
    _promised = [NSMapTable mapTableWithKeyOptions:identity valueOptions:NSPointerFunctionsStrongMemory];
    _stringReferences = [NSMutableDictionary dictionary];
    _classNames = [NSMutableDictionary dictionary];
    return self;
}

- (BOOL)allowsKeyedCoding {
    return YES;
}

- (NSData *)encodedData {
    [self finishEncoding];
    return _output;
}

- (void)finishEncoding {
    if (!_entries) return;
    id<NSKeyedArchiverDelegate> delegate = self.delegate;
    if ([delegate respondsToSelector:@selector(archiverWillFinish:)]) [delegate archiverWillFinish:self];
    NSDictionary *archive =
        @{@"$version" : @100000, @"$archiver" : @"NSKeyedArchiver", @"$top" : _top, @"$objects" : _entries};
    [_output setData:[NSPropertyListSerialization dataWithPropertyList:archive format:_outputFormat options:0
                                                                 error:NULL]];
    _entries = nil;
    if ([delegate respondsToSelector:@selector(archiverDidFinish:)]) [delegate archiverDidFinish:self];
}

+ (void)setClassName:(NSString *)name forClass:(Class)aClass {
    if (!archivedClassNames) archivedClassNames = [NSMutableDictionary dictionary];
    archivedClassNames[NSStringFromClass(aClass)] = name;
}

- (void)setClassName:(NSString *)name forClass:(Class)aClass {
    _classNames[NSStringFromClass(aClass)] = name;
}

+ (NSString *)classNameForClass:(Class)aClass {
    return archivedClassNames[NSStringFromClass(aClass)];
}

- (NSString *)classNameForClass:(Class)aClass {
    return _classNames[NSStringFromClass(aClass)];
}

- (NSString *)_nextImplicitKey {
    return [NSString stringWithFormat:@"$%lu", _implicitKeys++];
}

- (void)_encodePlainValue:(id)value forKey:(NSString *)key {
    if (!_entries) {
        [NSException raise:NSInvalidArchiveOperationException
                    format:@"*** -[NSKeyedArchiver encodeObject:forKey:]: archive already finished, "
                            "cannot encode anything more"];
    }
    _record[archiveKey(key)] = value;
}

- (void)encodeObject:(id)object forKey:(NSString *)key {
    [self _encodePlainValue:[self _referenceTo:object] forKey:key];
}

- (void)_encodeObjects:(id<NSFastEnumeration>)objects forKey:(NSString *)key {
    NSMutableArray *references = [NSMutableArray array];
    for (id object in objects) [references addObject:[self _referenceTo:object]];
    [self _encodePlainValue:references forKey:key];
}

/// Its entry stays nil unless something encodes it unconditionally.
- (void)encodeConditionalObject:(id)object forKey:(NSString *)key {
    NSDictionary *reference =
        object ? [_references objectForKey:object] ?: [_promised objectForKey:object] : [self _referenceTo:nil];
    if (!reference) [_promised setObject:reference = [self _addEntry:nilEntry] forKey:object];
    [self _encodePlainValue:reference forKey:key];
}

- (NSDictionary *)_addEntry:(id)entry {
    [_entries addObject:entry];
    return @{referenceKey : @(_entries.count - 1)};
}

- (NSDictionary *)_referenceToClass:(Class)aClass {
    NSDictionary *reference = [_references objectForKey:aClass];
    if (reference) return reference;
    NSString *name = [self classNameForClass:aClass] ?: [NSKeyedArchiver classNameForClass:aClass];
    name = name ?: NSStringFromClass(aClass);
    NSMutableArray *lineage = [NSMutableArray arrayWithObject:name];
    for (Class ancestor = [aClass superclass]; ancestor; ancestor = [ancestor superclass]) {
        [lineage addObject:NSStringFromClass(ancestor)];
    }
    reference = [self _addEntry:@{@"$classname" : name, @"$classes" : lineage}];
    [_references setObject:reference forKey:aClass];
    return reference;
}

- (NSDictionary *)_referenceTo:(id)original {
    NSDictionary *reference = original ? [_references objectForKey:original] : nil;
    if (reference) return reference;
    id<NSKeyedArchiverDelegate> delegate = self.delegate;
    id object = [original replacementObjectForKeyedArchiver:self];
    if (object && [delegate respondsToSelector:@selector(archiver:willEncodeObject:)]) {
        object = [delegate archiver:self willEncodeObject:object];
    }
    if (!object || !_entries) return @{referenceKey : @0};

    Class kind = [object classForKeyedArchiver] ?: [object class];
    reference = [_promised objectForKey:original];
    if (!reference && kind == [NSString class]) {
        return _stringReferences[object] ?: (_stringReferences[object] = [self _addEntry:[object copy]]);
    }
    reference = reference ?: [self _addEntry:nilEntry];
    [_references setObject:reference forKey:original];
    BOOL isPlain = kind == [NSString class] || kind == [NSNumber class] || kind == [NSData class];
    id entry = isPlain ? object : [self _recordOf:object class:kind];
    _entries[[reference[referenceKey] unsignedIntegerValue]] = entry;
    if ([delegate respondsToSelector:@selector(archiver:didEncodeObject:)]) {
        [delegate archiver:self didEncodeObject:object];
    }
    return reference;
}

- (NSDictionary *)_recordOf:(id)object class:(Class)kind {
    if (_requiresSecureCoding && !adoptsSecureCoding([object class])) {
        [NSException raise:NSInvalidArchiveOperationException
                    format:@"This coder requires that coded objects conform to NSSecureCoding. Class '%@' does not.",
                           [object class]];
    }
    if (_depth == maxArchiveDepth) {
        [NSException raise:NSInvalidArchiveOperationException format:@"The objects nest too deeply to be archived."];
    }
    NSMutableDictionary *outer = _record, *record = [NSMutableDictionary dictionary];
    NSUInteger outerImplicitKeys = _implicitKeys;
    _record = record;
    _implicitKeys = 0;
    _depth++;
    @try {
        [(id<NSCoding>)object encodeWithCoder:self];
    } @finally {
        _record = outer;
        _implicitKeys = outerImplicitKeys;
        _depth--;
    }
    record[@"$class"] = [self _referenceToClass:kind];
    return record;
}

@end

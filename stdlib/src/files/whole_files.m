// Reading and writing data, strings, arrays and dictionaries as whole files.

@implementation NSData (NSFileContents)

+ (instancetype)dataWithContentsOfFile:(NSString *)path {
    return [[self alloc] initWithContentsOfFile:path];
}

+ (instancetype)dataWithContentsOfFile:(NSString *)path options:(NSDataReadingOptions)options error:(NSError **)error {
    return [[self alloc] initWithContentsOfFile:path options:options error:error];
}

+ (instancetype)dataWithContentsOfURL:(NSURL *)url {
    return [[self alloc] initWithContentsOfURL:url];
}

+ (instancetype)dataWithContentsOfURL:(NSURL *)url options:(NSDataReadingOptions)options error:(NSError **)error {
    return [[self alloc] initWithContentsOfURL:url options:options error:error];
}

- (instancetype)initWithContentsOfFile:(NSString *)path {
    return [self initWithContentsOfFile:path options:0 error:NULL];
}

- (instancetype)initWithContentsOfFile:(NSString *)path options:(NSDataReadingOptions)options error:(NSError **)error {
    int descriptor = open(_MOBJCCPath(path), O_RDONLY);
    NSData *data = descriptor < 0 ? nil : _MOBJCReadDescriptor(descriptor, NSUIntegerMax);
    if (!_MOBJCCheckFileCall(descriptor >= 0 && _MOBJCCloseAfter(data != nil, descriptor), _MOBJCReading, path, error)) {
        return nil;
    }
    return [self class] == [NSData class] ? data : [self initWithData:data];
}

- (instancetype)initWithContentsOfURL:(NSURL *)url {
    return [self initWithContentsOfURL:url options:0 error:NULL];
}

- (instancetype)initWithContentsOfURL:(NSURL *)url options:(NSDataReadingOptions)options error:(NSError **)error {
    NSString *path = _MOBJCPathOfURL(url, _MOBJCReading, error);
    return path ? [self initWithContentsOfFile:path options:options error:error] : nil;
}

- (BOOL)writeToFile:(NSString *)path atomically:(BOOL)isAtomic {
    return [self writeToFile:path options:isAtomic ? NSDataWritingAtomic : 0 error:NULL];
}

- (BOOL)writeToFile:(NSString *)path options:(NSDataWritingOptions)options error:(NSError **)error {
    BOOL isWritten = options & NSDataWritingWithoutOverwriting ? _MOBJCWriteFile(_MOBJCCPath(path), self, O_EXCL)
                     : options & NSDataWritingAtomic && path.length ? _MOBJCReplaceFile(path, self)
                                                                    : _MOBJCWriteFile(_MOBJCCPath(path), self, O_TRUNC);
    return _MOBJCCheckFileCall(isWritten, _MOBJCWriting, path, error);
}

- (BOOL)writeToURL:(NSURL *)url atomically:(BOOL)isAtomic {
    return [self writeToURL:url options:isAtomic ? NSDataWritingAtomic : 0 error:NULL];
}

- (BOOL)writeToURL:(NSURL *)url options:(NSDataWritingOptions)options error:(NSError **)error {
    NSString *path = _MOBJCPathOfURL(url, _MOBJCWriting, error);
    return path && [self writeToFile:path options:options error:error];
}

@end

/// What the byte-order mark says, or else UTF-8.
static NSStringEncoding _MOBJCMarkedEncoding(NSData *data) {
    uint32_t start = 0x01010101;
    [data getBytes:&start length:sizeof start];
    if (start == 0x0000FEFF || start == 0xFFFE0000) return NSUTF32StringEncoding;
    return (uint16_t)start == 0xFEFF || (uint16_t)start == 0xFFFE ? NSUTF16StringEncoding : NSUTF8StringEncoding;
}

@implementation NSString (NSFileContents)

+ (instancetype)stringWithContentsOfFile:(NSString *)path {
    return [[self alloc] initWithContentsOfFile:path];
}

+ (instancetype)stringWithContentsOfFile:(NSString *)path encoding:(NSStringEncoding)encoding error:(NSError **)error {
    return [[self alloc] initWithContentsOfFile:path encoding:encoding error:error];
}

+ (instancetype)stringWithContentsOfURL:(NSURL *)url encoding:(NSStringEncoding)encoding error:(NSError **)error {
    return [[self alloc] initWithContentsOfURL:url encoding:encoding error:error];
}

+ (instancetype)stringWithContentsOfFile:(NSString *)path
                            usedEncoding:(NSStringEncoding *)encoding
                                   error:(NSError **)error {
    return [[self alloc] initWithContentsOfFile:path usedEncoding:encoding error:error];
}

+ (instancetype)stringWithContentsOfURL:(NSURL *)url usedEncoding:(NSStringEncoding *)encoding error:(NSError **)error {
    return [[self alloc] initWithContentsOfURL:url usedEncoding:encoding error:error];
}

- (instancetype)initWithContentsOfFile:(NSString *)path {
    return [self initWithContentsOfFile:path usedEncoding:NULL error:NULL];
}

- (instancetype)initWithContentsOfFile:(NSString *)path encoding:(NSStringEncoding)encoding error:(NSError **)error {
    NSData *data = [NSData dataWithContentsOfFile:path options:0 error:error];
    self = data ? [self initWithData:data encoding:encoding] : nil;
    if (data && !self) _MOBJCFailForPath(error, NSFileReadInapplicableStringEncodingError, path, nil);
    return self;
}

- (instancetype)initWithContentsOfURL:(NSURL *)url encoding:(NSStringEncoding)encoding error:(NSError **)error {
    NSString *path = _MOBJCPathOfURL(url, _MOBJCReading, error);
    return path ? [self initWithContentsOfFile:path encoding:encoding error:error] : nil;
}

- (instancetype)initWithContentsOfFile:(NSString *)path
                          usedEncoding:(NSStringEncoding *)encoding
                                 error:(NSError **)error {
    NSData *data = [NSData dataWithContentsOfFile:path options:0 error:error];
    self = data ? [self initWithData:data encoding:_MOBJCMarkedEncoding(data)] : nil;
    if (data && !self) _MOBJCFailForPath(error, NSFileReadUnknownStringEncodingError, path, nil);
    if (self && encoding) *encoding = _MOBJCMarkedEncoding(data);
    return self;
}

- (instancetype)initWithContentsOfURL:(NSURL *)url usedEncoding:(NSStringEncoding *)encoding error:(NSError **)error {
    NSString *path = _MOBJCPathOfURL(url, _MOBJCReading, error);
    return path ? [self initWithContentsOfFile:path usedEncoding:encoding error:error] : nil;
}

- (BOOL)writeToFile:(NSString *)path atomically:(BOOL)isAtomic {
    return [self writeToFile:path atomically:isAtomic encoding:NSUTF8StringEncoding error:NULL];
}

- (BOOL)writeToFile:(NSString *)path
         atomically:(BOOL)isAtomic
           encoding:(NSStringEncoding)encoding
              error:(NSError **)error {
    NSData *data = [self dataUsingEncoding:encoding];
    if (!data) return _MOBJCFailForPath(error, NSFileWriteInapplicableStringEncodingError, path, nil);
    return [data writeToFile:path options:isAtomic ? NSDataWritingAtomic : 0 error:error];
}

- (BOOL)writeToURL:(NSURL *)url atomically:(BOOL)isAtomic encoding:(NSStringEncoding)encoding error:(NSError **)error {
    NSString *path = _MOBJCPathOfURL(url, _MOBJCWriting, error);
    return path && [self writeToFile:path atomically:isAtomic encoding:encoding error:error];
}

@end

/// The property list in a file, if it is a `kind`. It is mutable throughout if `reader` is.
static id _MOBJCReadListFile(NSString *path, Class kind, id reader, NSError **error) {
    BOOL isMutable =
        [reader isKindOfClass:[NSMutableArray class]] || [reader isKindOfClass:[NSMutableDictionary class]];
    NSPropertyListReadOptions options = isMutable ? NSPropertyListMutableContainers : NSPropertyListImmutable;
    NSData *data = [NSData dataWithContentsOfFile:path options:0 error:error];
    id list =
        data ? [NSPropertyListSerialization propertyListWithData:data options:options format:NULL error:error] : nil;
    if (!list || [list isKindOfClass:kind]) return list;
    _MOBJCFailForPath(error, NSFileReadCorruptFileError, path, nil);
    return nil;
}

static NSData *_MOBJCListAsXML(id list, NSError **error) {
    return [NSPropertyListSerialization dataWithPropertyList:list format:NSPropertyListXMLFormat_v1_0 options:0
                                                       error:error];
}

@implementation NSArray (NSFileContents)

+ (instancetype)arrayWithContentsOfFile:(NSString *)path {
    return [[self alloc] initWithContentsOfFile:path];
}

+ (instancetype)arrayWithContentsOfURL:(NSURL *)url {
    return [[self alloc] initWithContentsOfURL:url];
}

+ (instancetype)arrayWithContentsOfURL:(NSURL *)url error:(NSError **)error {
    return [[self alloc] initWithContentsOfURL:url error:error];
}

- (instancetype)initWithContentsOfFile:(NSString *)path {
    NSArray *array = _MOBJCReadListFile(path, [NSArray class], self, NULL);
    return array ? [self initWithArray:array] : nil;
}

- (instancetype)initWithContentsOfURL:(NSURL *)url {
    return [self initWithContentsOfURL:url error:NULL];
}

- (instancetype)initWithContentsOfURL:(NSURL *)url error:(NSError **)error {
    NSString *path = _MOBJCPathOfURL(url, _MOBJCReading, error);
    NSArray *array = path ? _MOBJCReadListFile(path, [NSArray class], self, error) : nil;
    return array ? [self initWithArray:array] : nil;
}

- (BOOL)writeToFile:(NSString *)path atomically:(BOOL)isAtomic {
    return [_MOBJCListAsXML(self, NULL) writeToFile:path atomically:isAtomic];
}

- (BOOL)writeToURL:(NSURL *)url atomically:(BOOL)isAtomic {
    return [_MOBJCListAsXML(self, NULL) writeToURL:url atomically:isAtomic];
}

- (BOOL)writeToURL:(NSURL *)url error:(NSError **)error {
    return [_MOBJCListAsXML(self, error) writeToURL:url options:NSDataWritingAtomic error:error];
}

@end

@implementation NSDictionary (NSFileContents)

+ (instancetype)dictionaryWithContentsOfFile:(NSString *)path {
    return [[self alloc] initWithContentsOfFile:path];
}

+ (instancetype)dictionaryWithContentsOfURL:(NSURL *)url {
    return [[self alloc] initWithContentsOfURL:url];
}

+ (instancetype)dictionaryWithContentsOfURL:(NSURL *)url error:(NSError **)error {
    return [[self alloc] initWithContentsOfURL:url error:error];
}

- (instancetype)initWithContentsOfFile:(NSString *)path {
    NSDictionary *dictionary = _MOBJCReadListFile(path, [NSDictionary class], self, NULL);
    return dictionary ? [self initWithDictionary:dictionary] : nil;
}

- (instancetype)initWithContentsOfURL:(NSURL *)url {
    return [self initWithContentsOfURL:url error:NULL];
}

- (instancetype)initWithContentsOfURL:(NSURL *)url error:(NSError **)error {
    NSString *path = _MOBJCPathOfURL(url, _MOBJCReading, error);
    NSDictionary *dictionary = path ? _MOBJCReadListFile(path, [NSDictionary class], self, error) : nil;
    return dictionary ? [self initWithDictionary:dictionary] : nil;
}

- (BOOL)writeToFile:(NSString *)path atomically:(BOOL)isAtomic {
    return [_MOBJCListAsXML(self, NULL) writeToFile:path atomically:isAtomic];
}

- (BOOL)writeToURL:(NSURL *)url atomically:(BOOL)isAtomic {
    return [_MOBJCListAsXML(self, NULL) writeToURL:url atomically:isAtomic];
}

- (BOOL)writeToURL:(NSURL *)url error:(NSError **)error {
    return [_MOBJCListAsXML(self, error) writeToURL:url options:NSDataWritingAtomic error:error];
}

@end

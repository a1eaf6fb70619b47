// Reading and writing text as a whole file.

@implementation NSString (NSFileContents)

+ (instancetype)stringWithContentsOfFile:(NSString *)path {
    return [[self alloc] initWithContentsOfFile:path];
}

+ (instancetype)stringWithContentsOfURL:(NSURL *)url {
    return [self stringWithContentsOfURL:url usedEncoding:NULL error:NULL];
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

- (instancetype)initWithContentsOfURL:(NSURL *)url {
    return [self initWithContentsOfURL:url usedEncoding:NULL error:NULL];
}

- (instancetype)initWithContentsOfFile:(NSString *)path encoding:(NSStringEncoding)encoding error:(NSError **)error {
    NSData *data = [NSData dataWithContentsOfFile:path options:0 error:error];
    return [self _initWithData:data from:path encoding:encoding error:error];
}

- (instancetype)_initWithData:(NSData *)data
                         from:(NSString *)path
                     encoding:(NSStringEncoding)encoding
                        error:(NSError **)error {
    self = data ? [self initWithData:data encoding:encoding] : nil;
    if (data && !self) failForPath(error, NSFileReadInapplicableStringEncodingError, path, nil);
    return self;
}

- (instancetype)initWithContentsOfURL:(NSURL *)url encoding:(NSStringEncoding)encoding error:(NSError **)error {
    NSData *data = [NSData dataWithContentsOfURL:url options:0 error:error];
    return [self _initWithData:data from:url.path encoding:encoding error:error];
}

- (instancetype)initWithContentsOfFile:(NSString *)path
                          usedEncoding:(NSStringEncoding *)encoding
                                 error:(NSError **)error {
    NSData *data = [NSData dataWithContentsOfFile:path options:0 error:error];
    return [self _initWithData:data from:path usedEncoding:encoding error:error];
}

- (instancetype)_initWithData:(NSData *)data
                         from:(NSString *)path
                 usedEncoding:(NSStringEncoding *)encoding
                        error:(NSError **)error {
    self = data ? [self initWithData:data encoding:markedEncoding(data)] : nil;
    if (data && !self) failForPath(error, NSFileReadUnknownStringEncodingError, path, nil);
    if (self && encoding) *encoding = markedEncoding(data);
    return self;
}

- (instancetype)initWithContentsOfURL:(NSURL *)url usedEncoding:(NSStringEncoding *)encoding error:(NSError **)error {
    NSData *data = [NSData dataWithContentsOfURL:url options:0 error:error];
    return [self _initWithData:data from:url.path usedEncoding:encoding error:error];
}

- (BOOL)writeToFile:(NSString *)path atomically:(BOOL)isAtomic {
    return [self writeToFile:path atomically:isAtomic encoding:NSUTF8StringEncoding error:NULL];
}

- (BOOL)writeToFile:(NSString *)path
         atomically:(BOOL)isAtomic
           encoding:(NSStringEncoding)encoding
              error:(NSError **)error {
    NSData *data = [self dataUsingEncoding:encoding];
    if (!data) return failForPath(error, NSFileWriteInapplicableStringEncodingError, path, nil);
    return [data writeToFile:path options:isAtomic ? NSDataWritingAtomic : 0 error:error];
}

- (BOOL)writeToURL:(NSURL *)url atomically:(BOOL)isAtomic encoding:(NSStringEncoding)encoding error:(NSError **)error {
    NSString *path = pathOfURL(url, forWriting, error);
    return path && [self writeToFile:path atomically:isAtomic encoding:encoding error:error];
}

@end

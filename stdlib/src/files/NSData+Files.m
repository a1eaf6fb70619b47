// Reading and writing data as a whole file.

/// What a URL that is not a file's leads to. Its failure is put as that of reading a file.
static NSData *loadContentsOfURL(NSURL *url, NSError **error) {
    NSError *failure;
    NSURLRequest *request = [NSURLRequest requestWithURL:url];
    NSData *data = [NSURLConnection sendSynchronousRequest:request returningResponse:NULL error:&failure];
    if (!data && error) {
        NSInteger code =
            failure.code == NSURLErrorUnsupportedURL ? NSFileReadUnsupportedSchemeError : NSFileReadUnknownError;
        *error = [NSError errorWithDomain:NSCocoaErrorDomain code:code userInfo:url ? @{NSURLErrorKey : url} : nil];
    }
    return data;
}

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
    int descriptor = open(cPath(path), O_RDONLY);
    NSData *data = descriptor < 0 ? nil : readDescriptor(descriptor, NSUIntegerMax);
    if (!checkFileCall(descriptor >= 0 && closeAfter(data != nil, descriptor), forReading, path, error)) {
        return nil;
    }
    return [self class] == [NSData class] ? data : [self initWithData:data];
}

- (instancetype)initWithContentsOfURL:(NSURL *)url {
    return [self initWithContentsOfURL:url options:0 error:NULL];
}

- (instancetype)initWithContentsOfURL:(NSURL *)url options:(NSDataReadingOptions)options error:(NSError **)error {
    if (url.isFileURL) return [self initWithContentsOfFile:url.path options:options error:error];
    NSData *data = loadContentsOfURL(url, error);
    return data ? [self initWithData:data] : nil;
}

- (BOOL)writeToFile:(NSString *)path atomically:(BOOL)isAtomic {
    return [self writeToFile:path options:isAtomic ? NSDataWritingAtomic : 0 error:NULL];
}

- (BOOL)writeToFile:(NSString *)path options:(NSDataWritingOptions)options error:(NSError **)error {
    BOOL isWritten = options & NSDataWritingWithoutOverwriting ? writeFile(cPath(path), self, O_EXCL)
                     : options & NSDataWritingAtomic && path.length ? replaceFile(path, self)
                                                                    : writeFile(cPath(path), self, O_TRUNC);
    return checkFileCall(isWritten, forWriting, path, error);
}

- (BOOL)writeToURL:(NSURL *)url atomically:(BOOL)isAtomic {
    return [self writeToURL:url options:isAtomic ? NSDataWritingAtomic : 0 error:NULL];
}

- (BOOL)writeToURL:(NSURL *)url options:(NSDataWritingOptions)options error:(NSError **)error {
    NSString *path = pathOfURL(url, forWriting, error);
    return path && [self writeToFile:path options:options error:error];
}

@end

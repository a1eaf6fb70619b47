// NSFileHandle, on top of descriptors.

NSExceptionName const NSFileHandleOperationException = @"NSFileHandleOperationException";

/// Reads nothing and accepts everything, without needing the host's files.
@interface _NSNullFileHandle : NSFileHandle
@end

@interface NSFileHandle () {
    BOOL _closesOnDealloc;
    /// The readability handler, and whether a thread is serving it.
    void (^_handler)(NSFileHandle *);
    BOOL _isWatched;
}
@end

@implementation NSFileHandle

+ (NSFileHandle *)_standardHandle:(int)descriptor {
    static NSFileHandle *handles[3];
    return handles[descriptor] ?: (handles[descriptor] = [[NSFileHandle alloc] initWithFileDescriptor:descriptor]);
}

+ (NSFileHandle *)fileHandleWithStandardInput {
    return [self _standardHandle:STDIN_FILENO];
}

+ (NSFileHandle *)fileHandleWithStandardOutput {
    return [self _standardHandle:STDOUT_FILENO];
}

+ (NSFileHandle *)fileHandleWithStandardError {
    return [self _standardHandle:STDERR_FILENO];
}

+ (NSFileHandle *)fileHandleWithNullDevice {
    return [[_NSNullFileHandle alloc] initWithFileDescriptor:-1];
}

+ (instancetype)_handleAtPath:(NSString *)path flags:(int)flags error:(NSError **)error {
    int descriptor = open(cPath(path), flags);
    if (!checkFileCall(descriptor >= 0, flags == O_RDONLY ? forReading : forWriting, path, error)) {
        return nil;
    }
    return [[self alloc] initWithFileDescriptor:descriptor closeOnDealloc:YES];
}

+ (instancetype)fileHandleForReadingAtPath:(NSString *)path {
    return [self _handleAtPath:path flags:O_RDONLY error:NULL];
}

+ (instancetype)fileHandleForWritingAtPath:(NSString *)path {
    return [self _handleAtPath:path flags:O_WRONLY error:NULL];
}

+ (instancetype)fileHandleForUpdatingAtPath:(NSString *)path {
    return [self _handleAtPath:path flags:O_RDWR error:NULL];
}

+ (instancetype)fileHandleForReadingFromURL:(NSURL *)url error:(NSError **)error {
    return pathOfURL(url, forReading, error) ? [self _handleAtPath:url.path flags:O_RDONLY error:error] : nil;
}

+ (instancetype)fileHandleForWritingToURL:(NSURL *)url error:(NSError **)error {
    return pathOfURL(url, forWriting, error) ? [self _handleAtPath:url.path flags:O_WRONLY error:error] : nil;
}

+ (instancetype)fileHandleForUpdatingURL:(NSURL *)url error:(NSError **)error {
    return pathOfURL(url, forWriting, error) ? [self _handleAtPath:url.path flags:O_RDWR error:error] : nil;
}

- (instancetype)init {
    return [self initWithFileDescriptor:-1];
}

- (instancetype)initWithFileDescriptor:(int)descriptor {
    return [self initWithFileDescriptor:descriptor closeOnDealloc:NO];
}

- (instancetype)initWithFileDescriptor:(int)descriptor closeOnDealloc:(BOOL)closes {
    _fileDescriptor = descriptor;
    _closesOnDealloc = closes;
    return self;
}

- (void)dealloc {
    if (_closesOnDealloc && _fileDescriptor >= 0) close(_fileDescriptor);
}

- (NSData *)readDataToEndOfFileAndReturnError:(NSError **)error {
    return [self readDataUpToLength:NSUIntegerMax error:error];
}

- (NSData *)readDataUpToLength:(NSUInteger)length error:(NSError **)error {
    NSData *data = readDescriptor(_fileDescriptor, length);
    return checkFileCall(data != nil, forReading, nil, error) ? data : nil;
}

- (BOOL)writeData:(NSData *)data error:(NSError **)error {
    return checkFileCall(writeDescriptor(_fileDescriptor, data), forWriting, nil, error);
}

- (BOOL)_seek:(off_t)offset from:(int)whence reaching:(unsigned long long *)result error:(NSError **)error {
    off_t position = lseek(_fileDescriptor, offset, whence);
    if (result && position >= 0) *result = position;
    return checkFileCall(position >= 0, forReading, nil, error);
}

- (BOOL)getOffset:(unsigned long long *)offset error:(NSError **)error {
    return [self _seek:0 from:SEEK_CUR reaching:offset error:error];
}

- (BOOL)seekToEndReturningOffset:(unsigned long long *)offset error:(NSError **)error {
    return [self _seek:0 from:SEEK_END reaching:offset error:error];
}

- (BOOL)seekToOffset:(unsigned long long)offset error:(NSError **)error {
    return [self _seek:offset from:SEEK_SET reaching:NULL error:error];
}

- (BOOL)truncateAtOffset:(unsigned long long)offset error:(NSError **)error {
    return checkFileCall(ftruncate(_fileDescriptor, offset) == 0, forWriting, nil, error) &&
           [self seekToOffset:offset error:error];
}

- (BOOL)synchronizeAndReturnError:(NSError **)error {
    return checkFileCall(fsync(_fileDescriptor) == 0 || errno == ESPIPE, forWriting, nil, error);
}

- (BOOL)closeAndReturnError:(NSError **)error {
    BOOL isClosed = _fileDescriptor < 0 || close(_fileDescriptor) == 0;
    _fileDescriptor = -1;
    return checkFileCall(isClosed, forWriting, nil, error);
}

- (void)_require:(BOOL)succeeded in:(SEL)selector {
    if (succeeded) return;
    [NSException raise:NSFileHandleOperationException
                format:@"*** -[NSConcreteFileHandle %s]: %s", sel_getName(selector), strerror(errno)];
}

/// All the rest of a file, but of a terminal or a pipe only what has arrived.
- (NSData *)availableData {
    if (_fileDescriptor < 0 || lseek(_fileDescriptor, 0, SEEK_CUR) >= 0) return [self readDataToEndOfFile];
    char chunk[16384];
    ssize_t count = read(_fileDescriptor, chunk, sizeof chunk);
    [self _require:count >= 0 in:_cmd];
    return [NSData dataWithBytes:chunk length:count];
}

- (NSData *)readDataToEndOfFile {
    return [self readDataOfLength:NSUIntegerMax];
}

- (NSData *)readDataOfLength:(NSUInteger)length {
    NSData *data = [self readDataUpToLength:length error:NULL];
    [self _require:data != nil in:_cmd];
    return data;
}

- (void)writeData:(NSData *)data {
    [self _require:[self writeData:data error:NULL] in:_cmd];
}

- (unsigned long long)offsetInFile {
    unsigned long long offset = 0;
    [self _require:[self getOffset:&offset error:NULL] in:_cmd];
    return offset;
}

- (unsigned long long)seekToEndOfFile {
    unsigned long long offset = 0;
    [self _require:[self seekToEndReturningOffset:&offset error:NULL] in:_cmd];
    return offset;
}

- (void)seekToFileOffset:(unsigned long long)offset {
    [self _require:[self seekToOffset:offset error:NULL] in:_cmd];
}

- (void)truncateFileAtOffset:(unsigned long long)offset {
    [self _require:[self truncateAtOffset:offset error:NULL] in:_cmd];
}

- (void)synchronizeFile {
    [self _require:[self synchronizeAndReturnError:NULL] in:_cmd];
}

- (void)closeFile {
    [self _require:[self closeAndReturnError:NULL] in:_cmd];
}

@end

@implementation _NSNullFileHandle

- (NSData *)readDataUpToLength:(NSUInteger)length error:(NSError **)error {
    return [NSData data];
}

- (BOOL)writeData:(NSData *)data error:(NSError **)error {
    return YES;
}

@end

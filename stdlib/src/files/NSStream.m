// NSInputStream and NSOutputStream, over a file if they have a path and otherwise over memory.

NSStreamPropertyKey const NSStreamDataWrittenToMemoryStreamKey = @"kCFStreamPropertyDataWritten";
NSStreamPropertyKey const NSStreamFileCurrentOffsetKey = @"kCFStreamPropertyFileCurrentOffset";

@interface NSStream () {
  @protected
    NSString *_path;
    int _flags, _descriptor;
    /// How many bytes lie before the next.
    NSUInteger _offset;
    NSRunLoop *_runLoop;
}
- (NSStreamEvent)_readyEvent;
- (NSInteger)_noteTransfer:(NSInteger)count isAtEnd:(BOOL)isAtEnd;
@end

@implementation NSStream

- (void)open {
    if (_streamStatus != NSStreamStatusNotOpen) return;
    if (_path && (_descriptor = open(cPath(_path), _flags, 0666)) < 0) {
        [self _noteTransfer:-1 isAtEnd:NO];
        return;
    }
    if (_path && _offset) lseek(_descriptor, _offset, SEEK_SET);
    _streamStatus = NSStreamStatusOpen;
    [self _post:NSStreamEventOpenCompleted];
    [self _post:[self _readyEvent]];
}

- (void)close {
    if (_streamStatus == NSStreamStatusNotOpen || _streamStatus == NSStreamStatusClosed) return;
    if (_path && _descriptor >= 0) close(_descriptor);
    _descriptor = -1;
    _streamStatus = NSStreamStatusClosed;
}

- (void)dealloc {
    if (_path) [self close];
}

- (id)propertyForKey:(NSStreamPropertyKey)key {
    return [key isEqual:NSStreamFileCurrentOffsetKey] ? @(_offset) : nil;
}

- (BOOL)setProperty:(id)value forKey:(NSStreamPropertyKey)key {
    if (!_path || ![key isEqual:NSStreamFileCurrentOffsetKey]) return NO;
    _offset = [value unsignedIntegerValue];
    if (_streamStatus == NSStreamStatusAtEnd) _streamStatus = NSStreamStatusOpen;
    return _streamStatus == NSStreamStatusNotOpen || lseek(_descriptor, _offset, SEEK_SET) >= 0;
}

- (void)scheduleInRunLoop:(NSRunLoop *)runLoop forMode:(NSRunLoopMode)mode {
    _runLoop = runLoop;
}

- (void)removeFromRunLoop:(NSRunLoop *)runLoop forMode:(NSRunLoopMode)mode {
    if (_runLoop == runLoop) _runLoop = nil;
}

- (NSStreamEvent)_readyEvent {
    return NSStreamEventNone;
}

- (void)_post:(NSStreamEvent)event {
    [_runLoop performBlock:^{
        id<NSStreamDelegate> delegate = self.delegate ?: (id)self;
        if (!self->_runLoop || self.streamStatus == NSStreamStatusClosed) return;
        if ([delegate respondsToSelector:@selector(stream:handleEvent:)]) [delegate stream:self handleEvent:event];
    }];
}

/// Follows up a read or a write of `count` bytes, which is negative after a failure, and returns it.
- (NSInteger)_noteTransfer:(NSInteger)count isAtEnd:(BOOL)isAtEnd {
    if (count < 0) {
        _streamError = posixError();
        _streamStatus = NSStreamStatusError;
        [self _post:NSStreamEventErrorOccurred];
        return -1;
    }
    _offset += count;
    if (isAtEnd) _streamStatus = NSStreamStatusAtEnd;
    [self _post:isAtEnd ? NSStreamEventEndEncountered : [self _readyEvent]];
    return count;
}

@end

@implementation NSInputStream {
    NSData *_data;
}

+ (instancetype)inputStreamWithData:(NSData *)data {
    return [[self alloc] initWithData:data];
}

+ (instancetype)inputStreamWithFileAtPath:(NSString *)path {
    return [[self alloc] initWithFileAtPath:path];
}

+ (instancetype)inputStreamWithURL:(NSURL *)url {
    return [[self alloc] initWithURL:url];
}

- (instancetype)initWithData:(NSData *)data {
    _data = [data copy];
    return self;
}

- (instancetype)initWithFileAtPath:(NSString *)path {
    _path = [path copy];
    _flags = O_RDONLY;
    return path ? self : nil;
}

- (instancetype)initWithURL:(NSURL *)url {
    return [self initWithFileAtPath:pathOfURL(url, forReading, NULL)];
}

- (NSStreamEvent)_readyEvent {
    return NSStreamEventHasBytesAvailable;
}

- (BOOL)hasBytesAvailable {
    return self.streamStatus == NSStreamStatusOpen && (_path || _offset < _data.length);
}

- (NSInteger)read:(uint8_t *)buffer maxLength:(NSUInteger)capacity {
    if (self.streamStatus != NSStreamStatusOpen) return self.streamStatus == NSStreamStatusAtEnd ? 0 : -1;
    if (_path) {
        NSInteger count = read(_descriptor, buffer, capacity);
        return [self _noteTransfer:count isAtEnd:count == 0 && capacity > 0];
    }
    NSUInteger count = MIN(capacity, _data.length - _offset);
    [_data getBytes:buffer range:NSMakeRange(_offset, count)];
    return [self _noteTransfer:count isAtEnd:_offset + count == _data.length];
}

- (BOOL)getBuffer:(uint8_t **)buffer length:(NSUInteger *)length {
    if (_path || !self.hasBytesAvailable) return NO;
    *buffer = (uint8_t *)_data.bytes + _offset;
    *length = _data.length - _offset;
    return YES;
}

@end

@implementation NSOutputStream {
    NSMutableData *_written;
    uint8_t *_buffer;
    NSUInteger _capacity;
}

+ (instancetype)outputStreamToMemory {
    return [[self alloc] initToMemory];
}

+ (instancetype)outputStreamToBuffer:(uint8_t *)buffer capacity:(NSUInteger)capacity {
    return [[self alloc] initToBuffer:buffer capacity:capacity];
}

+ (instancetype)outputStreamToFileAtPath:(NSString *)path append:(BOOL)appends {
    return [[self alloc] initToFileAtPath:path append:appends];
}

+ (instancetype)outputStreamWithURL:(NSURL *)url append:(BOOL)appends {
    return [[self alloc] initWithURL:url append:appends];
}

- (instancetype)initToMemory {
    _written = [NSMutableData data];
    return self;
}

- (instancetype)initToBuffer:(uint8_t *)buffer capacity:(NSUInteger)capacity {
    _buffer = buffer;
    _capacity = capacity;
    return self;
}

- (instancetype)initToFileAtPath:(NSString *)path append:(BOOL)appends {
    _path = [path copy];
    _flags = O_WRONLY | O_CREAT | (appends ? O_APPEND : O_TRUNC);
    return path ? self : nil;
}

- (instancetype)initWithURL:(NSURL *)url append:(BOOL)appends {
    return [self initToFileAtPath:pathOfURL(url, forWriting, NULL) append:appends];
}

- (id)propertyForKey:(NSStreamPropertyKey)key {
    return [key isEqual:NSStreamDataWrittenToMemoryStreamKey] ? [_written copy] : [super propertyForKey:key];
}

- (NSStreamEvent)_readyEvent {
    return NSStreamEventHasSpaceAvailable;
}

- (BOOL)hasSpaceAvailable {
    return self.streamStatus == NSStreamStatusOpen;
}

- (NSInteger)write:(const uint8_t *)bytes maxLength:(NSUInteger)length {
    if (self.streamStatus != NSStreamStatusOpen) return self.streamStatus == NSStreamStatusAtEnd ? 0 : -1;
    if (_path) return [self _noteTransfer:write(_descriptor, bytes, length) isAtEnd:NO];
    if (_written) {
        [_written appendBytes:bytes length:length];
        return [self _noteTransfer:length isAtEnd:NO];
    }
    if (length > _capacity - _offset) {
        errno = ENOMEM;
        return [self _noteTransfer:-1 isAtEnd:NO];
    }
    memmove(_buffer + _offset, bytes, length);
    return [self _noteTransfer:length isAtEnd:_offset + length == _capacity];
}

@end

/// All that is left in an open stream.
static NSData *readStream(NSInputStream *stream, NSError **error) {
    NSMutableData *data = [NSMutableData data];
    uint8_t chunk[16384];
    NSInteger count;
    while ((count = [stream read:chunk maxLength:sizeof chunk]) > 0) [data appendBytes:chunk length:count];
    if (count < 0) failForPath(error, NSPropertyListReadStreamError, nil, stream.streamError);
    return count < 0 ? nil : data;
}

/// The length of `data`, or 0 if it is nil or could not all be written.
static NSInteger writeStream(NSOutputStream *stream, NSData *data, NSError **error) {
    for (NSUInteger done = 0; done < data.length;) {
        NSInteger count = [stream write:(const uint8_t *)data.bytes + done maxLength:data.length - done];
        if (count <= 0) return failForPath(error, NSPropertyListWriteStreamError, nil, stream.streamError);
        done += count;
    }
    return data.length;
}

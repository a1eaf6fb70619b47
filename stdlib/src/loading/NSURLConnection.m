// NSURLConnection: a load that reports to a delegate, on a run loop or an operation queue.

typedef void (^_MOBJCConnectionHandler)(NSURLResponse *response, NSData *data, NSError *error);

/// The delegate behind the class methods that hand over a whole result.
@interface _MOBJCConnectionCollector : NSObject <NSURLConnectionDataDelegate>
@property (nonatomic, copy) _MOBJCConnectionHandler handler;
@end

@implementation _MOBJCConnectionCollector {
    NSURLResponse *_response;
    NSMutableData *_data;
}

- (void)connection:(NSURLConnection *)connection didReceiveResponse:(NSURLResponse *)response { _response = response; }

- (void)connection:(NSURLConnection *)connection didReceiveData:(NSData *)data {
    [_data ?: (_data = [NSMutableData data]) appendData:data];
}

- (void)connection:(NSURLConnection *)connection didFailWithError:(NSError *)error { _handler(nil, nil, error); }
- (void)connectionDidFinishLoading:(NSURLConnection *)connection { _handler(_response, _data ?: [NSData data], nil); }

@end

@interface NSURLConnection () <_MOBJCURLLoadOwner>
@end

@implementation NSURLConnection {
    /// Kept until the load ends or is cancelled.
    id<NSURLConnectionDataDelegate> _delegate;
    _MOBJCURLLoad *_load;
    NSOperationQueue *_queue;
    NSRunLoop *_runLoop;
    NSMutableArray<NSRunLoopMode> *_modes;
    /// Keeps the run loop running meanwhile.
    NSPort *_port;
}

+ (BOOL)canHandleRequest:(NSURLRequest *)request {
    return protocolForRequest(request, registeredURLProtocols) != Nil;
}

+ (NSData *)sendSynchronousRequest:(NSURLRequest *)request
                 returningResponse:(NSURLResponse **)response
                             error:(NSError **)error {
    __block NSURLResponse *received;
    __block NSData *contents;
    __block NSError *failure;
    dispatch_semaphore_t done = dispatch_semaphore_create(0);
    [self sendAsynchronousRequest:request queue:[NSOperationQueue new]
                completionHandler:^(NSURLResponse *theResponse, NSData *data, NSError *theError) {
        received = theResponse;
        contents = data;
        failure = theError;
        dispatch_semaphore_signal(done);
    }];
    dispatch_semaphore_wait(done, DISPATCH_TIME_FOREVER);
    if (response) *response = received;
    if (error && failure) *error = failure;
    return contents;
}

+ (void)sendAsynchronousRequest:(NSURLRequest *)request
                          queue:(NSOperationQueue *)queue
              completionHandler:(_MOBJCConnectionHandler)handler {
    _MOBJCConnectionCollector *collector = [_MOBJCConnectionCollector new];
    collector.handler = handler;
    NSURLConnection *connection = [[self alloc] initWithRequest:request delegate:handler ? collector : nil
                                               startImmediately:NO];
    [connection setDelegateQueue:queue];
    [connection start];
}

+ (NSURLConnection *)connectionWithRequest:(NSURLRequest *)request delegate:(id)delegate {
    return [[self alloc] initWithRequest:request delegate:delegate];
}

- (instancetype)init {
    return [self initWithRequest:nil delegate:nil startImmediately:NO];
}

- (instancetype)initWithRequest:(NSURLRequest *)request delegate:(id)delegate {
    return [self initWithRequest:request delegate:delegate startImmediately:YES];
}

- (instancetype)initWithRequest:(NSURLRequest *)request delegate:(id)delegate startImmediately:(BOOL)starts {
    _originalRequest = _currentRequest = [request copy];
    _delegate = delegate;
    _modes = [NSMutableArray array];
    _port = [NSPort port];
    if (starts) [self start];
    return self;
}

- (void)setDelegateQueue:(NSOperationQueue *)queue { _queue = queue; }

- (void)scheduleInRunLoop:(NSRunLoop *)runLoop forMode:(NSRunLoopMode)mode {
    _runLoop = runLoop;
    [_modes addObject:mode];
    [runLoop addPort:_port forMode:mode];
}

- (void)unscheduleFromRunLoop:(NSRunLoop *)runLoop forMode:(NSRunLoopMode)mode {
    [_modes removeObject:mode];
    [runLoop removePort:_port forMode:mode];
}

- (void)start {
    if (_load) return;
    if (!_queue && !_runLoop) [self scheduleInRunLoop:NSRunLoop.currentRunLoop forMode:NSDefaultRunLoopMode];
    _load = [[_MOBJCURLLoad alloc] initWithOwner:self];
    _load.protocolClasses = registeredURLProtocols;
    _load.cache = NSURLCache.sharedURLCache;
    if (![_delegate respondsToSelector:@selector(connection:willSendRequest:redirectResponse:)]) {
        return [_load startWithRequest:_originalRequest];
    }
    // Such a delegate has its say on the first request too.
    [self _schedule:^{ [self _handleRedirectTo:self->_originalRequest response:nil]; }];
}

- (void)cancel {
    _delegate = nil;
    [_load abortWithError:nil];
}

- (void)_schedule:(dispatch_block_t)delivery {
    if (_queue) return [_queue addOperationWithBlock:delivery];
    [_runLoop _enqueue:delivery modes:_modes isSource:YES];
}

- (void)_handleRedirectTo:(NSURLRequest *)request response:(NSURLResponse *)response {
    if ([_delegate respondsToSelector:@selector(connection:willSendRequest:redirectResponse:)]) {
        request = [_delegate connection:self willSendRequest:request redirectResponse:response];
    }
    if (request) {
        [_load startWithRequest:_currentRequest = [request copy]];
    } else if (!response) {
        [_load abortWithError:errorLoadingURL(_originalRequest.URL, NSURLErrorCancelled)];
    }
}

- (void)_handleChallenge:(NSURLAuthenticationChallenge *)challenge {
    if ([_delegate respondsToSelector:@selector(connection:willSendRequestForAuthenticationChallenge:)]) {
        [_delegate connection:self willSendRequestForAuthenticationChallenge:challenge];
    } else if ([_delegate respondsToSelector:@selector(connection:didReceiveAuthenticationChallenge:)]) {
        [_delegate connection:self didReceiveAuthenticationChallenge:challenge];
    } else {
        [challenge.sender continueWithoutCredentialForAuthenticationChallenge:challenge];
    }
}

- (void)_handleResponse:(NSURLResponse *)response {
    if (![_delegate respondsToSelector:@selector(connection:didReceiveResponse:)]) return;
    [_delegate connection:self didReceiveResponse:response];
}

- (void)_handleData:(NSData *)data {
    if (![_delegate respondsToSelector:@selector(connection:didReceiveData:)]) return;
    [_delegate connection:self didReceiveData:data];
}

- (void)_handleEndWithError:(NSError *)error {
    id<NSURLConnectionDataDelegate> delegate = _delegate;
    _delegate = nil;
    for (NSRunLoopMode mode in _modes) [_runLoop removePort:_port forMode:mode];
    if (error && [delegate respondsToSelector:@selector(connection:didFailWithError:)]) {
        [delegate connection:self didFailWithError:error];
    } else if (!error && [delegate respondsToSelector:@selector(connectionDidFinishLoading:)]) {
        [delegate connectionDidFinishLoading:self];
    }
}

@end

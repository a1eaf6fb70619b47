// One load of a request, on behalf of a connection or a session's task.
//
// The protocol runs on a worker thread and reports whenever it likes. Its reports wait in a list, and reach the
// owner one at a time, wherever that wants them. The owner can hold the list up while a delegate makes up its mind.

@protocol _MOBJCURLLoadOwner
/// Runs `delivery` later, on the thread or queue where the other methods are to be called.
- (void)_schedule:(dispatch_block_t)delivery;
- (void)_handleRedirectTo:(NSURLRequest *)request response:(NSURLResponse *)response;
- (void)_handleChallenge:(NSURLAuthenticationChallenge *)challenge;
- (void)_handleResponse:(NSURLResponse *)response;
- (void)_handleData:(NSData *)data;
/// `error` is nil after a success.
- (void)_handleEndWithError:(NSError *)error;
@end

enum { mostRedirects = 20 };

@interface _MOBJCURLLoad : NSObject <NSURLProtocolClient>
@property (nonatomic) NSArray<Class> *protocolClasses;
@property (nonatomic) NSURLCache *cache;
/// The load keeps its owner alive until it ends.
- (instancetype)initWithOwner:(id<_MOBJCURLLoadOwner>)owner;
/// Begins with `request`, or begins again with it after a redirect.
- (void)startWithRequest:(NSURLRequest *)request;
- (void)hold;
- (void)proceed;
/// Drops what has yet to be reported, and reports an end with `error` instead.
- (void)abortWithError:(NSError *)error;
@end

@implementation _MOBJCURLLoad {
    id<_MOBJCURLLoadOwner> _owner;
    /// The protocol whose reports count, with its thread's run loop and the timer that limits its silence.
    NSURLProtocol *_protocol;
    NSRunLoop *_protocolLoop;
    NSTimer *_deadline;
    NSMutableArray<dispatch_block_t> *_reports;
    NSUInteger _holds, _starts;
    BOOL _isDelivering, _isAborted;
}

- (instancetype)initWithOwner:(id<_MOBJCURLLoadOwner>)owner {
    _owner = owner;
    _reports = [NSMutableArray array];
    return self;
}

- (void)startWithRequest:(NSURLRequest *)request {
    if (_isAborted) return;
    if (_starts++ > mostRedirects) {
        return [self abortWithError:errorLoadingURL(request.URL, NSURLErrorHTTPTooManyRedirects)];
    }
    [self dismissProtocol];
    [_reports removeAllObjects];
    dispatch_async(dispatch_get_global_queue(DISPATCH_QUEUE_PRIORITY_DEFAULT, 0), ^{ [self serveRequest:request]; });
}

- (void)serveRequest:(NSURLRequest *)request {
    Class kind = protocolForRequest(request, _protocolClasses);
    if (!kind) return [self abortWithError:errorLoadingURL(request.URL, NSURLErrorUnsupportedURL)];
    NSURLProtocol *protocol = [[kind alloc] initWithRequest:[kind canonicalRequestForRequest:request]
                                             cachedResponse:[_cache cachedResponseForRequest:request]
                                                     client:self];
    if (!protocol) return [self abortWithError:errorLoadingURL(request.URL, NSURLErrorUnknown)];
    if (_isAborted) return;
    _protocol = protocol;
    _protocolLoop = NSRunLoop.currentRunLoop;
    [self renewDeadline];
    [protocol startLoading];
    while (_protocol == protocol) [_protocolLoop runMode:NSDefaultRunLoopMode beforeDate:NSDate.distantFuture];
    [protocol stopLoading];
}

- (void)renewDeadline {
    NSURLProtocol *protocol = _protocol;
    NSTimeInterval timeout = protocol.request.timeoutInterval;
    [_deadline invalidate];
    _deadline = [NSTimer timerWithTimeInterval:timeout > 0 ? timeout : usualRequestTimeout repeats:NO
                                         block:^(NSTimer *timer) { failLoading(protocol, NSURLErrorTimedOut); }];
    [_protocolLoop addTimer:_deadline forMode:NSDefaultRunLoopMode];
}

/// Ends the loop of -serveRequest:.
- (void)dismissProtocol {
    if (!_protocol) return;
    _protocol = nil;
    [_deadline invalidate];
    _deadline = nil;
    [_protocolLoop _enqueue:^{} modes:@[ NSDefaultRunLoopMode ] isSource:YES];
}

- (void)hold {
    if (!_isAborted) _holds++;
}

- (void)proceed {
    if (_holds > 0) _holds--;
    [self deliverNextReport];
}

- (void)deliverNextReport {
    if (_isDelivering || _holds || _reports.count == 0) return;
    _isDelivering = YES;
    [_owner _schedule:^{
        dispatch_block_t report = self->_holds ? nil : self->_reports.firstObject;
        if (report) {
            [self->_reports removeObjectAtIndex:0];
            report();
        }
        self->_isDelivering = NO;
        [self deliverNextReport];
    }];
}

- (void)endWithError:(NSError *)error {
    [self dismissProtocol];
    [_reports addObject:^{
        id<_MOBJCURLLoadOwner> owner = self->_owner;
        self->_owner = nil;
        [owner _handleEndWithError:error];
    }];
    [self deliverNextReport];
}

- (void)abortWithError:(NSError *)error {
    if (_isAborted || !_owner) return;
    _isAborted = YES;
    _holds = 0;
    [_reports removeAllObjects];
    [self endWithError:error];
}

- (void)hearFrom:(NSURLProtocol *)protocol report:(dispatch_block_t)report {
    if (!_protocol || protocol != _protocol) return;
    [self renewDeadline];
    [_reports addObject:report];
    [self deliverNextReport];
}

- (void)URLProtocol:(NSURLProtocol *)protocol
    wasRedirectedToRequest:(NSURLRequest *)request
          redirectResponse:(NSURLResponse *)response {
    [self hearFrom:protocol report:^{ [self->_owner _handleRedirectTo:request response:response]; }];
}

- (void)URLProtocol:(NSURLProtocol *)protocol
    didReceiveAuthenticationChallenge:(NSURLAuthenticationChallenge *)challenge {
    [self hearFrom:protocol report:^{ [self->_owner _handleChallenge:challenge]; }];
}

- (void)URLProtocol:(NSURLProtocol *)protocol
    didReceiveResponse:(NSURLResponse *)response
    cacheStoragePolicy:(NSURLCacheStoragePolicy)policy {
    [self hearFrom:protocol report:^{ [self->_owner _handleResponse:response]; }];
}

- (void)URLProtocol:(NSURLProtocol *)protocol didLoadData:(NSData *)data {
    NSData *piece = [data copy];
    if (piece.length) [self hearFrom:protocol report:^{ [self->_owner _handleData:piece]; }];
}

- (void)URLProtocol:(NSURLProtocol *)protocol cachedResponseIsValid:(NSCachedURLResponse *)cached {
    [self URLProtocol:protocol didReceiveResponse:cached.response cacheStoragePolicy:cached.storagePolicy];
    [self URLProtocol:protocol didLoadData:cached.data];
    [self URLProtocolDidFinishLoading:protocol];
}

- (void)URLProtocolDidFinishLoading:(NSURLProtocol *)protocol {
    [self URLProtocol:protocol didFailWithError:nil];
}

- (void)URLProtocol:(NSURLProtocol *)protocol didFailWithError:(NSError *)error {
    if (_protocol && protocol == _protocol) [self endWithError:error];
}

@end

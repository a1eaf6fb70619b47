// A session's tasks. One with a handler gives that its whole result, and one without tells the delegate as it goes.

const int64_t NSURLSessionTransferSizeUnknown = -1;
const float NSURLSessionTaskPriorityLow = 0.25, NSURLSessionTaskPriorityDefault = 0.5;
const float NSURLSessionTaskPriorityHigh = 0.75;

@interface NSURLSessionTask () <_MOBJCURLLoadOwner> {
  @protected
    NSURLSession *_session;
    _MOBJCTaskHandler _handler;
    /// Nil until the task is first resumed or cancelled.
    _MOBJCURLLoad *_load;
    NSMutableData *_received;
}
// Setters, so that these can be observed.
@property NSURLSessionTaskState state;
@property int64_t countOfBytesReceived, countOfBytesExpectedToReceive;
- (instancetype)_initInSession:(NSURLSession *)session
                    identifier:(NSUInteger)identifier
                       request:(NSURLRequest *)request
                       handler:(_MOBJCTaskHandler)handler;
/// The session's delegate, if it responds to `selector`.
- (id)_delegateFor:(SEL)selector;
- (void)_completeWithResult:(id)result error:(NSError *)error;
@end

@implementation NSURLSessionTask

- (instancetype)_initInSession:(NSURLSession *)session
                    identifier:(NSUInteger)identifier
                       request:(NSURLRequest *)request
                       handler:(_MOBJCTaskHandler)handler {
    _session = session;
    _taskIdentifier = identifier;
    _originalRequest = [request copy];
    _currentRequest = [[session.configuration _completedRequest:request] copy];
    _countOfBytesExpectedToSend = request.HTTPBody.length;
    _handler = handler;
    _received = [NSMutableData data];
    _state = NSURLSessionTaskStateSuspended;
    _priority = NSURLSessionTaskPriorityDefault;
    _progress = [NSProgress discreteProgressWithTotalUnitCount:NSURLSessionTransferSizeUnknown];
    __weak NSURLSessionTask *task = self;
    _progress.cancellationHandler = ^{ [task cancel]; };
    return self;
}

- (id)copyWithZone:(NSZone *)zone { return self; }

- (id)_delegateFor:(SEL)selector {
    return [_session.delegate respondsToSelector:selector] ? _session.delegate : nil;
}

- (void)_makeLoad {
    _load = [[_MOBJCURLLoad alloc] initWithOwner:self];
    _load.protocolClasses = [_session _protocolClasses];
    _load.cache = _session.configuration.URLCache;
    [_session _taskDidStart:self];
}

- (void)resume {
    if (!_session || _state != NSURLSessionTaskStateSuspended) return;
    self.state = NSURLSessionTaskStateRunning;
    if (_load) return [_load proceed];
    [self _makeLoad];
    [_load startWithRequest:_currentRequest];
}

- (void)suspend {
    if (_state != NSURLSessionTaskStateRunning) return;
    [_load hold];
    self.state = NSURLSessionTaskStateSuspended;
}

- (void)cancel {
    if (!_session || _state == NSURLSessionTaskStateCanceling) return;
    if (!_load) [self _makeLoad];
    self.state = NSURLSessionTaskStateCanceling;
    [_load abortWithError:errorLoadingURL(_currentRequest.URL, NSURLErrorCancelled)];
}

- (void)_schedule:(dispatch_block_t)delivery {
    [_session.delegateQueue addOperationWithBlock:delivery];
}

- (void)_handleRedirectTo:(NSURLRequest *)request response:(NSURLResponse *)response {
    void (^follow)(NSURLRequest *) = ^(NSURLRequest *chosen) {
        if (chosen) [self->_load startWithRequest:self->_currentRequest = [chosen copy]];
        [self->_load proceed];
    };
    [_load hold];
    id delegate =
        [self _delegateFor:@selector(URLSession:task:willPerformHTTPRedirection:newRequest:completionHandler:)];
    if (!delegate) return follow(request);
    [delegate URLSession:_session task:self willPerformHTTPRedirection:(id)response newRequest:request
        completionHandler:follow];
}

- (void)_handleChallenge:(NSURLAuthenticationChallenge *)challenge {
    void (^answer)(NSURLSessionAuthChallengeDisposition, NSURLCredential *) =
        ^(NSURLSessionAuthChallengeDisposition disposition, NSURLCredential *credential) {
            if (disposition == NSURLSessionAuthChallengeCancelAuthenticationChallenge) {
                [self cancel];
            } else if (disposition == NSURLSessionAuthChallengeUseCredential && credential) {
                [challenge.sender useCredential:credential forAuthenticationChallenge:challenge];
            } else {
                [challenge.sender continueWithoutCredentialForAuthenticationChallenge:challenge];
            }
        };
    id delegate;
    if ((delegate = [self _delegateFor:@selector(URLSession:task:didReceiveChallenge:completionHandler:)])) {
        [delegate URLSession:_session task:self didReceiveChallenge:challenge completionHandler:answer];
    } else if ((delegate = [self _delegateFor:@selector(URLSession:didReceiveChallenge:completionHandler:)])) {
        [delegate URLSession:_session didReceiveChallenge:challenge completionHandler:answer];
    } else {
        answer(NSURLSessionAuthChallengePerformDefaultHandling, nil);
    }
}

- (void)_handleResponse:(NSURLResponse *)response {
    _response = response;
    _countOfBytesSent = _countOfBytesExpectedToSend;
    self.countOfBytesExpectedToReceive = response.expectedContentLength;
    _progress.totalUnitCount = response.expectedContentLength;
}

- (void)_countData:(NSData *)data {
    self.countOfBytesReceived += data.length;
    _progress.completedUnitCount = _countOfBytesReceived;
}

- (void)_handleData:(NSData *)data {
    [_received appendData:data];
    [self _countData:data];
}

- (void)_handleEndWithError:(NSError *)error {
    [self _completeWithResult:error ? nil : [_received copy] error:error];
}

- (void)_completeWithResult:(id)result error:(NSError *)error {
    NSURLSession *session = _session;
    _MOBJCTaskHandler handler = _handler;
    id delegate = [self _delegateFor:@selector(URLSession:task:didCompleteWithError:)];
    _session = nil;
    _handler = nil;
    _received = nil;
    _error = error;
    if (!error) _progress.completedUnitCount = _progress.totalUnitCount = MAX(_countOfBytesReceived, 1LL);
    self.state = NSURLSessionTaskStateCompleted;
    if (handler) {
        handler(result, error ? nil : _response, error);
    } else {
        [delegate URLSession:session task:self didCompleteWithError:error];
    }
    [session _taskDidComplete:self];
}

@end

@implementation NSURLSessionDataTask

- (void)_handleResponse:(NSURLResponse *)response {
    [super _handleResponse:response];
    id delegate = [self _delegateFor:@selector(URLSession:dataTask:didReceiveResponse:completionHandler:)];
    if (_handler || !delegate) return;
    [_load hold];
    [delegate URLSession:_session dataTask:self didReceiveResponse:response
        completionHandler:^(NSURLSessionResponseDisposition disposition) {
            if (disposition == NSURLSessionResponseCancel) [self cancel];
            [self->_load proceed];
        }];
}

- (void)_handleData:(NSData *)data {
    if (_handler) return [super _handleData:data];
    [self _countData:data];
    id delegate = [self _delegateFor:@selector(URLSession:dataTask:didReceiveData:)];
    [delegate URLSession:_session dataTask:self didReceiveData:data];
}

@end

@implementation NSURLSessionUploadTask
@end

@implementation NSURLSessionDownloadTask

- (void)cancelByProducingResumeData:(void (^)(NSData *))handler {
    if (handler) [self _schedule:^{ handler(nil); }];
    [self cancel];
}

- (void)_handleData:(NSData *)data {
    [super _handleData:data];
    if (_handler) return;
    SEL progress = @selector(URLSession:downloadTask:didWriteData:totalBytesWritten:totalBytesExpectedToWrite:);
    [[self _delegateFor:progress] URLSession:_session
                                downloadTask:self
                                didWriteData:data.length
                           totalBytesWritten:self.countOfBytesReceived
                   totalBytesExpectedToWrite:self.countOfBytesExpectedToReceive];
}

// The file lasts only until the handler or the delegate has returned.
- (void)_handleEndWithError:(NSError *)error {
    if (error) return [self _completeWithResult:nil error:error];
    NSString *name = [NSString stringWithFormat:@"CFNetworkDownload_%@.tmp", NSUUID.UUID.UUIDString];
    NSURL *file = [NSURL fileURLWithPath:[NSTemporaryDirectory() stringByAppendingPathComponent:name]];
    if (![_received writeToURL:file atomically:NO]) {
        return [self _handleEndWithError:errorLoadingURL(self.currentRequest.URL, NSURLErrorCannotCreateFile)];
    }
    id delegate = _handler ? nil : [self _delegateFor:@selector(URLSession:downloadTask:didFinishDownloadingToURL:)];
    [delegate URLSession:_session downloadTask:self didFinishDownloadingToURL:file];
    [self _completeWithResult:file error:nil];
    [NSFileManager.defaultManager removeItemAtURL:file error:NULL];
}

@end

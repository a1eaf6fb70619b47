// NSURLSession: it makes tasks, and knows which have been started and have yet to complete.

/// `result` is the data, or the file of a download.
typedef void (^_MOBJCTaskHandler)(id result, NSURLResponse *response, NSError *error);

@interface NSURLSession ()
- (NSArray<Class> *)_protocolClasses;
- (void)_taskDidStart:(NSURLSessionTask *)task;
- (void)_taskDidComplete:(NSURLSessionTask *)task;
@end

static NSURLSession *sharedURLSession;

@implementation NSURLSession {
    NSMutableOrderedSet<NSURLSessionTask *> *_tasks;
    NSUInteger _tasksMade;
    BOOL _isInvalid;
}

+ (NSURLSession *)sharedSession {
    if (!sharedURLSession) sharedURLSession = [NSURLSession sessionWithConfiguration:nil];
    return sharedURLSession;
}

+ (NSURLSession *)sessionWithConfiguration:(NSURLSessionConfiguration *)configuration {
    return [self sessionWithConfiguration:configuration delegate:nil delegateQueue:nil];
}

+ (NSURLSession *)sessionWithConfiguration:(NSURLSessionConfiguration *)configuration
                                  delegate:(id<NSURLSessionDelegate>)delegate
                             delegateQueue:(NSOperationQueue *)queue {
    NSURLSession *session = [self new];
    if (configuration) session->_configuration = [configuration copy];
    if (queue) session->_delegateQueue = queue;
    session->_delegate = delegate;
    return session;
}

- (instancetype)init {
    _configuration = NSURLSessionConfiguration.defaultSessionConfiguration;
    _delegateQueue = [NSOperationQueue new];
    _delegateQueue.maxConcurrentOperationCount = 1;
    _tasks = [NSMutableOrderedSet orderedSet];
    return self;
}

- (NSArray<Class> *)_protocolClasses {
    return self == sharedURLSession ? registeredURLProtocols : _configuration.protocolClasses;
}

- (void)_taskDidStart:(NSURLSessionTask *)task {
    [_tasks addObject:task];
}

- (void)_taskDidComplete:(NSURLSessionTask *)task {
    [_tasks removeObject:task];
    [self _dismissDelegateIfDone];
}

- (void)_dismissDelegateIfDone {
    if (!_isInvalid || _tasks.count) return;
    [_delegateQueue addOperationWithBlock:^{
        id<NSURLSessionDelegate> delegate = self->_delegate;
        self->_delegate = nil;
        if (![delegate respondsToSelector:@selector(URLSession:didBecomeInvalidWithError:)]) return;
        [delegate URLSession:self didBecomeInvalidWithError:nil];
    }];
}

- (void)finishTasksAndInvalidate {
    if (self == sharedURLSession) return;
    _isInvalid = YES;
    [self _dismissDelegateIfDone];
}

- (void)invalidateAndCancel {
    if (self == sharedURLSession) return;
    [_tasks.array makeObjectsPerformSelector:@selector(cancel)];
    [self finishTasksAndInvalidate];
}

- (void)getAllTasksWithCompletionHandler:(void (^)(NSArray *))handler {
    NSArray *tasks = [NSArray arrayWithArray:_tasks.array];
    [_delegateQueue addOperationWithBlock:^{ handler(tasks); }];
}

- (void)getTasksWithCompletionHandler:(void (^)(NSArray *, NSArray *, NSArray *))handler {
    [self getAllTasksWithCompletionHandler:^(NSArray *tasks) {
        NSArray * (^those)(Class) = ^(Class kind) {
            return [tasks filteredArrayUsingPredicate:[NSPredicate predicateWithFormat:@"class == %@", kind]];
        };
        handler(those(NSURLSessionDataTask.class), those(NSURLSessionUploadTask.class),
                those(NSURLSessionDownloadTask.class));
    }];
}

- (id)_taskOfClass:(Class)kind request:(NSURLRequest *)request handler:(_MOBJCTaskHandler)handler {
    if (!request) [NSException raise:NSInvalidArgumentException format:@"Cannot create task from nil request"];
    if (_isInvalid) {
        [NSException raise:NSGenericException format:@"Task created in a session that has been invalidated"];
    }
    return [[kind alloc] _initInSession:self identifier:++_tasksMade request:request handler:handler];
}

- (NSURLSessionDataTask *)dataTaskWithURL:(NSURL *)url {
    return [self dataTaskWithURL:url completionHandler:nil];
}

- (NSURLSessionDataTask *)dataTaskWithRequest:(NSURLRequest *)request {
    return [self dataTaskWithRequest:request completionHandler:nil];
}

- (NSURLSessionDataTask *)dataTaskWithURL:(NSURL *)url completionHandler:(_MOBJCTaskHandler)handler {
    return [self dataTaskWithRequest:[NSURLRequest requestWithURL:url] completionHandler:handler];
}

- (NSURLSessionDataTask *)dataTaskWithRequest:(NSURLRequest *)request completionHandler:(_MOBJCTaskHandler)handler {
    return [self _taskOfClass:NSURLSessionDataTask.class request:request handler:handler];
}

- (NSURLSessionUploadTask *)uploadTaskWithRequest:(NSURLRequest *)request fromData:(NSData *)body {
    return [self uploadTaskWithRequest:request fromData:body completionHandler:nil];
}

- (NSURLSessionUploadTask *)uploadTaskWithRequest:(NSURLRequest *)request fromFile:(NSURL *)file {
    return [self uploadTaskWithRequest:request fromFile:file completionHandler:nil];
}

- (NSURLSessionUploadTask *)uploadTaskWithRequest:(NSURLRequest *)request
                                         fromData:(NSData *)body
                                completionHandler:(_MOBJCTaskHandler)handler {
    NSMutableURLRequest *filled = [request mutableCopy];
    if (body) filled.HTTPBody = body;
    return [self _taskOfClass:NSURLSessionUploadTask.class request:filled handler:handler];
}

- (NSURLSessionUploadTask *)uploadTaskWithRequest:(NSURLRequest *)request
                                         fromFile:(NSURL *)file
                                completionHandler:(_MOBJCTaskHandler)handler {
    return [self uploadTaskWithRequest:request fromData:[NSData dataWithContentsOfURL:file] completionHandler:handler];
}

- (NSURLSessionDownloadTask *)downloadTaskWithURL:(NSURL *)url {
    return [self downloadTaskWithURL:url completionHandler:nil];
}

- (NSURLSessionDownloadTask *)downloadTaskWithRequest:(NSURLRequest *)request {
    return [self downloadTaskWithRequest:request completionHandler:nil];
}

- (NSURLSessionDownloadTask *)downloadTaskWithURL:(NSURL *)url completionHandler:(_MOBJCTaskHandler)handler {
    return [self downloadTaskWithRequest:[NSURLRequest requestWithURL:url] completionHandler:handler];
}

- (NSURLSessionDownloadTask *)downloadTaskWithRequest:(NSURLRequest *)request
                                    completionHandler:(_MOBJCTaskHandler)handler {
    return [self _taskOfClass:NSURLSessionDownloadTask.class request:request handler:handler];
}

@end

// The settings of a session, and what they do to its requests.

@implementation NSURLSessionConfiguration

+ (NSURLSessionConfiguration *)defaultSessionConfiguration {
    return [self new];
}

+ (NSURLSessionConfiguration *)ephemeralSessionConfiguration {
    NSURLSessionConfiguration *configuration = [self new];
    configuration.URLCache = [NSURLCache new];
    configuration.HTTPCookieStorage = [NSHTTPCookieStorage new];
    return configuration;
}

+ (NSURLSessionConfiguration *)backgroundSessionConfigurationWithIdentifier:(NSString *)identifier {
    NSURLSessionConfiguration *configuration = [self new];
    configuration->_identifier = [identifier copy];
    return configuration;
}

- (instancetype)init {
    _protocolClasses = builtInURLProtocols();
    _URLCache = NSURLCache.sharedURLCache;
    _HTTPCookieStorage = NSHTTPCookieStorage.sharedHTTPCookieStorage;
    _timeoutIntervalForRequest = usualRequestTimeout;
    _timeoutIntervalForResource = 7 * 24 * 60 * 60;
    _HTTPMaximumConnectionsPerHost = 6;
    _allowsCellularAccess = _HTTPShouldSetCookies = YES;
    return self;
}

- (id)copyWithZone:(NSZone *)zone {
    NSArray *keys = @[
        @"identifier", @"protocolClasses", @"HTTPAdditionalHeaders", @"URLCache", @"requestCachePolicy",
        @"timeoutIntervalForRequest", @"timeoutIntervalForResource", @"HTTPMaximumConnectionsPerHost",
        @"networkServiceType", @"HTTPCookieStorage", @"allowsCellularAccess", @"waitsForConnectivity",
        @"HTTPShouldSetCookies", @"HTTPShouldUsePipelining", @"discretionary",
    ];
    NSURLSessionConfiguration *copy = [self.class new];
    [copy setValuesForKeysWithDictionary:[self dictionaryWithValuesForKeys:keys]];
    return copy;
}

/// `request`, with these settings wherever it has none of its own.
- (NSMutableURLRequest *)_completedRequest:(NSURLRequest *)request {
    NSMutableURLRequest *completed = [request mutableCopy];
    if (request.timeoutInterval == usualRequestTimeout) completed.timeoutInterval = _timeoutIntervalForRequest;
    if (request.cachePolicy == NSURLRequestUseProtocolCachePolicy) completed.cachePolicy = _requestCachePolicy;
    for (NSString *field in _HTTPAdditionalHeaders) {
        if ([request valueForHTTPHeaderField:field]) continue;
        [completed setValue:_HTTPAdditionalHeaders[field] forHTTPHeaderField:field];
    }
    return completed;
}

@end

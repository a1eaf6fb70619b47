// URL requests, as values. The classes in `loading` act on them.

static const NSTimeInterval usualRequestTimeout = 60;

/// How `fields` spells the name `field`, whose letter case does not matter.
static NSString *headerName(NSDictionary *fields, NSString *field) {
    for (NSString *name in fields) {
        if ([name caseInsensitiveCompare:field] == NSOrderedSame) return name;
    }
    return field;
}

@interface NSURLRequest () {
  @protected
    NSURL *_URL;
    NSURLRequestCachePolicy _cachePolicy;
    NSTimeInterval _timeoutInterval;
    NSString *_HTTPMethod;
    NSData *_HTTPBody;
    NSInputStream *_HTTPBodyStream;
    NSDictionary *_allHTTPHeaderFields;
    NSURL *_mainDocumentURL;
    NSURLRequestNetworkServiceType _networkServiceType;
    BOOL _HTTPShouldHandleCookies, _HTTPShouldUsePipelining, _allowsCellularAccess;
  @public
    /// What NSURLProtocol has attached. Copies share it, so it is replaced and never changed.
    NSDictionary *_protocolProperties;
}
@end

@implementation NSURLRequest

+ (instancetype)requestWithURL:(NSURL *)url {
    return [[self alloc] initWithURL:url];
}

+ (instancetype)requestWithURL:(NSURL *)url
                   cachePolicy:(NSURLRequestCachePolicy)policy
               timeoutInterval:(NSTimeInterval)timeout {
    return [[self alloc] initWithURL:url cachePolicy:policy timeoutInterval:timeout];
}

- (instancetype)init {
    return [self initWithURL:nil];
}

- (instancetype)initWithURL:(NSURL *)url {
    return [self initWithURL:url cachePolicy:NSURLRequestUseProtocolCachePolicy timeoutInterval:usualRequestTimeout];
}

- (instancetype)initWithURL:(NSURL *)url
                cachePolicy:(NSURLRequestCachePolicy)policy
            timeoutInterval:(NSTimeInterval)timeout {
    _URL = url;
    _cachePolicy = policy;
    _timeoutInterval = timeout;
    _HTTPMethod = @"GET";
    _HTTPShouldHandleCookies = _allowsCellularAccess = YES;
    return self;
}

- (NSString *)valueForHTTPHeaderField:(NSString *)field {
    return _allHTTPHeaderFields[headerName(_allHTTPHeaderFields, field)];
}

- (id)_copyAs:(Class)kind {
    NSURLRequest *copy = [kind requestWithURL:_URL cachePolicy:_cachePolicy timeoutInterval:_timeoutInterval];
    copy->_HTTPMethod = _HTTPMethod;
    copy->_HTTPBody = _HTTPBody;
    copy->_HTTPBodyStream = _HTTPBodyStream;
    copy->_allHTTPHeaderFields = _allHTTPHeaderFields;
    copy->_mainDocumentURL = _mainDocumentURL;
    copy->_networkServiceType = _networkServiceType;
    copy->_HTTPShouldHandleCookies = _HTTPShouldHandleCookies;
    copy->_HTTPShouldUsePipelining = _HTTPShouldUsePipelining;
    copy->_allowsCellularAccess = _allowsCellularAccess;
    copy->_protocolProperties = _protocolProperties;
    return copy;
}

- (id)copyWithZone:(NSZone *)zone {
    return [self _copyAs:[NSURLRequest class]];
}

- (id)mutableCopyWithZone:(NSZone *)zone {
    return [self _copyAs:[NSMutableURLRequest class]];
}

- (NSDictionary *)_parts {
    NSArray *keys = @[ @"URL", @"cachePolicy", @"HTTPMethod", @"HTTPBody", @"allHTTPHeaderFields" ];
    return [self dictionaryWithValuesForKeys:keys];
}

- (BOOL)isEqual:(id)object {
    return [object isKindOfClass:[NSURLRequest class]] && [[self _parts] isEqual:[(NSURLRequest *)object _parts]];
}

- (NSUInteger)hash {
    return _URL.hash;
}

- (NSString *)description {
    return [NSString stringWithFormat:@"<%@: %p> { URL: %@ }", [self class], self, _URL];
}

@end

@implementation NSMutableURLRequest

- (void)setURL:(NSURL *)url {
    _URL = url;
}

- (void)setCachePolicy:(NSURLRequestCachePolicy)policy {
    _cachePolicy = policy;
}

- (void)setTimeoutInterval:(NSTimeInterval)timeout {
    _timeoutInterval = timeout;
}

- (void)setHTTPMethod:(NSString *)method {
    _HTTPMethod = [method copy];
}

- (void)setHTTPBody:(NSData *)body {
    _HTTPBody = [body copy];
    _HTTPBodyStream = nil;
}

- (void)setHTTPBodyStream:(NSInputStream *)stream {
    _HTTPBodyStream = stream;
    _HTTPBody = nil;
}

- (void)setMainDocumentURL:(NSURL *)url { _mainDocumentURL = url; }
- (void)setNetworkServiceType:(NSURLRequestNetworkServiceType)type { _networkServiceType = type; }
- (void)setHTTPShouldHandleCookies:(BOOL)handles { _HTTPShouldHandleCookies = handles; }
- (void)setHTTPShouldUsePipelining:(BOOL)pipelines { _HTTPShouldUsePipelining = pipelines; }
- (void)setAllowsCellularAccess:(BOOL)allows { _allowsCellularAccess = allows; }

/// As on Apple's systems, the fields that are there already stay.
- (void)setAllHTTPHeaderFields:(NSDictionary *)fields {
    for (NSString *field in fields) [self setValue:fields[field] forHTTPHeaderField:field];
}

- (void)setValue:(NSString *)value forHTTPHeaderField:(NSString *)field {
    NSMutableDictionary *fields = [NSMutableDictionary dictionaryWithDictionary:_allHTTPHeaderFields ?: @{}];
    fields[headerName(fields, field)] = [value copy];
    _allHTTPHeaderFields = [fields copy];
}

- (void)addValue:(NSString *)value forHTTPHeaderField:(NSString *)field {
    [self setValue:[[self valueForHTTPHeaderField:field] stringByAppendingFormat:@",%@", value] ?: value
        forHTTPHeaderField:field];
}

@end

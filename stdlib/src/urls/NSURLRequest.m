// URL requests, as values. Nothing sends one.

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
    NSDictionary *_allHTTPHeaderFields;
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
    return [self initWithURL:url cachePolicy:NSURLRequestUseProtocolCachePolicy timeoutInterval:60];
}

- (instancetype)initWithURL:(NSURL *)url
                cachePolicy:(NSURLRequestCachePolicy)policy
            timeoutInterval:(NSTimeInterval)timeout {
    _URL = url;
    _cachePolicy = policy;
    _timeoutInterval = timeout;
    _HTTPMethod = @"GET";
    return self;
}

- (NSString *)valueForHTTPHeaderField:(NSString *)field {
    return _allHTTPHeaderFields[headerName(_allHTTPHeaderFields, field)];
}

- (id)_copyAs:(Class)kind {
    NSURLRequest *copy = [kind requestWithURL:_URL cachePolicy:_cachePolicy timeoutInterval:_timeoutInterval];
    copy->_HTTPMethod = _HTTPMethod;
    copy->_HTTPBody = _HTTPBody;
    copy->_allHTTPHeaderFields = _allHTTPHeaderFields;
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
}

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

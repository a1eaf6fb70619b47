// URL responses, as values.

@implementation NSURLResponse

- (instancetype)initWithURL:(NSURL *)url
                   MIMEType:(NSString *)type
      expectedContentLength:(NSInteger)length
           textEncodingName:(NSString *)encoding {
    _URL = url;
    _MIMEType = [type copy];
    _expectedContentLength = length;
    _textEncodingName = [encoding copy];
    return self;
}

- (NSString *)suggestedFilename {
    NSString *name = _URL.lastPathComponent;
    return name.length && ![name isEqual:@"/"] ? name : _URL.host ?: @"Unknown";
}

- (NSString *)description {
    return [super.description stringByAppendingFormat:@" { URL: %@ }", _URL];
}

- (id)copyWithZone:(NSZone *)zone {
    return self;
}

@end

@implementation NSHTTPURLResponse

- (instancetype)initWithURL:(NSURL *)url
                 statusCode:(NSInteger)code
                HTTPVersion:(NSString *)version
               headerFields:(NSDictionary *)fields {
    _statusCode = code;
    _allHeaderFields = [fields copy] ?: @{};
    NSString *type = [self valueForHTTPHeaderField:@"Content-Type"].lowercaseString;
    NSString *length = [self valueForHTTPHeaderField:@"Content-Length"];
    NSArray<NSString *> *aroundCharset = [type componentsSeparatedByString:@"charset="];
    return [self initWithURL:url
                     MIMEType:[type componentsSeparatedByString:@";"].firstObject
        expectedContentLength:length ? length.integerValue : NSURLResponseUnknownLength
             textEncodingName:aroundCharset.count == 2 ? aroundCharset[1] : nil];
}

- (NSString *)valueForHTTPHeaderField:(NSString *)field {
    return _allHeaderFields[headerName(_allHeaderFields, field)];
}

- (NSString *)description {
    NSMutableDictionary *lists = [NSMutableDictionary dictionary];
    for (NSString *name in _allHeaderFields) lists[name] = @[ _allHeaderFields[name] ];
    return [super.description stringByAppendingFormat:@" { Status Code: %ld, Headers %@ }", _statusCode, lists];
}

+ (NSString *)localizedStringForStatusCode:(NSInteger)code {
    NSString *phrase = @{
        @100 : @"continue", @101 : @"switching protocols", @200 : @"no error", @201 : @"created", @202 : @"accepted",
        @203 : @"non-authoritative information", @204 : @"no content", @205 : @"reset content",
        @206 : @"partial content", @300 : @"multiple choices", @301 : @"moved permanently", @302 : @"found",
        @303 : @"see other", @304 : @"not modified", @305 : @"needs proxy", @307 : @"temporarily redirected",
        @400 : @"bad request", @401 : @"unauthorized", @402 : @"payment required", @403 : @"forbidden",
        @404 : @"not found", @405 : @"method not allowed", @406 : @"unacceptable",
        @407 : @"proxy authentication required", @408 : @"request timed out", @409 : @"conflict",
        @410 : @"no longer exists", @411 : @"length required", @412 : @"precondition failed",
        @413 : @"request too large", @414 : @"requested URL too long", @415 : @"unsupported media type",
        @416 : @"requested range not satisfiable", @417 : @"expectation failed", @500 : @"internal server error",
        @501 : @"unimplemented", @502 : @"bad gateway", @503 : @"service unavailable", @504 : @"gateway timed out",
        @505 : @"unsupported version",
    }[@(code)];
    NSDictionary *classes = @{@1 : @"informational", @2 : @"success", @3 : @"redirected", @4 : @"client error"};
    return phrase ?: classes[@(code / 100)] ?: @"server error";
}

@end

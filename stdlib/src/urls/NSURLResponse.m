// URL responses, as values. Nothing receives one.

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
        expectedContentLength:length ? length.integerValue : -1
             textEncodingName:aroundCharset.count == 2 ? aroundCharset[1] : nil];
}

- (NSString *)valueForHTTPHeaderField:(NSString *)field {
    return _allHeaderFields[headerName(_allHeaderFields, field)];
}

@end

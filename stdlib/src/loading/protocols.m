// The built-in ways to load a URL, which are those of a Mac that is offline. None opens a socket.

static NSError *errorLoadingURL(NSURL *url, NSInteger code) {
    NSMutableDictionary *details = [NSMutableDictionary dictionary];
    details[NSURLErrorFailingURLStringErrorKey] = url.absoluteString;
    details[NSURLErrorFailingURLErrorKey] = url;
    details[NSLocalizedDescriptionKey] = @{
        @(NSURLErrorCancelled) : @"cancelled",
        @(NSURLErrorBadURL) : @"bad URL",
        @(NSURLErrorTimedOut) : @"The request timed out.",
        @(NSURLErrorUnsupportedURL) : @"unsupported URL",
        @(NSURLErrorHTTPTooManyRedirects) : @"too many HTTP redirects",
        @(NSURLErrorResourceUnavailable) : @"resource unavailable",
        @(NSURLErrorNotConnectedToInternet) : @"The Internet connection appears to be offline.",
        @(NSURLErrorFileDoesNotExist) : @"The requested URL was not found on this server.",
        @(NSURLErrorFileIsDirectory) : @"file is directory",
        @(NSURLErrorNoPermissionsToReadFile) : @"You do not have permission to access the requested resource.",
        @(NSURLErrorCannotCreateFile) : @"Cannot create file",
    }[@(code)];
    return [NSError errorWithDomain:NSURLErrorDomain code:code userInfo:details];
}

static void failLoading(NSURLProtocol *protocol, NSInteger code) {
    [protocol.client URLProtocol:protocol didFailWithError:errorLoadingURL(protocol.request.URL, code)];
}

static void finishLoading(NSURLProtocol *protocol, NSData *data, NSString *type, NSString *encoding) {
    NSURLResponse *response = [[NSURLResponse alloc] initWithURL:protocol.request.URL MIMEType:type
                                           expectedContentLength:data.length textEncodingName:encoding];
    [protocol.client URLProtocol:protocol didReceiveResponse:response cacheStoragePolicy:NSURLCacheStorageNotAllowed];
    [protocol.client URLProtocol:protocol didLoadData:data];
    [protocol.client URLProtocolDidFinishLoading:protocol];
}

static NSString *mediaTypeOfExtension(NSString *extension) {
    return @{
        @"css" : @"text/css", @"csv" : @"text/csv", @"gif" : @"image/gif", @"htm" : @"text/html",
        @"html" : @"text/html", @"jpeg" : @"image/jpeg", @"jpg" : @"image/jpeg", @"js" : @"text/javascript",
        @"json" : @"application/json", @"pdf" : @"application/pdf", @"png" : @"image/png", @"txt" : @"text/plain",
        @"xml" : @"application/xml", @"zip" : @"application/zip",
    }[extension.lowercaseString] ?: @"application/octet-stream";
}

@interface _NSURLFileProtocol : NSURLProtocol
@end

@implementation _NSURLFileProtocol

+ (BOOL)canInitWithRequest:(NSURLRequest *)request { return request.URL.isFileURL; }

- (void)startLoading {
    NSString *path = self.request.URL.path;
    BOOL isDirectory;
    if (![NSFileManager.defaultManager fileExistsAtPath:path isDirectory:&isDirectory]) {
        return failLoading(self, NSURLErrorFileDoesNotExist);
    }
    if (isDirectory) return failLoading(self, NSURLErrorFileIsDirectory);
    NSData *data = [NSData dataWithContentsOfFile:path];
    if (!data) return failLoading(self, NSURLErrorNoPermissionsToReadFile);
    finishLoading(self, data, mediaTypeOfExtension(path.pathExtension), nil);
}

@end

/// Unlike -stringByRemovingPercentEncoding, this allows bytes that are not UTF-8.
static NSData *bytesOfEscapedText(NSString *text) {
    NSMutableData *bytes = [NSMutableData data];
    for (const char *next = text.UTF8String; *next; next++) {
        char byte = *next;
        if (byte == '%' && isxdigit(next[1]) && isxdigit(next[2])) {
            byte = strtol((char[]){next[1], next[2], '\0'}, NULL, 16);
            next += 2;
        }
        [bytes appendBytes:&byte length:1];
    }
    return bytes;
}

/// `data:[type][;charset=name][;base64],contents`, as RFC 2397 has it.
@interface _NSURLDataProtocol : NSURLProtocol
@end

@implementation _NSURLDataProtocol

+ (BOOL)canInitWithRequest:(NSURLRequest *)request { return [request.URL.scheme.lowercaseString isEqual:@"data"]; }

- (void)startLoading {
    NSString *text = [self.request.URL.absoluteString substringFromIndex:@"data:".length];
    NSUInteger comma = [text rangeOfString:@","].location;
    if (comma == NSNotFound) return failLoading(self, NSURLErrorBadURL);
    NSArray<NSString *> *fields = [[text substringToIndex:comma].lowercaseString componentsSeparatedByString:@";"];
    NSData *data = bytesOfEscapedText([text substringFromIndex:comma + 1]);
    if ([fields.lastObject isEqual:@"base64"]) {
        data = [[NSData alloc] initWithBase64EncodedData:data options:NSDataBase64DecodingIgnoreUnknownCharacters];
    }
    if (!data) return failLoading(self, NSURLErrorBadURL);
    NSString *encoding = fields[0].length ? nil : @"us-ascii";
    for (NSString *field in fields) {
        if ([field hasPrefix:@"charset="]) encoding = [field substringFromIndex:@"charset=".length];
    }
    finishLoading(self, data, fields[0].length ? fields[0] : @"text/plain", encoding);
}

@end

/// Answers from the cache if the request's policy allows, and otherwise fails.
@interface _NSURLHTTPProtocol : NSURLProtocol
@end

@implementation _NSURLHTTPProtocol

+ (BOOL)canInitWithRequest:(NSURLRequest *)request {
    return [@[ @"http", @"https", @"ftp" ] containsObject:request.URL.scheme.lowercaseString];
}

- (void)startLoading {
    BOOL isCacheOnly = self.request.cachePolicy == NSURLRequestReturnCacheDataDontLoad;
    if (self.cachedResponse && (isCacheOnly || self.request.cachePolicy == NSURLRequestReturnCacheDataElseLoad)) {
        return [self.client URLProtocol:self cachedResponseIsValid:self.cachedResponse];
    }
    failLoading(self, isCacheOnly ? NSURLErrorResourceUnavailable : NSURLErrorNotConnectedToInternet);
}

@end

static NSArray<Class> *builtInURLProtocols(void) {
    return @[ _NSURLHTTPProtocol.class, _NSURLDataProtocol.class, _NSURLFileProtocol.class ];
}

/// The first of `preferred`, or else of the built-in protocols, that takes `request`. Nil if none does.
static Class protocolForRequest(NSURLRequest *request, NSArray<Class> *preferred) {
    for (Class protocol in [preferred ?: @[] arrayByAddingObjectsFromArray:builtInURLProtocols()]) {
        if ([protocol canInitWithRequest:request]) return protocol;
    }
    return Nil;
}

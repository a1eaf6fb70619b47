// A protocol that stands in for a server.

@interface Server : NSURLProtocol <NSURLAuthenticationChallengeSender>
@end

@implementation Server
+ (BOOL)canInitWithRequest:(NSURLRequest *)request { return [request.URL.host isEqual:@"stub.invalid"]; }

- (void)startLoading {
    NSString *path = self.request.URL.path;
    if ([path isEqual:@"/moved"] || [path isEqual:@"/loop"]) {
        NSURL *next = [NSURL URLWithString:[path isEqual:@"/loop"] ? path : @"/new" relativeToURL:self.request.URL];
        [self.client URLProtocol:self wasRedirectedToRequest:[NSURLRequest requestWithURL:next]
                redirectResponse:[self responseWithStatus:302]];
    } else if ([path isEqual:@"/private"]) {
        [self.client URLProtocol:self didReceiveAuthenticationChallenge:[[NSURLAuthenticationChallenge alloc]
            initWithProtectionSpace:nil proposedCredential:nil previousFailureCount:0
                    failureResponse:nil error:nil sender:self]];
    } else if (![path isEqual:@"/silent"]) {
        [self performSelector:@selector(answer:) withObject:[self.request valueForHTTPHeaderField:@"Token"] ?: path
                   afterDelay:0.001];
    }
}

- (NSURLResponse *)responseWithStatus:(NSInteger)status {
    return [[NSHTTPURLResponse alloc] initWithURL:self.request.URL statusCode:status HTTPVersion:nil headerFields:nil];
}

- (void)answer:(NSString *)text {
    [self.client URLProtocol:self didReceiveResponse:[self responseWithStatus:200]
          cacheStoragePolicy:NSURLCacheStorageNotAllowed];
    [self.client URLProtocol:self didLoadData:[text dataUsingEncoding:NSUTF8StringEncoding]];
    [self.client URLProtocol:self didLoadData:self.request.HTTPBody];
    [self.client URLProtocolDidFinishLoading:self];
}

- (void)useCredential:(NSURLCredential *)credential forAuthenticationChallenge:(id)challenge {
    [self answer:credential.user];
}
- (void)continueWithoutCredentialForAuthenticationChallenge:(id)challenge { [self answer:@"guest"]; }
- (void)cancelAuthenticationChallenge:(id)challenge { [self answer:@"refused"]; }
@end

NSURLRequest *requestFor(NSString *path) {
    return [NSURLRequest requestWithURL:[NSURL URLWithString:[@"https://stub.invalid" stringByAppendingString:path]]];
}

NSString *textOf(NSData *data) {
    return data ? [[NSString alloc] initWithData:data encoding:NSUTF8StringEncoding] : nil;
}

// Challenges and credentials, as values.

NSString *const NSURLAuthenticationMethodDefault = @"NSURLAuthenticationMethodDefault";
NSString *const NSURLAuthenticationMethodHTTPBasic = @"NSURLAuthenticationMethodHTTPBasic";
NSString *const NSURLAuthenticationMethodHTTPDigest = @"NSURLAuthenticationMethodHTTPDigest";
NSString *const NSURLAuthenticationMethodNTLM = @"NSURLAuthenticationMethodNTLM";
NSString *const NSURLAuthenticationMethodClientCertificate = @"NSURLAuthenticationMethodClientCertificate";
NSString *const NSURLAuthenticationMethodServerTrust = @"NSURLAuthenticationMethodServerTrust";

@implementation NSURLCredential

+ (NSURLCredential *)credentialWithUser:(NSString *)user
                               password:(NSString *)password
                            persistence:(NSURLCredentialPersistence)persistence {
    return [[self alloc] initWithUser:user password:password persistence:persistence];
}

+ (NSURLCredential *)credentialForTrust:(SecTrustRef)trust {
    return [[self alloc] initWithTrust:trust];
}

- (instancetype)initWithUser:(NSString *)user
                    password:(NSString *)password
                 persistence:(NSURLCredentialPersistence)persistence {
    _user = [user copy];
    _password = [password copy];
    _persistence = persistence;
    return self;
}

- (instancetype)initWithTrust:(SecTrustRef)trust {
    return [self initWithUser:nil password:nil persistence:NSURLCredentialPersistenceForSession];
}

- (BOOL)hasPassword { return _password != nil; }
- (id)copyWithZone:(NSZone *)zone { return self; }

@end

@implementation NSURLProtectionSpace

- (instancetype)initWithHost:(NSString *)host
                        port:(NSInteger)port
                    protocol:(NSString *)protocol
                       realm:(NSString *)realm
        authenticationMethod:(NSString *)method {
    _host = [host copy];
    _port = port;
    _protocol = [protocol copy];
    _realm = [realm copy];
    _authenticationMethod = [method copy] ?: NSURLAuthenticationMethodDefault;
    return self;
}

- (id)copyWithZone:(NSZone *)zone { return self; }

@end

@implementation NSURLAuthenticationChallenge

- (instancetype)initWithProtectionSpace:(NSURLProtectionSpace *)space
                     proposedCredential:(NSURLCredential *)credential
                   previousFailureCount:(NSInteger)failures
                        failureResponse:(NSURLResponse *)response
                                  error:(NSError *)error
                                 sender:(id<NSURLAuthenticationChallengeSender>)sender {
    _protectionSpace = space;
    _proposedCredential = credential;
    _previousFailureCount = failures;
    _failureResponse = response;
    _error = error;
    _sender = sender;
    return self;
}

@end

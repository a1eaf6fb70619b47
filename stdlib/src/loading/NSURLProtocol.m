// The abstract class of what loads a URL, and the list of those that the program has registered.

/// The latest comes first.
static NSArray<Class> *registeredURLProtocols;

@implementation NSURLProtocol

+ (BOOL)registerClass:(Class)protocolClass {
    if (![protocolClass isSubclassOfClass:NSURLProtocol.class]) return NO;
    [self unregisterClass:protocolClass];
    registeredURLProtocols = [@[ protocolClass ] arrayByAddingObjectsFromArray:registeredURLProtocols];
    return YES;
}

+ (void)unregisterClass:(Class)protocolClass {
    NSMutableArray *others = [registeredURLProtocols mutableCopy];
    [others removeObjectIdenticalTo:protocolClass];
    registeredURLProtocols = others;
}

+ (BOOL)canInitWithRequest:(NSURLRequest *)request { return NO; }
+ (NSURLRequest *)canonicalRequestForRequest:(NSURLRequest *)request { return request; }

+ (BOOL)requestIsCacheEquivalent:(NSURLRequest *)first toRequest:(NSURLRequest *)second {
    return [first.URL isEqual:second.URL];
}

+ (id)propertyForKey:(NSString *)key inRequest:(NSURLRequest *)request {
    return request ? request->_protocolProperties[key] : nil;
}

+ (void)setProperty:(id)value forKey:(NSString *)key inRequest:(NSMutableURLRequest *)request {
    if (!request) return;
    NSMutableDictionary *properties = [request->_protocolProperties ?: @{} mutableCopy];
    properties[key] = value;
    request->_protocolProperties = properties;
}

+ (void)removePropertyForKey:(NSString *)key inRequest:(NSMutableURLRequest *)request {
    [self setProperty:nil forKey:key inRequest:request];
}

- (instancetype)initWithRequest:(NSURLRequest *)request
                 cachedResponse:(NSCachedURLResponse *)cached
                         client:(id<NSURLProtocolClient>)client {
    _request = [request copy];
    _cachedResponse = cached;
    _client = client;
    return self;
}

- (void)startLoading { _MOBJCMissingPrimitive(self, _cmd); }
- (void)stopLoading {}

@end

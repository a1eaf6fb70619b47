// NSURLCache, as an NSCache whose costs are the lengths of the data.

@implementation NSCachedURLResponse

- (instancetype)initWithResponse:(NSURLResponse *)response data:(NSData *)data {
    return [self initWithResponse:response data:data userInfo:nil storagePolicy:NSURLCacheStorageAllowed];
}

- (instancetype)initWithResponse:(NSURLResponse *)response
                            data:(NSData *)data
                        userInfo:(NSDictionary *)userInfo
                   storagePolicy:(NSURLCacheStoragePolicy)policy {
    _response = response;
    _data = [data copy];
    _userInfo = [userInfo copy];
    _storagePolicy = policy;
    return self;
}

- (id)copyWithZone:(NSZone *)zone { return self; }

@end

static NSURLCache *sharedURLCache;

@implementation NSURLCache {
    NSCache<NSURL *, NSCachedURLResponse *> *_responses;
}

+ (NSURLCache *)sharedURLCache { return sharedURLCache ?: (sharedURLCache = [NSURLCache new]); }
+ (void)setSharedURLCache:(NSURLCache *)cache { sharedURLCache = cache; }

- (instancetype)init {
    return [self initWithMemoryCapacity:512000 diskCapacity:20000000 diskPath:nil];
}

- (instancetype)initWithMemoryCapacity:(NSUInteger)memory diskCapacity:(NSUInteger)disk diskPath:(NSString *)path {
    _memoryCapacity = memory;
    _diskCapacity = disk;
    _responses = [NSCache new];
    return self;
}

- (instancetype)initWithMemoryCapacity:(NSUInteger)memory
                          diskCapacity:(NSUInteger)disk
                          directoryURL:(NSURL *)directory {
    return [self initWithMemoryCapacity:memory diskCapacity:disk diskPath:directory.path];
}

- (NSCachedURLResponse *)cachedResponseForRequest:(NSURLRequest *)request {
    return [_responses objectForKey:request.URL];
}

- (void)storeCachedResponse:(NSCachedURLResponse *)cached forRequest:(NSURLRequest *)request {
    NSUInteger capacity = _memoryCapacity + _diskCapacity;
    if (!cached || !request.URL || cached.storagePolicy == NSURLCacheStorageNotAllowed || capacity == 0) return;
    _responses.totalCostLimit = capacity;
    [_responses setObject:cached forKey:request.URL cost:cached.data.length];
}

- (void)removeCachedResponseForRequest:(NSURLRequest *)request { [_responses removeObjectForKey:request.URL]; }
- (void)removeAllCachedResponses { [_responses removeAllObjects]; }

@end

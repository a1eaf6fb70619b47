// Cookies, after RFC 6265. A domain that begins with a dot takes in its subdomains.

NSHTTPCookiePropertyKey const NSHTTPCookieName = @"Name", NSHTTPCookieValue = @"Value";
NSHTTPCookiePropertyKey const NSHTTPCookieDomain = @"Domain", NSHTTPCookieOriginURL = @"OriginURL";
NSHTTPCookiePropertyKey const NSHTTPCookiePath = @"Path", NSHTTPCookieExpires = @"Expires";
NSHTTPCookiePropertyKey const NSHTTPCookieMaximumAge = @"Max-Age", NSHTTPCookieSecure = @"Secure";
NSHTTPCookiePropertyKey const NSHTTPCookieVersion = @"Version";
static NSHTTPCookiePropertyKey const cookieHTTPOnly = @"HttpOnly";

/// `date` is a date already, or a header's text for one.
static NSDate *cookieDate(id date) {
    if (![date isKindOfClass:NSString.class]) return date;
    NSDateFormatter *formatter = [NSDateFormatter new];
    formatter.dateFormat = @"EEE, dd MMM yyyy HH:mm:ss zzz";
    return [formatter dateFromString:[date stringByReplacingOccurrencesOfString:@"-" withString:@" "]];
}

/// The properties of one cookie in a Set-Cookie header: `name=value; Attribute=value; Flag`.
static NSDictionary *cookieProperties(NSString *text, NSURL *url) {
    NSMutableDictionary *properties = [NSMutableDictionary dictionary];
    for (NSString *part in [text componentsSeparatedByString:@";"]) {
        NSString *pair = [part stringByTrimmingCharactersInSet:NSCharacterSet.whitespaceCharacterSet];
        NSUInteger equals = MIN([pair rangeOfString:@"="].location, pair.length);
        NSString *name = [pair substringToIndex:equals];
        NSString *value = equals < pair.length ? [pair substringFromIndex:equals + 1] : @"TRUE";
        if (properties.count == 0) {
            if (equals == pair.length) return nil;
            [properties setDictionary:@{NSHTTPCookieName : name, NSHTTPCookieValue : value}];
        } else if (name.length) {
            NSString *key = [name.lowercaseString isEqual:@"httponly"] ? cookieHTTPOnly : name.capitalizedString;
            if (!properties[key]) properties[key] = value;
        }
    }
    NSString *domain = properties[NSHTTPCookieDomain], *folder = url.path.stringByDeletingLastPathComponent;
    if (domain && ![domain hasPrefix:@"."]) domain = [@"." stringByAppendingString:domain];
    properties[NSHTTPCookieDomain] = domain ?: url.host;
    if (!properties[NSHTTPCookiePath]) properties[NSHTTPCookiePath] = folder.length ? folder : @"/";
    return properties;
}

@implementation NSHTTPCookie

+ (NSHTTPCookie *)cookieWithProperties:(NSDictionary *)properties {
    return [[self alloc] initWithProperties:properties];
}

+ (NSArray<NSHTTPCookie *> *)cookiesWithResponseHeaderFields:(NSDictionary *)fields forURL:(NSURL *)url {
    NSString *header = fields[headerName(fields, @"Set-Cookie")];
    // A comma parts two cookies only if `name=` follows, since dates have commas too.
    NSString *lines = [header stringByReplacingOccurrencesOfString:@",(?=\\s*[^;,=\\s]+=)" withString:@"\n"
                                                           options:NSRegularExpressionSearch
                                                             range:wholeRangeOf(header)];
    NSMutableArray *cookies = [NSMutableArray array];
    for (NSString *line in [lines componentsSeparatedByString:@"\n"]) {
        NSHTTPCookie *cookie = [self cookieWithProperties:cookieProperties(line, url)];
        if (cookie) [cookies addObject:cookie];
    }
    return cookies;
}

+ (NSDictionary *)requestHeaderFieldsWithCookies:(NSArray<NSHTTPCookie *> *)cookies {
    NSMutableArray *pairs = [NSMutableArray array];
    for (NSHTTPCookie *cookie in cookies) {
        [pairs addObject:[NSString stringWithFormat:@"%@=%@", cookie.name, cookie.value]];
    }
    return pairs.count ? @{@"Cookie" : [pairs componentsJoinedByString:@"; "]} : @{};
}

- (instancetype)initWithProperties:(NSDictionary *)properties {
    id origin = properties[NSHTTPCookieOriginURL], age = properties[NSHTTPCookieMaximumAge];
    NSURL *originURL = [origin isKindOfClass:NSString.class] ? [NSURL URLWithString:origin] : origin;
    _properties = [properties copy];
    _name = [properties[NSHTTPCookieName] copy];
    _value = [properties[NSHTTPCookieValue] copy];
    _domain = [properties[NSHTTPCookieDomain] ?: originURL.host lowercaseString];
    _path = [properties[NSHTTPCookiePath] copy];
    _expiresDate = age ? [NSDate dateWithTimeIntervalSinceNow:[age doubleValue]]
                       : cookieDate(properties[NSHTTPCookieExpires]);
    _version = [properties[NSHTTPCookieVersion] integerValue];
    _secure = properties[NSHTTPCookieSecure] != nil;
    _HTTPOnly = properties[cookieHTTPOnly] != nil;
    _sessionOnly = !_expiresDate;
    return _name.length && _value && _domain && _path ? self : nil;
}

- (BOOL)_suitsHost:(NSString *)host {
    if (![_domain hasPrefix:@"."]) return [host isEqual:_domain];
    return host && [[@"." stringByAppendingString:host] hasSuffix:_domain];
}

- (BOOL)_suitsURL:(NSURL *)url {
    NSString *folder = [_path hasSuffix:@"/"] ? _path : [_path stringByAppendingString:@"/"];
    return [self _suitsHost:url.host.lowercaseString] && [[url.path stringByAppendingString:@"/"] hasPrefix:folder] &&
           (!_secure || [url.scheme.lowercaseString isEqual:@"https"]);
}

/// A store keeps one cookie for each of these.
- (NSString *)_identity {
    return [NSString stringWithFormat:@"%@;%@;%@", _name, _domain, _path];
}

@end

@implementation NSHTTPCookieStorage {
    NSMutableDictionary<NSString *, NSHTTPCookie *> *_byIdentity;
}

+ (NSHTTPCookieStorage *)sharedHTTPCookieStorage {
    static NSHTTPCookieStorage *shared;
    return shared ?: (shared = [NSHTTPCookieStorage new]);
}

- (instancetype)init {
    _byIdentity = [NSMutableDictionary dictionary];
    return self;
}

- (NSArray<NSHTTPCookie *> *)cookies {
    for (NSHTTPCookie *cookie in _byIdentity.allValues) {
        if (cookie.expiresDate && cookie.expiresDate.timeIntervalSinceNow <= 0) [self deleteCookie:cookie];
    }
    return _byIdentity.allValues;
}

- (NSArray<NSHTTPCookie *> *)cookiesForURL:(NSURL *)url {
    NSMutableArray *suited = [NSMutableArray array];
    for (NSHTTPCookie *cookie in self.cookies) {
        if ([cookie _suitsURL:url]) [suited addObject:cookie];
    }
    return suited;
}

- (void)setCookie:(NSHTTPCookie *)cookie {
    if (cookie) _byIdentity[[cookie _identity]] = cookie;
}

- (void)setCookies:(NSArray<NSHTTPCookie *> *)cookies forURL:(NSURL *)url mainDocumentURL:(NSURL *)main {
    for (NSHTTPCookie *cookie in cookies) {
        if (!url || [cookie _suitsHost:url.host.lowercaseString]) [self setCookie:cookie];
    }
}

- (void)deleteCookie:(NSHTTPCookie *)cookie {
    if (cookie) _byIdentity[[cookie _identity]] = nil;
}

@end

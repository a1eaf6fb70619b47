// A URL taken apart and put together again, and the percent escapes of its parts.

static NSCharacterSet *urlCharacters(NSString *added, NSString *removed) {
    NSMutableCharacterSet *set = [NSCharacterSet.URLQueryAllowedCharacterSet mutableCopy];
    [set addCharactersInString:added];
    [set removeCharactersInString:removed];
    return set;
}

/// `part` with whatever is not `allowed` escaped. Escapes that are well formed stay as they are.
static NSString *mendURLPart(NSString *part, NSCharacterSet *allowed) {
    if (_MOBJCEndOfRun(part, 0, allowed, insideSet) == part.length) return part;
    NSString *escaped = [part stringByAddingPercentEncodingWithAllowedCharacters:allowed];
    return [escaped stringByReplacingOccurrencesOfString:@"%25([0-9A-Fa-f]{2})"
                                              withString:@"%$1"
                                                 options:NSRegularExpressionSearch
                                                   range:wholeRangeOf(escaped)];
}

@implementation NSString (NSURLUtilities)

- (NSString *)stringByAddingPercentEncodingWithAllowedCharacters:(NSCharacterSet *)allowed {
    return _MOBJCPercentEncode(self, allowed, NSUTF8StringEncoding);
}

- (NSString *)stringByRemovingPercentEncoding {
    return _MOBJCPercentDecode(self, NSUTF8StringEncoding);
}

- (NSString *)stringByAddingPercentEscapesUsingEncoding:(NSStringEncoding)encoding {
    return _MOBJCPercentEncode(self, NSCharacterSet.URLQueryAllowedCharacterSet, encoding);
}

- (NSString *)stringByReplacingPercentEscapesUsingEncoding:(NSStringEncoding)encoding {
    return _MOBJCPercentDecode(self, encoding);
}

@end

@implementation NSURLQueryItem

+ (instancetype)queryItemWithName:(NSString *)name value:(NSString *)value {
    return [[self alloc] initWithName:name value:value];
}

- (instancetype)initWithName:(NSString *)name value:(NSString *)value {
    _name = [name copy] ?: @"";
    _value = [value copy];
    return self;
}

- (id)copyWithZone:(NSZone *)zone {
    return self;
}

- (BOOL)isEqual:(NSURLQueryItem *)other {
    if (![other isKindOfClass:[NSURLQueryItem class]]) return NO;
    return [_name isEqual:other.name] && (_value == other.value || [_value isEqual:other.value]);
}

- (NSUInteger)hash {
    return _name.hash;
}

- (NSString *)description {
    return [NSString stringWithFormat:@"<%@ %p> {name = %@, value = %@}", [self class], self, _name, _value];
}

@end

static NSArray *mapQueryItems(NSArray<NSURLQueryItem *> *items, NSString *(^change)(NSString *)) {
    NSMutableArray *changed = items ? [NSMutableArray array] : nil;
    for (NSURLQueryItem *item in items) {
        [changed addObject:[NSURLQueryItem queryItemWithName:change(item.name) value:change(item.value)]];
    }
    return changed;
}

/// Defines the accessors of a part that is stored with its escapes.
#define URL_PART(getter, Name) \
    -(NSString *)getter { \
        return _percentEncoded##Name.stringByRemovingPercentEncoding; \
    } \
    -(void)set##Name : (NSString *)part { \
        NSCharacterSet *allowed = NSCharacterSet.URL##Name##AllowedCharacterSet; \
        _percentEncoded##Name = [part stringByAddingPercentEncodingWithAllowedCharacters:allowed]; \
    }

@implementation NSURLComponents

URL_PART(user, User)
URL_PART(password, Password)
URL_PART(host, Host)
URL_PART(path, Path)
URL_PART(query, Query)
URL_PART(fragment, Fragment)

+ (instancetype)componentsWithString:(NSString *)string {
    return [[self alloc] initWithString:string];
}

+ (instancetype)componentsWithString:(NSString *)string encodingInvalidCharacters:(BOOL)encodes {
    NSURLComponents *components = [self componentsWithString:string];
    return encodes || [components.string isEqual:string] ? components : nil;
}

+ (instancetype)componentsWithURL:(NSURL *)url resolvingAgainstBaseURL:(BOOL)resolves {
    return [[self alloc] initWithURL:url resolvingAgainstBaseURL:resolves];
}

- (instancetype)init {
    _percentEncodedPath = @"";
    return self;
}

- (instancetype)initWithURL:(NSURL *)url resolvingAgainstBaseURL:(BOOL)resolves {
    return [self initWithString:resolves ? url.absoluteString : url.relativeString];
}

- (instancetype)initWithString:(NSString *)string {
    static NSRegularExpression *syntax;
    if (!syntax) {
        NSString *pattern = @"\\A(?:([A-Za-z][-+.A-Za-z0-9]*):)?"
                            @"(?://(?:([^/?#:]*)(?::([^/?#]*))?@)?(\\[[^/?#\\]]*\\]|[^/?#: ]*)(?::([0-9]*))?)?"
                            @"([^?#]*)(?:\\?([^#]*))?(?:#((?s:.*)))?\\z";
        syntax = [NSRegularExpression regularExpressionWithPattern:pattern options:0 error:NULL];
    }
    if (!string) return nil;
    NSTextCheckingResult *match = [syntax firstMatchInString:string options:0 range:wholeRangeOf(string)];
    NSString *(^part)(NSUInteger) = ^(NSUInteger group) {
        NSRange range = [match rangeAtIndex:group];
        return range.location == NSNotFound ? nil : [string substringWithRange:range];
    };
    _scheme = part(1);
    _percentEncodedUser = mendURLPart(part(2), NSCharacterSet.URLUserAllowedCharacterSet);
    _percentEncodedPassword = mendURLPart(part(3), NSCharacterSet.URLPasswordAllowedCharacterSet);
    _percentEncodedHost = mendURLPart(part(4), NSCharacterSet.URLHostAllowedCharacterSet);
    _port = part(5).length ? @(part(5).integerValue) : nil;
    _percentEncodedPath = mendURLPart(part(6), NSCharacterSet.URLPathAllowedCharacterSet);
    _percentEncodedQuery = mendURLPart(part(7), NSCharacterSet.URLQueryAllowedCharacterSet);
    _percentEncodedFragment = mendURLPart(part(8), NSCharacterSet.URLFragmentAllowedCharacterSet);
    // What is malformed in a host or a port is left over at the start of the path.
    return self.string ? self : nil;
}

- (BOOL)_hasAuthority {
    return _percentEncodedUser || _percentEncodedPassword || _percentEncodedHost || _port;
}

/// Nil if the path would run into the host, or be taken for one.
- (NSString *)string {
    NSString *path = _percentEncodedPath ?: @"";
    if ([self _hasAuthority] ? path.length && ![path hasPrefix:@"/"] : [path hasPrefix:@"//"]) return nil;
    NSMutableString *string = [NSMutableString string];
    if (_scheme) [string appendFormat:@"%@:", _scheme];
    if ([self _hasAuthority]) [string appendFormat:@"//%@", _percentEncodedUser ?: @""];
    if (_percentEncodedPassword) [string appendFormat:@":%@", _percentEncodedPassword];
    if (_percentEncodedUser || _percentEncodedPassword) [string appendString:@"@"];
    if (_percentEncodedHost) [string appendString:_percentEncodedHost];
    if (_port) [string appendFormat:@":%@", _port];
    [string appendString:path];
    if (_percentEncodedQuery) [string appendFormat:@"?%@", _percentEncodedQuery];
    if (_percentEncodedFragment) [string appendFormat:@"#%@", _percentEncodedFragment];
    return [string copy];
}

- (NSURL *)URL {
    return [self URLRelativeToURL:nil];
}

- (NSURL *)URLRelativeToURL:(NSURL *)base {
    return [NSURL URLWithString:self.string relativeToURL:base];
}

- (NSArray<NSURLQueryItem *> *)percentEncodedQueryItems {
    if (_percentEncodedQuery.length == 0) return _percentEncodedQuery ? @[] : nil;
    NSMutableArray *items = [NSMutableArray array];
    for (NSString *pair in [_percentEncodedQuery componentsSeparatedByString:@"&"]) {
        NSUInteger sign = [pair rangeOfString:@"="].location;
        NSString *value = sign == NSNotFound ? nil : [pair substringFromIndex:sign + 1];
        [items addObject:[NSURLQueryItem queryItemWithName:value ? [pair substringToIndex:sign] : pair value:value]];
    }
    return items;
}

- (void)setPercentEncodedQueryItems:(NSArray<NSURLQueryItem *> *)items {
    NSMutableArray *pairs = items ? [NSMutableArray array] : nil;
    for (NSURLQueryItem *item in items) {
        [pairs addObject:item.value ? [item.name stringByAppendingFormat:@"=%@", item.value] : item.name];
    }
    _percentEncodedQuery = [pairs componentsJoinedByString:@"&"];
}

- (NSArray<NSURLQueryItem *> *)queryItems {
    return mapQueryItems(self.percentEncodedQueryItems, ^(NSString *part) {
        return part.stringByRemovingPercentEncoding;
    });
}

- (void)setQueryItems:(NSArray<NSURLQueryItem *> *)items {
    NSCharacterSet *allowed = urlCharacters(@"", @"&=");
    self.percentEncodedQueryItems = mapQueryItems(items, ^(NSString *part) {
        return [part stringByAddingPercentEncodingWithAllowedCharacters:allowed];
    });
}

- (void)_takeAuthorityOf:(NSURLComponents *)other {
    _percentEncodedUser = other.percentEncodedUser;
    _percentEncodedPassword = other.percentEncodedPassword;
    _percentEncodedHost = other.percentEncodedHost;
    _port = other.port;
}

- (id)copyWithZone:(NSZone *)zone {
    NSURLComponents *copy = [[self class] new];
    [copy _takeAuthorityOf:self];
    copy.scheme = _scheme;
    copy.percentEncodedPath = _percentEncodedPath;
    copy.percentEncodedQuery = _percentEncodedQuery;
    copy.percentEncodedFragment = _percentEncodedFragment;
    return copy;
}

- (BOOL)isEqual:(NSURLComponents *)other {
    return self == other || ([other isKindOfClass:[NSURLComponents class]] && [self.string isEqual:other.string]);
}

- (NSUInteger)hash {
    return self.string.hash;
}

- (NSString *)description {
    return [NSString
        stringWithFormat:@"<%@ %p> {scheme = %@, user = %@, password = %@, host = %@, port = %@, path = %@, "
                         @"query = %@, fragment = %@}",
                         [self class], self, _scheme, _percentEncodedUser, _percentEncodedPassword, _percentEncodedHost,
                         _port, _percentEncodedPath, _percentEncodedQuery, _percentEncodedFragment];
}

@end

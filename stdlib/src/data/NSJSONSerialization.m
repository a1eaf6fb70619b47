// NSJSONSerialization: its options and errors, around the native reader and writer.

id _MOBJCReadJSON(NSData *text, NSJSONReadingOptions options, NSString **problem);
NSData *_MOBJCWriteJSON(id object, NSJSONWritingOptions options, NSString **problem);

/// For the native writer.
NSArray *_MOBJCSortedJSONKeys(NSDictionary *dictionary) {
    return [dictionary.allKeys sortedArrayUsingComparator:^NSComparisonResult(NSString *left, NSString *right) {
        return [left compare:right options:NSNumericSearch | NSCaseInsensitiveSearch | NSForcedOrderingSearch];
    }];
}

/// Sets `*error`, if it is wanted, and returns nil.
static id _MOBJCFailWithDetail(NSError **error, NSInteger code, NSString *detail) {
    if (error) {
        *error = [NSError errorWithDomain:NSCocoaErrorDomain code:code userInfo:@{NSDebugDescriptionErrorKey : detail}];
    }
    return nil;
}

/// `data` as UTF-8 without a byte-order mark. JSON begins with ASCII, so the zeros tell UTF-16 from UTF-32.
static NSData *_MOBJCJSONAsUTF8(NSData *data) {
    uint8_t start[4] = {1, 1, 1, 1};
    [data getBytes:start length:sizeof start];
    if (!memcmp(start, "\xEF\xBB\xBF", 3)) return [data subdataWithRange:NSMakeRange(3, data.length - 3)];
    BOOL isMarked = start[0] >= 0xFE || start[2] == 0xFE, isWide = !start[2] && !start[3] || !start[0] && !start[1];
    if (start[0] && start[1] && start[0] < 0xFE) return data;
    NSStringEncoding encoding = isMarked ? (isWide ? NSUTF32StringEncoding : NSUTF16StringEncoding)
                                : start[0]
                                    ? (isWide ? NSUTF32LittleEndianStringEncoding : NSUTF16LittleEndianStringEncoding)
                                    : (isWide ? NSUTF32BigEndianStringEncoding : NSUTF16BigEndianStringEncoding);
    return [[[NSString alloc] initWithData:data encoding:encoding] dataUsingEncoding:NSUTF8StringEncoding] ?: data;
}

static BOOL _MOBJCIsJSONContainer(id object) {
    return [object isKindOfClass:[NSArray class]] || [object isKindOfClass:[NSDictionary class]];
}

@implementation NSJSONSerialization

+ (BOOL)isValidJSONObject:(id)object {
    NSString *problem;
    return _MOBJCIsJSONContainer(object) && _MOBJCWriteJSON(object, 0, &problem);
}

+ (id)JSONObjectWithData:(NSData *)data options:(NSJSONReadingOptions)options error:(NSError **)error {
    if (!data) [NSException raise:NSInvalidArgumentException format:@"data parameter is nil"];
    NSString *problem = @"Unable to parse empty data.";
    id object = data.length ? _MOBJCReadJSON(_MOBJCJSONAsUTF8(data), options, &problem) : nil;
    if (object && !(options & NSJSONReadingFragmentsAllowed) && !_MOBJCIsJSONContainer(object)) {
        object = nil;
        problem = @"JSON text did not start with array or object and option to allow fragments not set. "
                   "around line 1, column 0.";
    }
    return object ?: _MOBJCFailWithDetail(error, NSPropertyListReadCorruptError, problem);
}

+ (NSData *)dataWithJSONObject:(id)object options:(NSJSONWritingOptions)options error:(NSError **)error {
    if (!object || !(options & NSJSONWritingFragmentsAllowed) && !_MOBJCIsJSONContainer(object)) {
        [NSException raise:NSInvalidArgumentException
                    format:@"*** +[NSJSONSerialization dataWithJSONObject:options:error:]: %s",
                           object ? "Invalid top-level type in JSON write" : "value parameter is nil"];
    }
    NSString *problem;
    NSData *data = _MOBJCWriteJSON(object, options, &problem);
    if ([problem hasPrefix:@"Invalid"]) [NSException raise:NSInvalidArgumentException format:@"%@", problem];
    return data ?: _MOBJCFailWithDetail(error, NSPropertyListWriteInvalidError, problem);
}

+ (id)JSONObjectWithStream:(NSInputStream *)stream options:(NSJSONReadingOptions)options error:(NSError **)error {
    NSData *data = _MOBJCReadStream(stream, error);
    return data ? [self JSONObjectWithData:data options:options error:error] : nil;
}

+ (NSInteger)writeJSONObject:(id)object
                    toStream:(NSOutputStream *)stream
                     options:(NSJSONWritingOptions)options
                       error:(NSError **)error {
    return _MOBJCWriteStream(stream, [self dataWithJSONObject:object options:options error:error], error);
}

@end

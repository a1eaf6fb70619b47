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
static id failWithDetail(NSError **error, NSInteger code, NSString *detail) {
    if (error) {
        *error = [NSError errorWithDomain:NSCocoaErrorDomain code:code userInfo:@{NSDebugDescriptionErrorKey : detail}];
    }
    return nil;
}

/// JSON begins with ASCII, so where there is no byte-order mark the zeros in its first four bytes tell.
static NSStringEncoding encodingOfJSON(NSData *data) {
    NSStringEncoding marked = markedEncoding(data);
    if (marked != NSUTF8StringEncoding) return marked;
    uint8_t start[4] = {1, 1, 1, 1};
    [data getBytes:start length:sizeof start];
    if (!start[0]) return start[1] ? NSUTF16BigEndianStringEncoding : NSUTF32BigEndianStringEncoding;
    if (!start[1]) return start[2] || start[3] ? NSUTF16LittleEndianStringEncoding : NSUTF32LittleEndianStringEncoding;
    return NSUTF8StringEncoding;
}

/// `data` as UTF-8 without a byte-order mark.
static NSData *jsonAsUTF8(NSData *data) {
    if (data.length >= 3 && !memcmp(data.bytes, "\xEF\xBB\xBF", 3)) {
        return [data subdataWithRange:NSMakeRange(3, data.length - 3)];
    }
    NSStringEncoding encoding = encodingOfJSON(data);
    if (encoding == NSUTF8StringEncoding) return data;
    return [[[NSString alloc] initWithData:data encoding:encoding] dataUsingEncoding:NSUTF8StringEncoding] ?: data;
}

static BOOL isJSONContainer(id object) {
    return [object isKindOfClass:[NSArray class]] || [object isKindOfClass:[NSDictionary class]];
}

@implementation NSJSONSerialization

+ (BOOL)isValidJSONObject:(id)object {
    NSString *problem;
    return isJSONContainer(object) && _MOBJCWriteJSON(object, 0, &problem);
}

+ (id)JSONObjectWithData:(NSData *)data options:(NSJSONReadingOptions)options error:(NSError **)error {
    if (!data) [NSException raise:NSInvalidArgumentException format:@"data parameter is nil"];
    NSString *problem = @"Unable to parse empty data.";
    id object = data.length ? _MOBJCReadJSON(jsonAsUTF8(data), options, &problem) : nil;
    if (object && !(options & NSJSONReadingFragmentsAllowed) && !isJSONContainer(object)) {
        object = nil;
        problem = @"JSON text did not start with array or object and option to allow fragments not set. "
                   "around line 1, column 0.";
    }
    return object ?: failWithDetail(error, NSPropertyListReadCorruptError, problem);
}

+ (NSData *)dataWithJSONObject:(id)object options:(NSJSONWritingOptions)options error:(NSError **)error {
    if (!object || !(options & NSJSONWritingFragmentsAllowed) && !isJSONContainer(object)) {
        [NSException raise:NSInvalidArgumentException
                    format:@"*** +[NSJSONSerialization dataWithJSONObject:options:error:]: %s",
                           object ? "Invalid top-level type in JSON write" : "value parameter is nil"];
    }
    NSString *problem;
    NSData *data = _MOBJCWriteJSON(object, options, &problem);
    if ([problem hasPrefix:@"Invalid"]) [NSException raise:NSInvalidArgumentException format:@"%@", problem];
    return data ?: failWithDetail(error, NSPropertyListWriteInvalidError, problem);
}

+ (id)JSONObjectWithStream:(NSInputStream *)stream options:(NSJSONReadingOptions)options error:(NSError **)error {
    NSData *data = readStream(stream, error);
    return data ? [self JSONObjectWithData:data options:options error:error] : nil;
}

+ (NSInteger)writeJSONObject:(id)object
                    toStream:(NSOutputStream *)stream
                     options:(NSJSONWritingOptions)options
                       error:(NSError **)error {
    return writeStream(stream, [self dataWithJSONObject:object options:options error:error], error);
}

@end

// NSPropertyListSerialization: its options and errors, around the native reader and writer.

id _MOBJCReadPropertyList(NSData *data, NSJSONReadingOptions options, NSPropertyListFormat *format, NSString **problem);
NSData *_MOBJCWritePropertyList(id list, NSPropertyListFormat format, NSString **problem);

/// The caller owns the text. Manual code may pass a variable that it never set, so the old value is not released.
static void handOverDescription(NSError *error, NSString *__strong *problem) {
    if (problem) *(CFTypeRef *)(void *)problem = CFBridgingRetain(error.userInfo[NSDebugDescriptionErrorKey]);
}

@implementation NSPropertyListSerialization

+ (BOOL)propertyList:(id)list isValidForFormat:(NSPropertyListFormat)format {
    return [self dataWithPropertyList:list format:format options:0 error:NULL] != nil;
}

+ (id)propertyListWithData:(NSData *)data
                   options:(NSPropertyListReadOptions)options
                    format:(NSPropertyListFormat *)format
                     error:(NSError **)error {
    if (!data) [NSException raise:NSInvalidArgumentException format:@"data parameter is nil"];
    NSPropertyListFormat found;
    NSString *problem;
    // Mutable leaves imply mutable containers.
    id list = _MOBJCReadPropertyList(data, options ? options | NSJSONReadingMutableContainers : 0, &found, &problem);
    if (list && format) *format = found;
    return list ?: failWithDetail(error, NSPropertyListReadCorruptError, problem);
}

+ (id)propertyListWithStream:(NSInputStream *)stream
                     options:(NSPropertyListReadOptions)options
                      format:(NSPropertyListFormat *)format
                       error:(NSError **)error {
    NSData *data = readStream(stream, error);
    return data ? [self propertyListWithData:data options:options format:format error:error] : nil;
}

+ (NSData *)dataWithPropertyList:(id)list
                          format:(NSPropertyListFormat)format
                         options:(NSPropertyListWriteOptions)options
                           error:(NSError **)error {
    NSString *problem;
    return _MOBJCWritePropertyList(list, format, &problem)
        ?: failWithDetail(error, NSPropertyListWriteStreamError, problem);
}

+ (NSInteger)writePropertyList:(id)list
                      toStream:(NSOutputStream *)stream
                        format:(NSPropertyListFormat)format
                       options:(NSPropertyListWriteOptions)options
                         error:(NSError **)error {
    return writeStream(stream, [self dataWithPropertyList:list format:format options:options error:error], error);
}

+ (id)propertyListFromData:(NSData *)data
          mutabilityOption:(NSPropertyListMutabilityOptions)options
                    format:(NSPropertyListFormat *)format
          errorDescription:(NSString *__strong *)problem {
    NSError *error;
    id list = [self propertyListWithData:data ?: [NSData data] options:options format:format error:&error];
    handOverDescription(error, problem);
    return list;
}

+ (NSData *)dataFromPropertyList:(id)list
                          format:(NSPropertyListFormat)format
                errorDescription:(NSString *__strong *)problem {
    NSError *error;
    NSData *data = [self dataWithPropertyList:list format:format options:0 error:&error];
    handOverDescription(error, problem);
    return data;
}

@end

/// A strings file is an old-style dictionary without its braces. Nil if `text` is none.
static NSDictionary *entriesOfStringsFile(NSString *text) {
    if (!text) return nil;
    NSData *braced = [[NSString stringWithFormat:@"{%@\n}", text] dataUsingEncoding:NSUTF8StringEncoding];
    return [NSPropertyListSerialization propertyListWithData:braced options:0 format:NULL error:NULL];
}

@implementation NSString (NSPropertyListParsing)

- (id)propertyList {
    NSPropertyListFormat format;
    NSString *problem;
    id list = _MOBJCReadPropertyList([self dataUsingEncoding:NSUTF8StringEncoding], 0, &format, &problem);
    list = list ?: entriesOfStringsFile(self);
    if (!list) [NSException raise:NSParseErrorException format:@"%@", problem];
    return list;
}

- (NSDictionary *)propertyListFromStringsFileFormat {
    return entriesOfStringsFile(self) ?: ifKindOf([NSDictionary class], self.propertyList);
}

@end

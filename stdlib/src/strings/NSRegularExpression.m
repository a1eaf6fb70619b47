// Regular expressions. Natives do the matching and replacing.

@interface NSSimpleRegularExpressionCheckingResult : NSTextCheckingResult
@end

@implementation NSTextCheckingResult

- (NSTextCheckingType)resultType {
    return NSTextCheckingTypeRegularExpression;
}

- (NSURL *)URL {
    return nil;
}

- (id)copyWithZone:(NSZone *)zone {
    return self;
}

- (NSString *)description {
    return [super.description stringByAppendingFormat:@"%@{%@}", NSStringFromRange(self.range), self.regularExpression];
}

@end

/// `string` with a backslash before each of `special`.
static NSString *escapeWithBackslashes(NSString *string, NSString *special) {
    return [string stringByReplacingOccurrencesOfString:special
                                             withString:@"\\\\$0"
                                                options:NSRegularExpressionSearch
                                                  range:wholeRangeOf(string)];
}

@implementation NSRegularExpression

+ (NSRegularExpression *)regularExpressionWithPattern:(NSString *)pattern
                                              options:(NSRegularExpressionOptions)options
                                                error:(NSError **)error {
    return [[self alloc] initWithPattern:pattern options:options error:error];
}

- (instancetype)initWithPattern:(NSString *)pattern
                        options:(NSRegularExpressionOptions)options
                          error:(NSError **)error {
    if (!pattern) {
        [NSException raise:NSInvalidArgumentException
                    format:@"*** -[NSRegularExpression initWithPattern:options:error:]: nil argument"];
    }
    if (!_MOBJCCompilePattern(self, pattern, options)) {
        if (error) {
            *error = [NSError errorWithDomain:NSCocoaErrorDomain code:NSFormattingError
                                     userInfo:@{@"NSInvalidValue" : pattern}];
        }
        return nil;
    }
    _pattern = [pattern copy];
    _options = options;
    return self;
}

+ (BOOL)supportsSecureCoding {
    return YES;
}

- (instancetype)initWithCoder:(NSCoder *)coder {
    NSString *pattern = [coder decodeObjectOfClass:[NSString class] forKey:@"NSPattern"];
    return pattern ? [self initWithPattern:pattern options:[coder decodeInt64ForKey:@"NSOptions"] error:NULL] : nil;
}

- (void)encodeWithCoder:(NSCoder *)coder {
    [coder encodeObject:_pattern forKey:@"NSPattern"];
    [coder encodeInt64:_options forKey:@"NSOptions"];
}

+ (NSString *)escapedPatternForString:(NSString *)string {
    return escapeWithBackslashes(string, @"[*?+\\[(){}^$|\\\\./]");
}

+ (NSString *)escapedTemplateForString:(NSString *)string {
    return escapeWithBackslashes(string, @"[$\\\\]");
}

- (void)enumerateMatchesInString:(NSString *)string
                         options:(NSMatchingOptions)options
                           range:(NSRange)range
                      usingBlock:(void (^)(NSTextCheckingResult *result, NSMatchingFlags flags, BOOL *stop))block {
    BOOL stop = NO;
    for (NSTextCheckingResult *result in [self matchesInString:string options:options range:range]) {
        block(result, 0, &stop);
        if (stop) return;
    }
    if (options & NSMatchingReportCompletion) block(nil, NSMatchingCompleted | NSMatchingHitEnd, &stop);
}

- (NSRange)rangeOfFirstMatchInString:(NSString *)string options:(NSMatchingOptions)options range:(NSRange)range {
    NSTextCheckingResult *result = [self firstMatchInString:string options:options range:range];
    return result ? result.range : NSMakeRange(NSNotFound, 0);
}

- (id)copyWithZone:(NSZone *)zone {
    return self;
}

- (BOOL)isEqual:(NSRegularExpression *)other {
    return [other isKindOfClass:[NSRegularExpression class]] && [_pattern isEqual:other.pattern] &&
           _options == other.options;
}

- (NSUInteger)hash {
    return _pattern.hash ^ _options;
}

- (NSString *)description {
    return [NSString stringWithFormat:@"%@ %@ 0x%lx", [super description], _pattern, _options];
}

@end

// What the assertion macros call.

static NSString *userMessage(va_list arguments) {
    BOOL isCString = va_arg(arguments, int);
    NSString *format = isCString ? @(va_arg(arguments, const char *)) : va_arg(arguments, NSString *);
    return format.length > 0 ? [[NSString alloc] initWithFormat:format arguments:arguments] : nil;
}

static void recordTestFailure(NSString *description, NSString *file, NSUInteger line) {
    XCTestCase *test = currentTest ?: [XCTestCase new];
    [test recordIssue:issueOfFailure(description, file, line)];
}

void _XCTFail(const char *file, unsigned long line, const char *assertion, NSString *details, ...) {
    NSMutableString *text =
        assertion ? [NSMutableString stringWithFormat:@"(%s) failed", assertion] : [@"failed" mutableCopy];
    if (details.length > 0) [text appendFormat:@": %@", details];
    va_list arguments;
    va_start(arguments, details);
    NSString *message = userMessage(arguments);
    va_end(arguments);
    if (message) [text appendFormat:@" - %@", message];
    recordTestFailure(text, @(file), line);
}

void _XCTSkip(const char *condition, ...) {
    va_list arguments;
    va_start(arguments, condition);
    testSkips = [NSMutableArray arrayWithObject:userMessage(arguments) ?: @(condition)];
    va_end(arguments);
    @throw [_XCTInterruption new];
}

NSString *_XCTThrowing(id exception) {
    if ([exception isKindOfClass:[_XCTInterruption class]]) @throw exception;
    if (![exception isKindOfClass:[NSException class]]) return [NSString stringWithFormat:@"throwing %@", exception];
    return [NSString stringWithFormat:@"throwing %@: \"%@\"", [exception name], [exception reason]];
}

NSString *_XCTMisthrown(id exception, Class wanted, NSString *name, BOOL shouldThrow) {
    NSString *details = _XCTThrowing(exception);
    BOOL matches = (!wanted || [exception isKindOfClass:wanted]) && (!name || [name isEqual:[exception name]]);
    return matches == shouldThrow ? nil : details;
}

NSString *_XCTRelating(id first, const char *relation, id second) {
    if (!relation) return [NSString stringWithFormat:@"\"%@\"", first];
    return [NSString stringWithFormat:@"(\"%@\") %s (\"%@\")", first, relation, second];
}

static id boxOfEncodedValue(const void *value, const char *encoding) {
    if (*encoding == 'r') encoding++;
    switch (*encoding) {
    case '@': case '#': return *(__unsafe_unretained id const *)value;
    case ':': return NSStringFromSelector(*(const SEL *)value);
    case '^': case '*': return [NSString stringWithFormat:@"%p", *(void *const *)value];
    case 'B': return *(const BOOL *)value ? @"YES" : @"NO";
    case 'c': return @(*(const char *)value);
    case 'C': return @(*(const unsigned char *)value);
    case 's': return @(*(const short *)value);
    case 'S': return @(*(const unsigned short *)value);
    case 'i': return @(*(const int *)value);
    case 'I': return @(*(const unsigned int *)value);
    case 'q': return @(*(const long long *)value);
    case 'Q': return @(*(const unsigned long long *)value);
    case 'f': return @(*(const float *)value);
    case 'd': case 'D': return @(*(const double *)value);
    default: return [NSValue valueWithBytes:value objCType:encoding];
    }
}

NSString *_XCTShow(const void *value, const char *encoding) {
    return [boxOfEncodedValue(value, encoding) description];
}

BOOL _STAreEqual(const void *first, const char *firstEncoding, const void *second, const char *secondEncoding) {
    id a = boxOfEncodedValue(first, firstEncoding), b = boxOfEncodedValue(second, secondEncoding);
    return a == b || (*firstEncoding != '@' && [a isEqual:b]);
}

// NSScanner. A scan that fails leaves the location where it was.

@implementation NSScanner

+ (instancetype)scannerWithString:(NSString *)string {
    return [[self alloc] initWithString:string];
}

+ (id)localizedScannerWithString:(NSString *)string {
    NSScanner *scanner = [self scannerWithString:string];
    scanner.locale = NSLocale.currentLocale;
    return scanner;
}

- (instancetype)init {
    return [self initWithString:@""];
}

- (instancetype)initWithString:(NSString *)string {
    _string = [string copy] ?: @"";
    _charactersToBeSkipped = NSCharacterSet.whitespaceAndNewlineCharacterSet;
    return self;
}

- (id)copyWithZone:(NSZone *)zone {
    NSScanner *copy = [[[self class] alloc] initWithString:_string];
    copy.scanLocation = _scanLocation;
    copy.charactersToBeSkipped = _charactersToBeSkipped;
    copy.caseSensitive = _caseSensitive;
    copy.locale = _locale;
    return copy;
}

- (void)setScanLocation:(NSUInteger)location {
    if (location > _string.length) {
        [NSException raise:NSRangeException
                    format:@"*** -[NSConcreteScanner setScanLocation:]: Range or index out of bounds"];
    }
    _scanLocation = location;
}

/// Where the next token begins.
- (NSUInteger)_start {
    return _MOBJCEndOfRun(_string, _scanLocation, _charactersToBeSkipped, insideSet);
}

- (BOOL)_takeFrom:(NSUInteger)start to:(NSUInteger)end into:(NSString **)result {
    if (end == start) return NO;
    if (result) *result = [_string substringWithRange:NSMakeRange(start, end - start)];
    _scanLocation = end;
    return YES;
}

- (BOOL)_takeFrom:(NSUInteger)start length:(NSUInteger)length {
    return [self _takeFrom:start to:start + length into:NULL];
}

- (NSRange)_find:(NSString *)string from:(NSUInteger)start options:(NSStringCompareOptions)options {
    if (!_caseSensitive) options |= NSCaseInsensitiveSearch;
    return [_string rangeOfString:string options:options range:NSMakeRange(start, _string.length - start)];
}

- (BOOL)isAtEnd {
    return [self _start] == _string.length;
}

- (BOOL)scanString:(NSString *)string intoString:(NSString **)result {
    NSUInteger start = [self _start];
    return [self _takeFrom:start to:start + [self _find:string from:start options:NSAnchoredSearch].length into:result];
}

- (BOOL)scanUpToString:(NSString *)string intoString:(NSString **)result {
    NSUInteger start = [self _start];
    return [self _takeFrom:start to:MIN([self _find:string from:start options:0].location, _string.length) into:result];
}

- (BOOL)scanCharactersFromSet:(NSCharacterSet *)set intoString:(NSString **)result {
    NSUInteger start = [self _start];
    return [self _takeFrom:start to:_MOBJCEndOfRun(_string, start, set, insideSet) into:result];
}

- (BOOL)scanUpToCharactersFromSet:(NSCharacterSet *)set intoString:(NSString **)result {
    NSUInteger start = [self _start];
    return [self _takeFrom:start to:_MOBJCEndOfRun(_string, start, set, outsideSet) into:result];
}

- (BOOL)scanLongLong:(long long *)result {
    long long unwanted;
    NSUInteger start = [self _start];
    return [self _takeFrom:start length:_MOBJCScanSigned(_string, start, result ?: &unwanted)];
}

- (BOOL)scanInteger:(NSInteger *)result {
    return [self scanLongLong:(long long *)result];
}

- (BOOL)scanInt:(int *)result {
    long long value;
    if (![self scanLongLong:&value]) return NO;
    if (result) *result = (int)MAX(MIN(value, (long long)INT_MAX), (long long)INT_MIN);
    return YES;
}

- (BOOL)_scanUnsigned:(unsigned long long *)result radix:(unsigned)radix {
    unsigned long long unwanted;
    NSUInteger start = [self _start];
    return [self _takeFrom:start length:_MOBJCScanUnsigned(_string, start, result ?: &unwanted, radix)];
}

- (BOOL)scanUnsignedLongLong:(unsigned long long *)result {
    return [self _scanUnsigned:result radix:10];
}

- (BOOL)scanHexLongLong:(unsigned long long *)result {
    return [self _scanUnsigned:result radix:16];
}

- (BOOL)scanHexInt:(unsigned *)result {
    unsigned long long value;
    if (![self scanHexLongLong:&value]) return NO;
    if (result) *result = (unsigned)MIN(value, (unsigned long long)UINT_MAX);
    return YES;
}

/// The run from `start` of the characters in `alphabet`.
- (NSString *)_runFrom:(NSUInteger)start of:(NSString *)alphabet {
    NSCharacterSet *set = [NSCharacterSet characterSetWithCharactersInString:alphabet];
    NSUInteger end = _MOBJCEndOfRun(_string, start, set, insideSet);
    return [_string substringWithRange:NSMakeRange(start, end - start)];
}

- (BOOL)scanDouble:(double *)result {
    double unwanted;
    NSUInteger start = [self _start];
    NSString *separator = [_locale objectForKey:NSLocaleDecimalSeparator];
    if (!separator) return [self _takeFrom:start length:_MOBJCScanDouble(_string, start, result ?: &unwanted)];
    NSString *number = [self _runFrom:start of:[@"+-0123456789eE" stringByAppendingString:separator]];
    number = [number stringByReplacingOccurrencesOfString:separator withString:@"."];
    return [self _takeFrom:start length:_MOBJCScanDouble(number, 0, result ?: &unwanted)];
}

- (BOOL)scanDecimal:(NSDecimal *)result {
    NSUInteger start = [self _start];
    if (![self scanDouble:NULL]) return NO;
    NSString *number = [_string substringWithRange:NSMakeRange(start, _scanLocation - start)];
    if (result) *result = [NSDecimalNumber decimalNumberWithString:number locale:_locale].decimalValue;
    return YES;
}

- (BOOL)scanFloat:(float *)result {
    double value;
    if (![self scanDouble:&value]) return NO;
    if (result) *result = value;
    return YES;
}

- (BOOL)scanHexDouble:(double *)result {
    NSUInteger start = [self _start];
    NSString *number = [self _runFrom:start of:@"+-.0123456789abcdefABCDEFxXpP"];
    if ([number rangeOfString:@"^[-+]?0[xX]\\.?[0-9A-Fa-f]" options:NSRegularExpressionSearch].length == 0) return NO;
    const char *text = number.UTF8String;
    char *end;
    double value = strtod(text, &end);
    if (result) *result = value;
    return [self _takeFrom:start length:end - text];
}

- (BOOL)scanHexFloat:(float *)result {
    double value;
    if (![self scanHexDouble:&value]) return NO;
    if (result) *result = value;
    return YES;
}

@end

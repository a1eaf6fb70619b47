// CoreFoundation's strings, which are NSStrings.

const CFStringRef kCFStringTransformToLatin = CFSTR(")kCFStringTransformToLatin");
const CFStringRef kCFStringTransformMandarinLatin = CFSTR(")kCFStringTransformMandarinLatin");
const CFStringRef kCFStringTransformStripCombiningMarks = CFSTR(")kCFStringTransformStripCombiningMarks");
const CFStringRef kCFStringTransformStripDiacritics = CFSTR(")kCFStringTransformStripDiacritics");

CFStringRef CFStringGetNameOfEncoding(CFStringEncoding encoding) {
    NSString *name = [NSString localizedNameOfStringEncoding:CFStringConvertEncodingToNSStringEncoding(encoding)];
    return name.length ? CFAutorelease(CFBridgingRetain(name)) : NULL;
}

CFStringRef CFStringCreateWithCString(CFAllocatorRef allocator, const char *text, CFStringEncoding encoding) {
    return CFStringCreateWithBytes(allocator, (const UInt8 *)text, strlen(text), encoding, false);
}

CFStringRef CFStringCreateWithBytes(CFAllocatorRef allocator, const UInt8 *bytes, CFIndex length,
                                    CFStringEncoding encoding, Boolean isExternal) {
    if (encoding == kCFStringEncodingUnicode && !isExternal) encoding = kCFStringEncodingUTF16LE;
    NSStringEncoding number = CFStringConvertEncodingToNSStringEncoding(encoding);
    return CFBridgingRetain([[NSString alloc] initWithBytes:bytes length:length encoding:number]);
}

CFStringRef CFStringCreateWithBytesNoCopy(CFAllocatorRef allocator, const UInt8 *bytes, CFIndex length,
                                          CFStringEncoding encoding, Boolean isExternal, CFAllocatorRef deallocator) {
    CFStringRef string = CFStringCreateWithBytes(allocator, bytes, length, encoding, isExternal);
    if (string && deallocator != kCFAllocatorNull) free((void *)bytes);
    return string;
}

CFStringRef CFStringCreateWithCStringNoCopy(CFAllocatorRef allocator, const char *text, CFStringEncoding encoding,
                                            CFAllocatorRef deallocator) {
    return CFStringCreateWithBytesNoCopy(allocator, (const UInt8 *)text, strlen(text), encoding, false, deallocator);
}

CFStringRef CFStringCreateWithCharacters(CFAllocatorRef allocator, const UniChar *characters, CFIndex length) {
    return CFBridgingRetain([NSString stringWithCharacters:characters length:length]);
}

CFStringRef CFStringCreateWithFormat(CFAllocatorRef allocator, CFDictionaryRef options, CFStringRef format, ...) {
    va_list arguments;
    va_start(arguments, format);
    return CFStringCreateWithFormatAndArguments(allocator, options, format, arguments);
}

CFStringRef CFStringCreateWithFormatAndArguments(CFAllocatorRef allocator, CFDictionaryRef options, CFStringRef format,
                                                 va_list arguments) {
    return CFBridgingRetain([[NSString alloc] initWithFormat:(NSString *)format arguments:arguments]);
}

CFStringRef CFStringCreateByCombiningStrings(CFAllocatorRef allocator, CFArrayRef strings, CFStringRef separator) {
    return CFBridgingRetain([(NSArray *)strings componentsJoinedByString:(NSString *)separator]);
}

CFArrayRef CFStringCreateArrayBySeparatingStrings(CFAllocatorRef allocator, CFStringRef string, CFStringRef separator) {
    return CFBridgingRetain([(NSString *)string componentsSeparatedByString:(NSString *)separator]);
}

CFStringRef CFStringCreateWithSubstring(CFAllocatorRef allocator, CFStringRef string, CFRange range) {
    return CFBridgingRetain([(NSString *)string substringWithRange:fromCFRange(range)]);
}

CFStringRef CFStringCreateCopy(CFAllocatorRef allocator, CFStringRef string) {
    return CFBridgingRetain([(NSString *)string copy]);
}

CFMutableStringRef CFStringCreateMutable(CFAllocatorRef allocator, CFIndex capacity) {
    return (CFMutableStringRef)CFBridgingRetain([NSMutableString string]);
}

CFMutableStringRef CFStringCreateMutableCopy(CFAllocatorRef allocator, CFIndex capacity, CFStringRef string) {
    return (CFMutableStringRef)CFBridgingRetain([(NSString *)string mutableCopy]);
}

CFStringRef CFURLCreateStringByAddingPercentEscapes(CFAllocatorRef allocator, CFStringRef string, CFStringRef alsoKept,
                                                    CFStringRef alsoEscaped, CFStringEncoding encoding) {
    NSCharacterSet *allowed = urlCharacters((NSString *)alsoKept, (NSString *)alsoEscaped);
    NSStringEncoding number = CFStringConvertEncodingToNSStringEncoding(encoding);
    return string ? CFBridgingRetain(_MOBJCPercentEncode((NSString *)string, allowed, number)) : NULL;
}

CFStringRef CFURLCreateStringByReplacingPercentEscapesUsingEncoding(CFAllocatorRef allocator, CFStringRef string,
                                                                    CFStringRef leftEscaped,
                                                                    CFStringEncoding encoding) {
    if (!string || !leftEscaped) return string ? CFRetain(string) : NULL;
    NSMutableString *text = [(NSString *)string mutableCopy];
    for (CFIndex index = 0; index < CFStringGetLength(leftEscaped); index++) {
        NSString *digits = [NSString stringWithFormat:@"%02X", CFStringGetCharacterAtIndex(leftEscaped, index)];
        [text replaceOccurrencesOfString:[@"%" stringByAppendingString:digits]
                              withString:[@"%25" stringByAppendingString:digits]
                                 options:NSCaseInsensitiveSearch
                                   range:wholeRangeOf(text)];
    }
    return CFBridgingRetain(_MOBJCPercentDecode(text, CFStringConvertEncodingToNSStringEncoding(encoding)));
}

CFStringRef CFURLCreateStringByReplacingPercentEscapes(CFAllocatorRef allocator, CFStringRef string,
                                                       CFStringRef leftEscaped) {
    return CFURLCreateStringByReplacingPercentEscapesUsingEncoding(allocator, string, leftEscaped,
                                                                   kCFStringEncodingUTF8);
}

const UniChar *CFStringGetCharactersPtr(CFStringRef string) {
    return NULL;
}

CFIndex CFStringGetLength(CFStringRef string) {
    return ((NSString *)string).length;
}

UniChar CFStringGetCharacterAtIndex(CFStringRef string, CFIndex index) {
    return [(NSString *)string characterAtIndex:index];
}

void CFStringGetCharacters(CFStringRef string, CFRange range, UniChar *buffer) {
    [(NSString *)string getCharacters:buffer range:fromCFRange(range)];
}

Boolean CFStringGetCString(CFStringRef string, char *buffer, CFIndex capacity, CFStringEncoding encoding) {
    return [(NSString *)string getCString:buffer maxLength:capacity
                                 encoding:CFStringConvertEncodingToNSStringEncoding(encoding)];
}

CFIndex CFStringGetBytes(CFStringRef string, CFRange range, CFStringEncoding encoding, UInt8 lossByte,
                         Boolean isExternal, UInt8 *buffer, CFIndex capacity, CFIndex *used) {
    if (encoding == kCFStringEncodingUnicode && !isExternal) encoding = kCFStringEncodingUTF16LE;
    NSStringEncoding number = CFStringConvertEncodingToNSStringEncoding(encoding);
    NSUInteger units = 0, bytes = 0, room = buffer ? capacity : NSIntegerMax;
    while (units < range.length) {
        NSRange rest = NSMakeRange(range.location + units, range.length - units);
        _MOBJCEncoded encoded = _MOBJCEncodeWhatFits((NSString *)string, rest, number, /* isLossy */ NO,
                                                     buffer ? buffer + bytes : NULL, room - bytes);
        units += encoded.units;
        bytes += encoded.bytes;
        if (units == range.length || !lossByte || bytes == room) break;
        // It stopped at a character that does not fit, or at one that the encoding lacks.
        NSRange next = [(NSString *)string rangeOfComposedCharacterSequenceAtIndex:range.location + units];
        if ([[(NSString *)string substringWithRange:next] canBeConvertedToEncoding:number]) break;
        if (buffer) buffer[bytes] = lossByte;
        units++;
        bytes++;
    }
    if (used) *used = bytes;
    return units;
}

const char *CFStringGetCStringPtr(CFStringRef string, CFStringEncoding encoding) {
    return [(NSString *)string cStringUsingEncoding:NSASCIIStringEncoding];
}

CFIndex CFStringGetMaximumSizeForEncoding(CFIndex length, CFStringEncoding encoding) {
    return length * [@" " maximumLengthOfBytesUsingEncoding:CFStringConvertEncodingToNSStringEncoding(encoding)];
}

SInt32 CFStringGetIntValue(CFStringRef string) {
    return ((NSString *)string).intValue;
}

double CFStringGetDoubleValue(CFStringRef string) {
    return ((NSString *)string).doubleValue;
}

/// The flags are NSString's options, but that a comparison is literal unless it is asked not to be.
static NSStringCompareOptions fromCompareFlags(CFStringCompareFlags flags) {
    return flags & kCFCompareNonliteral ? flags & ~kCFCompareNonliteral : flags | NSLiteralSearch;
}

CFComparisonResult CFStringCompare(CFStringRef first, CFStringRef second, CFStringCompareFlags options) {
    return (CFComparisonResult)[(NSString *)first compare:(NSString *)second options:fromCompareFlags(options)];
}

CFRange CFStringFind(CFStringRef string, CFStringRef sought, CFStringCompareFlags options) {
    NSRange found = [(NSString *)string rangeOfString:(NSString *)sought options:fromCompareFlags(options)];
    return CFRangeMake(found.length ? found.location : kCFNotFound, found.length);
}

Boolean CFStringHasPrefix(CFStringRef string, CFStringRef prefix) {
    return [(NSString *)string hasPrefix:(NSString *)prefix];
}

Boolean CFStringHasSuffix(CFStringRef string, CFStringRef suffix) {
    return [(NSString *)string hasSuffix:(NSString *)suffix];
}

Boolean CFStringIsSurrogateHighCharacter(UniChar character) {
    return (character & 0xFC00) == 0xD800;
}

Boolean CFStringIsSurrogateLowCharacter(UniChar character) {
    return (character & 0xFC00) == 0xDC00;
}

Boolean CFStringGetSurrogatePairForLongCharacter(UTF32Char character, UniChar *units) {
    BOOL isPair = character > 0xFFFF && character <= 0x10FFFF;
    if (units) units[0] = isPair ? 0xD800 + ((character - 0x10000) >> 10) : character;
    if (units && isPair) units[1] = 0xDC00 + (character & 0x3FF);
    return isPair;
}

UTF32Char CFStringGetLongCharacterForSurrogatePair(UniChar high, UniChar low) {
    return 0x10000 + ((high & 0x3FF) << 10 | (low & 0x3FF));
}

void CFStringInitInlineBuffer(CFStringRef string, CFStringInlineBuffer *buffer, CFRange range) {
    *buffer = (CFStringInlineBuffer){string, range};
}

UniChar CFStringGetCharacterFromInlineBuffer(CFStringInlineBuffer *buffer, CFIndex index) {
    if (index < 0 || index >= buffer->rangeToBuffer.length) return 0;
    return [(NSString *)buffer->theString characterAtIndex:buffer->rangeToBuffer.location + index];
}

void CFStringAppend(CFMutableStringRef string, CFStringRef more) {
    [(NSMutableString *)string appendString:(NSString *)more];
}

void CFStringAppendCString(CFMutableStringRef string, const char *more, CFStringEncoding encoding) {
    [(NSMutableString *)string appendString:CFBridgingRelease(CFStringCreateWithCString(NULL, more, encoding))];
}

void CFStringAppendCharacters(CFMutableStringRef string, const UniChar *characters, CFIndex length) {
    [(NSMutableString *)string appendString:[NSString stringWithCharacters:characters length:length]];
}

void CFStringAppendFormat(CFMutableStringRef string, CFDictionaryRef options, CFStringRef format, ...) {
    va_list arguments;
    va_start(arguments, format);
    [(NSMutableString *)string appendString:[[NSString alloc] initWithFormat:(NSString *)format arguments:arguments]];
}

void CFStringReplace(CFMutableStringRef string, CFRange range, CFStringRef replacement) {
    [(NSMutableString *)string replaceCharactersInRange:fromCFRange(range) withString:(NSString *)replacement];
}

void CFStringInsert(CFMutableStringRef string, CFIndex index, CFStringRef inserted) {
    CFStringReplace(string, CFRangeMake(index, 0), inserted);
}

void CFStringDelete(CFMutableStringRef string, CFRange range) {
    CFStringReplace(string, range, CFSTR(""));
}

CFIndex CFStringFindAndReplace(CFMutableStringRef string, CFStringRef sought, CFStringRef replacement, CFRange range,
                               CFStringCompareFlags options) {
    return [(NSMutableString *)string replaceOccurrencesOfString:(NSString *)sought
                                                      withString:(NSString *)replacement
                                                         options:fromCompareFlags(options)
                                                           range:fromCFRange(range)];
}

void CFStringCapitalize(CFMutableStringRef string, CFLocaleRef locale) {
    [(NSMutableString *)string setString:((NSString *)string).capitalizedString];
}

void CFStringLowercase(CFMutableStringRef string, CFLocaleRef locale) {
    [(NSMutableString *)string setString:((NSString *)string).lowercaseString];
}

void CFStringUppercase(CFMutableStringRef string, CFLocaleRef locale) {
    [(NSMutableString *)string setString:((NSString *)string).uppercaseString];
}

void CFStringTrimWhitespace(CFMutableStringRef string) {
    NSCharacterSet *spaces = NSCharacterSet.whitespaceAndNewlineCharacterSet;
    [(NSMutableString *)string setString:[(NSString *)string stringByTrimmingCharactersInSet:spaces]];
}

Boolean CFStringTransform(CFMutableStringRef reference, CFRange *range, CFStringRef transform, Boolean reverse) {
    NSMutableString *string = (NSMutableString *)reference;
    return [string applyTransform:(NSString *)transform
                          reverse:reverse
                            range:range ? fromCFRange(*range) : wholeRangeOf(string)
                     updatedRange:(NSRange *)range];
}

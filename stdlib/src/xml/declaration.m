// The `<?xml ...?>` that may begin a document.

/// The value of `name` in the `<?xml ...?>` that begins `text`, or nil.
static NSString *declaredInXML(NSString *text, NSString *name) {
    NSString *pattern = [NSString stringWithFormat:@"\\A<\\?xml[^>]*\\s%@\\s*=\\s*[\"']([^\"']*)", name];
    NSRegularExpression *expression = [NSRegularExpression regularExpressionWithPattern:pattern options:0 error:NULL];
    NSTextCheckingResult *match = [expression firstMatchInString:text options:NSMatchingAnchored
                                                           range:wholeRangeOf(text)];
    return match ? [text substringWithRange:[match rangeAtIndex:1]] : nil;
}

/// UTF-8 for nil.
static NSStringEncoding encodingNamed(NSString *name) {
    if (!name) return NSUTF8StringEncoding;
    return CFStringConvertEncodingToNSStringEncoding(CFStringConvertIANACharSetNameToEncoding((CFStringRef)name));
}

/// A document's text, in the encoding that its byte-order mark or its declaration gives, or else UTF-8.
static NSString *textOfXML(NSData *data) {
    const NSUInteger longestDeclaration = 100;
    NSString *start = [[NSString alloc] initWithBytes:data.bytes
                                               length:MIN(data.length, longestDeclaration)
                                             encoding:NSISOLatin1StringEncoding];
    NSString *declared = declaredInXML(start, @"encoding");
    return [[NSString alloc] initWithData:data encoding:declared ? encodingNamed(declared) : markedEncoding(data)];
}

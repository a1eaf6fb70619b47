// Finding links in text, with a regular expression whose matches are wrapped to give their URLs.

static NSString *const linkPattern =
    @"(?<![\\w@.-]) (?: (?<mail> [\\w.%+-]+ @ [\\w-]+ (?:\\.[\\w-]+)+ )"
    @"  | (?: (?<scheme> [a-z][a-z0-9+-]*:// [\\w\\[/] | mailto: \\w )"
    @"      | www (?:\\.[\\w-]+)+"
    @"      | (?:[\\w-]+\\.)+ (?:com|org|net|edu|gov|info|io|co|me|uk|de|fr|cn|jp|ru|ca|au) \\b )"
    // The rest takes brackets only in pairs, and leaves the punctuation that ends a sentence.
    @"    (?: [.,;:!?']* (?: \\( [^\\s()]* \\) | [^\\s<>\"().,;:!?'] ) )* )";

@interface NSLinkCheckingResult : NSTextCheckingResult
@property (readwrite) NSRange range;
@property (readwrite, copy) NSURL *URL;
@end

@implementation NSLinkCheckingResult
@synthesize range = _range, URL = _URL;

- (NSTextCheckingType)resultType { return NSTextCheckingTypeLink; }
- (NSUInteger)numberOfRanges { return 1; }

- (NSRange)rangeAtIndex:(NSUInteger)index {
    _MOBJCCheckIndex(self, _cmd, index, 1);
    return _range;
}

@end

static NSTextCheckingResult *linkOfMatch(NSTextCheckingResult *match, NSString *string) {
    if (!match) return nil;
    NSString *scheme = [match rangeWithName:@"mail"].length     ? @"mailto:"
                       : [match rangeWithName:@"scheme"].length ? @""
                                                                : @"http://";
    NSLinkCheckingResult *link = [NSLinkCheckingResult new];
    link.range = match.range;
    link.URL = [NSURL URLWithString:[scheme stringByAppendingString:[string substringWithRange:match.range]]];
    return link;
}

@implementation NSDataDetector

+ (NSDataDetector *)dataDetectorWithTypes:(NSTextCheckingTypes)types error:(NSError **)error {
    return [[self alloc] initWithTypes:types error:error];
}

- (instancetype)initWithTypes:(NSTextCheckingTypes)types error:(NSError **)error {
    if (types != NSTextCheckingTypeLink)
        return failWithDetail(error, NSFeatureUnsupportedError, @"only links are found");
    _checkingTypes = types;
    NSRegularExpressionOptions options =
        NSRegularExpressionCaseInsensitive | NSRegularExpressionAllowCommentsAndWhitespace;
    return [super initWithPattern:linkPattern options:options error:error];
}

- (NSTextCheckingResult *)firstMatchInString:(NSString *)string
                                     options:(NSMatchingOptions)options
                                       range:(NSRange)range {
    return linkOfMatch([super firstMatchInString:string options:options range:range], string);
}

- (NSArray *)matchesInString:(NSString *)string options:(NSMatchingOptions)options range:(NSRange)range {
    NSMutableArray *links = [NSMutableArray array];
    for (NSTextCheckingResult *match in [super matchesInString:string options:options range:range]) {
        [links addObject:linkOfMatch(match, string)];
    }
    return links;
}

@end

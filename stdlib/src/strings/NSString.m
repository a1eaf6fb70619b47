// The string cluster's classes, and the methods that only pass defaults on to a native.

NSStringTransform const NSStringTransformToLatin = @")kCFStringTransformToLatin";
NSStringTransform const NSStringTransformMandarinToLatin = @")kCFStringTransformMandarinLatin";
NSStringTransform const NSStringTransformHiraganaToKatakana = @")kCFStringTransformHiraganaKatakana";
NSStringTransform const NSStringTransformFullwidthToHalfwidth = @")kCFStringTransformFullwidthHalfwidth";
NSStringTransform const NSStringTransformToXMLHex = @")kCFStringTransformToXMLHex";
NSStringTransform const NSStringTransformStripCombiningMarks = @")kCFStringTransformStripCombiningMarks";
NSStringTransform const NSStringTransformStripDiacritics = @")kCFStringTransformStripDiacritics";

NSString *const NSCharacterConversionException = @"NSCharacterConversionException";
NSString *const NSParseErrorException = @"NSParseErrorException";

// As on a Mac, one class serves mutable strings and most immutable ones.
@interface __NSCFString : NSMutableString
@end

// On a Mac this descends from the one above. Here a category on NSMutableString does not reach literals.
@interface __NSCFConstantString : NSString
@end

@implementation __NSCFConstantString

- (void)doesNotRecognizeSelector:(SEL)selector {
    if (![NSMutableString instancesRespondToSelector:selector]) [super doesNotRecognizeSelector:selector];
    [NSException raise:NSInvalidArgumentException
                format:@"Attempt to mutate immutable object with %s", sel_getName(selector)];
}

@end

@interface NSTaggedPointerString : NSString
@end

// What +alloc gives, for an initialiser to replace.
@interface NSPlaceholderString : NSString
@end

@interface NSPlaceholderMutableString : NSMutableString
@end

static NSRange wholeRangeOf(NSString *string) {
    return NSMakeRange(0, string.length);
}

@implementation NSString

+ (instancetype)localizedStringWithFormat:(NSString *)format, ... {
    va_list arguments;
    va_start(arguments, format);
    return [[self alloc] initWithFormat:format locale:NSLocale.currentLocale arguments:arguments];
}

- (instancetype)initWithFormat:(NSString *)format locale:(id)locale, ... {
    va_list arguments;
    va_start(arguments, locale);
    return [self initWithFormat:format locale:locale arguments:arguments];
}

- (instancetype)initWithFormat:(NSString *)format locale:(id)locale arguments:(va_list)arguments {
    if (![locale isKindOfClass:[NSLocale class]]) return [self initWithFormat:format arguments:arguments];
    return [self initWithString:formatInLocale(format, locale, arguments)];
}

- (NSString *)description {
    return self;
}

- (void)getCharacters:(unichar *)buffer {
    [self getCharacters:buffer range:wholeRangeOf(self)];
}

- (NSComparisonResult)compare:(NSString *)string options:(NSStringCompareOptions)options range:(NSRange)range {
    return [self compare:string options:options range:range locale:nil];
}

- (NSComparisonResult)localizedCompare:(NSString *)string {
    return [self compare:string options:0 range:wholeRangeOf(self) locale:NSLocale.currentLocale];
}

- (NSComparisonResult)localizedCaseInsensitiveCompare:(NSString *)string {
    return [self compare:string options:NSCaseInsensitiveSearch range:wholeRangeOf(self)
                  locale:NSLocale.currentLocale];
}

- (NSComparisonResult)localizedStandardCompare:(NSString *)string {
    NSStringCompareOptions options =
        NSCaseInsensitiveSearch | NSNumericSearch | NSWidthInsensitiveSearch | NSForcedOrderingSearch;
    return [self compare:string options:options range:wholeRangeOf(self) locale:NSLocale.currentLocale];
}

- (BOOL)localizedCaseInsensitiveContainsString:(NSString *)string {
    return [self rangeOfString:string options:NSCaseInsensitiveSearch].location != NSNotFound;
}

- (BOOL)localizedStandardContainsString:(NSString *)string {
    return [self localizedStandardRangeOfString:string].location != NSNotFound;
}

- (NSRange)localizedStandardRangeOfString:(NSString *)string {
    return [self rangeOfString:string options:NSCaseInsensitiveSearch | NSDiacriticInsensitiveSearch];
}

- (NSRange)rangeOfComposedCharacterSequencesForRange:(NSRange)range {
    if (range.length == 0 && range.location == self.length) return range;
    NSUInteger last = range.length ? NSMaxRange(range) - 1 : range.location;
    return NSUnionRange([self rangeOfComposedCharacterSequenceAtIndex:range.location],
                        [self rangeOfComposedCharacterSequenceAtIndex:last]);
}

- (NSRange)lineRangeForRange:(NSRange)range {
    NSUInteger start, end;
    [self getLineStart:&start end:&end contentsEnd:NULL forRange:range];
    return NSMakeRange(start, end - start);
}

- (NSRange)paragraphRangeForRange:(NSRange)range {
    NSUInteger start, end;
    [self getParagraphStart:&start end:&end contentsEnd:NULL forRange:range];
    return NSMakeRange(start, end - start);
}

- (void)enumerateLinesUsingBlock:(void (^)(NSString *line, BOOL *stop))block {
    [self enumerateSubstringsInRange:wholeRangeOf(self)
                             options:NSStringEnumerationByLines
                          usingBlock:^(NSString *line, NSRange range, NSRange enclosingRange, BOOL *stop) {
        block(line, stop);
    }];
}

@end

@implementation NSMutableString

+ (NSMutableString *)stringWithCapacity:(NSUInteger)capacity {
    return [[self alloc] initWithCapacity:capacity];
}

- (NSMutableString *)initWithCapacity:(NSUInteger)capacity {
    return [self init];
}

- (BOOL)applyTransform:(NSStringTransform)transform
               reverse:(BOOL)reverse
                 range:(NSRange)range
          updatedRange:(NSRangePointer)updatedRange {
    NSString *result = [[self substringWithRange:range] stringByApplyingTransform:transform reverse:reverse];
    if (!result) return NO;
    [self replaceCharactersInRange:range withString:result];
    if (updatedRange) *updatedRange = NSMakeRange(range.location, result.length);
    return YES;
}

@end

// Predicates that compare two expressions.

/// How each operator is written, by its type.
static NSDictionary<NSNumber *, NSString *> *operatorSpellings(void) {
    return @{
        @(NSLessThanPredicateOperatorType) : @"<",
        @(NSLessThanOrEqualToPredicateOperatorType) : @"<=",
        @(NSGreaterThanPredicateOperatorType) : @">",
        @(NSGreaterThanOrEqualToPredicateOperatorType) : @">=",
        @(NSEqualToPredicateOperatorType) : @"==",
        @(NSNotEqualToPredicateOperatorType) : @"!=",
        @(NSMatchesPredicateOperatorType) : @"MATCHES",
        @(NSLikePredicateOperatorType) : @"LIKE",
        @(NSBeginsWithPredicateOperatorType) : @"BEGINSWITH",
        @(NSEndsWithPredicateOperatorType) : @"ENDSWITH",
        @(NSInPredicateOperatorType) : @"IN",
        @(NSContainsPredicateOperatorType) : @"CONTAINS",
        @(NSBetweenPredicateOperatorType) : @"BETWEEN",
    };
}

static BOOL areStrings(id first, id second) {
    return [first isKindOfClass:[NSString class]] && [second isKindOfClass:[NSString class]];
}

/// The regular expression for a pattern of LIKE, where `*` and `?` are wild unless a backslash precedes them.
static NSString *wildcardPattern(NSString *wildcards) {
    NSMutableString *pattern = [NSMutableString string];
    for (NSUInteger index = 0; index < wildcards.length; index++) {
        unichar unit = [wildcards characterAtIndex:index];
        if (unit == '*' || unit == '?') {
            [pattern appendString:unit == '*' ? @".*" : @"."];
            continue;
        }
        if (unit == '\\' && index + 1 < wildcards.length) unit = [wildcards characterAtIndex:++index];
        [pattern appendFormat:unit < 0x80 ? @"\\x{%x}" : @"%C", unit];
    }
    return pattern;
}

@implementation NSComparisonPredicate {
    NSStringCompareOptions _compareOptions;
    /// The last pattern of MATCHES or LIKE, which is nearly always the next one too.
    NSString *_pattern;
    NSRegularExpression *_compiled;
}

+ (NSComparisonPredicate *)predicateWithLeftExpression:(NSExpression *)left
                                       rightExpression:(NSExpression *)right
                                              modifier:(NSComparisonPredicateModifier)modifier
                                                  type:(NSPredicateOperatorType)type
                                               options:(NSComparisonPredicateOptions)options {
    return [[self alloc] initWithLeftExpression:left rightExpression:right modifier:modifier type:type options:options];
}

+ (NSComparisonPredicate *)predicateWithLeftExpression:(NSExpression *)left
                                       rightExpression:(NSExpression *)right
                                        customSelector:(SEL)selector {
    NSComparisonPredicate *predicate = [self predicateWithLeftExpression:left
                                                         rightExpression:right
                                                                modifier:NSDirectPredicateModifier
                                                                    type:NSCustomSelectorPredicateOperatorType
                                                                 options:0];
    predicate->_customSelector = selector;
    return predicate;
}

- (instancetype)initWithLeftExpression:(NSExpression *)left
                       rightExpression:(NSExpression *)right
                              modifier:(NSComparisonPredicateModifier)modifier
                                  type:(NSPredicateOperatorType)type
                               options:(NSComparisonPredicateOptions)options {
    _leftExpression = left;
    _rightExpression = right;
    _comparisonPredicateModifier = modifier;
    _predicateOperatorType = type;
    _options = options;
    if (options & NSCaseInsensitivePredicateOption) _compareOptions |= NSCaseInsensitiveSearch;
    if (options & NSDiacriticInsensitivePredicateOption) _compareOptions |= NSDiacriticInsensitiveSearch;
    return self;
}

- (instancetype)predicateWithSubstitutionVariables:(NSDictionary *)variables {
    NSComparisonPredicate *copy = [[self class] predicateWithLeftExpression:[_leftExpression _substituting:variables]
                                                            rightExpression:[_rightExpression _substituting:variables]
                                                                   modifier:_comparisonPredicateModifier
                                                                       type:_predicateOperatorType
                                                                    options:_options];
    copy->_customSelector = _customSelector;
    return copy;
}

- (BOOL)evaluateWithObject:(id)object substitutionVariables:(NSDictionary *)variables {
    id left = [_leftExpression expressionValueWithObject:object context:(id)variables];
    id right = [_rightExpression expressionValueWithObject:object context:(id)variables];
    if (_comparisonPredicateModifier == NSDirectPredicateModifier) return [self _holdsFor:left with:right];
    if (left && ![left conformsToProtocol:@protocol(NSFastEnumeration)]) {
        [NSException raise:NSInvalidArgumentException
                    format:@"The left hand side for an ALL or ANY operator must be either an NSArray or an NSSet."];
    }
    BOOL isAny = _comparisonPredicateModifier == NSAnyPredicateModifier;
    for (id element in left) {
        if ([self _holdsFor:element with:right] == isAny) return isAny;
    }
    return !isAny;
}

- (BOOL)_holdsFor:(id)left with:(id)right {
    if (left == NSNull.null) left = nil;
    if (right == NSNull.null) right = nil;
    switch (_predicateOperatorType) {
    case NSEqualToPredicateOperatorType: return [self _is:left equalTo:right];
    case NSNotEqualToPredicateOperatorType: return ![self _is:left equalTo:right];
    case NSInPredicateOperatorType: return [self _does:right contain:left];
    case NSContainsPredicateOperatorType: return [self _does:left contain:right];
    case NSCustomSelectorPredicateOperatorType:
        return ((BOOL(*)(id, SEL, id))objc_msgSend)(left, _customSelector, right);
    default: if (!left || !right) return NO;
    }
    switch (_predicateOperatorType) {
    case NSLessThanPredicateOperatorType: return [self _orderOf:left with:right] < 0;
    case NSLessThanOrEqualToPredicateOperatorType: return [self _orderOf:left with:right] <= 0;
    case NSGreaterThanPredicateOperatorType: return [self _orderOf:left with:right] > 0;
    case NSGreaterThanOrEqualToPredicateOperatorType: return [self _orderOf:left with:right] >= 0;
    case NSBeginsWithPredicateOperatorType: return [self _find:right in:left options:NSAnchoredSearch];
    case NSEndsWithPredicateOperatorType:
        return [self _find:right in:left options:NSAnchoredSearch | NSBackwardsSearch];
    case NSBetweenPredicateOperatorType: return [self _is:left between:right];
    default: return [self _does:left match:right];
    }
}

- (NSComparisonResult)_orderOf:(id)left with:(id)right {
    return areStrings(left, right) ? [left compare:right options:_compareOptions]
                                   : [(NSNumber *)left compare:right];
}

- (BOOL)_is:(id)left equalTo:(id)right {
    if (_compareOptions && areStrings(left, right)) return [self _orderOf:left with:right] == NSOrderedSame;
    return left == right || [left isEqual:right];
}

- (BOOL)_is:(id)value between:(NSArray *)bounds {
    if (![bounds isKindOfClass:[NSArray class]] || bounds.count != 2) {
        [NSException raise:NSInvalidArgumentException
                    format:@"The right hand side for a BETWEEN operator must be an NSArray of two bounds."];
    }
    return [self _orderOf:value with:bounds[0]] >= 0 && [self _orderOf:value with:bounds[1]] <= 0;
}

- (BOOL)_find:(NSString *)part in:(NSString *)whole options:(NSStringCompareOptions)options {
    if (!areStrings(part, whole)) {
        [NSException raise:NSInvalidArgumentException
                    format:@"Can't do a substring operation with something that isn't a string (lhs = %@ rhs = %@)",
                           whole, part];
    }
    return [whole rangeOfString:part options:options | _compareOptions].location != NSNotFound;
}

- (BOOL)_does:(id)whole contain:(id)part {
    if ([whole isKindOfClass:[NSString class]]) return part && [self _find:part in:whole options:0];
    if ([whole isKindOfClass:[NSDictionary class]]) whole = [whole allValues];
    if (whole && ![whole respondsToSelector:@selector(containsObject:)]) {
        [NSException raise:NSInvalidArgumentException
                    format:@"Can't use in/contains operator with collection %@ (not a collection)", whole];
    }
    if (!_compareOptions) return [whole containsObject:part ?: NSNull.null];
    for (id element in whole) {
        if ([self _is:element equalTo:part]) return YES;
    }
    return NO;
}

- (NSString *)_withoutIgnoredAccents:(NSString *)string {
    if (!(_options & NSDiacriticInsensitivePredicateOption)) return string;
    return [string stringByFoldingWithOptions:NSDiacriticInsensitiveSearch locale:nil];
}

- (BOOL)_does:(NSString *)string match:(NSString *)pattern {
    if (!areStrings(string, pattern)) {
        [NSException raise:NSInvalidArgumentException format:@"Can't do regex matching on object %@.", string];
    }
    if (![pattern isEqual:_pattern]) {
        NSString *source = [self _withoutIgnoredAccents:pattern];
        if (_predicateOperatorType == NSLikePredicateOperatorType) source = wildcardPattern(source);
        NSRegularExpressionOptions options =
            NSRegularExpressionDotMatchesLineSeparators | NSRegularExpressionAnchorsMatchLines;
        if (_options & NSCaseInsensitivePredicateOption) options |= NSRegularExpressionCaseInsensitive;
        _compiled =
            [NSRegularExpression regularExpressionWithPattern:[NSString stringWithFormat:@"\\A(?:%@)\\z", source]
                                                      options:options
                                                        error:NULL];
        _pattern = [pattern copy];
    }
    if (!_compiled) {
        [NSException
             raise:NSInternalInconsistencyException
            format:@"Can't do regex matching, reason: Can't open pattern (string %@, pattern %@)", string, pattern];
    }
    string = [self _withoutIgnoredAccents:string];
    return [_compiled numberOfMatchesInString:string options:0 range:wholeRangeOf(string)] > 0;
}

- (NSString *)predicateFormat {
    NSString *modifier = @[ @"", @"ALL ", @"ANY " ][_comparisonPredicateModifier];
    NSString *spelling = operatorSpellings()[@(_predicateOperatorType)] ?: NSStringFromSelector(_customSelector);
    NSString *options = @[ @"", @"[c]", @"[d]", @"[cd]", @"[n]", @"[cn]", @"[dn]", @"[cdn]" ][_options & 7];
    return [NSString stringWithFormat:@"%@%@ %@%@ %@", modifier, _leftExpression, spelling, options, _rightExpression];
}

@end

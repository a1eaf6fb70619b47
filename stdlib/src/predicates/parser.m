// Parses the format strings of predicates and expressions, by recursive descent over a list of tokens.
//
// Arguments are filled in as the tokens are made. A token is then a string, for a name or an operator,
// or an expression, for a literal or an argument.

@interface _MOBJCPredicateParser : NSObject
@end

static _MOBJCPredicateParser *parserOf(NSString *format, va_list list, NSArray *array) {
    return [[_MOBJCPredicateParser alloc] initWithFormat:format list:list array:array];
}

@implementation _MOBJCPredicateParser {
    NSString *_format;
    va_list _list;
    NSEnumerator *_array;
    NSMutableArray *_tokens;
    NSUInteger _next;
}

- (instancetype)initWithFormat:(NSString *)format list:(va_list)list array:(NSArray *)array {
    _format = format ?: @"";
    _list = list;
    _array = array.objectEnumerator;
    _tokens = [NSMutableArray array];
    NSString *pattern = @"'(?:[^'\\\\]|\\\\.)*'|\"(?:[^\"\\\\]|\\\\.)*\"|%[hlq]*[@A-Za-z]"
                        @"|0[xX][0-9A-Fa-f]+|(?:[0-9]+\\.?[0-9]*|\\.[0-9]+)(?:[eE][-+]?[0-9]+)?"
                        @"|[$#@]?\\w+(?:(?::\\w+)*:)?|[=!<>]=|=[<>]|<>|<<|>>|&&|\\|\\||\\*\\*|\\S";
    NSRegularExpression *token = [NSRegularExpression regularExpressionWithPattern:pattern options:0 error:NULL];
    for (NSTextCheckingResult *match in [token matchesInString:_format options:0 range:wholeRangeOf(_format)]) {
        [_tokens addObject:[self tokenOf:[_format substringWithRange:match.range]]];
    }
    return self;
}

- (id)fail {
    [NSException raise:NSInvalidArgumentException format:@"Unable to parse the format string \"%@\"", _format];
    return nil;
}

- (id)tokenOf:(NSString *)text {
    unichar first = [text characterAtIndex:0];
    if ([text isEqual:@"%K"]) return [NSExpression expressionForKeyPath:[self argumentFor:@"%@"] ?: [self fail]];
    id value;
    if (text.length > 1 && first == '%') {
        value = [self argumentFor:text];
        if ([value isKindOfClass:[NSExpression class]]) return value;
    } else if (text.length > 1 && (first == '\'' || first == '"')) {
        value = [self unescaped:[text substringWithRange:NSMakeRange(1, text.length - 2)]];
    } else if ((first >= '0' && first <= '9') || (first == '.' && text.length > 1)) {
        char *end;
        long long integer = strtoll(text.UTF8String, &end, [text.lowercaseString hasPrefix:@"0x"] ? 16 : 10);
        value = *end ? @(text.doubleValue) : @(integer);
    } else {
        return text;
    }
    return [NSExpression expressionForConstantValue:value];
}

- (NSString *)unescaped:(NSString *)text {
    NSMutableString *result = [NSMutableString string];
    for (NSUInteger index = 0; index < text.length; index++) {
        unichar unit = [text characterAtIndex:index];
        if (unit == '\\') {
            unit = [text characterAtIndex:++index];
            unit = unit == 'n' ? '\n' : unit == 't' ? '\t' : unit == 'r' ? '\r' : unit;
        }
        [result appendFormat:@"%C", unit];
    }
    return [result copy];
}

- (id)argumentFor:(NSString *)specifier {
    if (_array) {
        id argument = _array.nextObject;
        if (!argument) {
            [NSException raise:NSInvalidArgumentException
                        format:@"Insufficient arguments for conversion characters specified in format string."];
        }
        return argument;
    }
    BOOL isLong = [specifier containsString:@"l"] || [specifier containsString:@"q"];
    switch ([specifier characterAtIndex:specifier.length - 1]) {
    case '@': return va_arg(_list, id);
    case 's': return @(va_arg(_list, const char *));
    case 'c':
    case 'd':
    case 'i': return isLong ? @(va_arg(_list, long)) : @(va_arg(_list, int));
    case 'o':
    case 'u':
    case 'x':
    case 'X': return isLong ? @(va_arg(_list, unsigned long)) : @(va_arg(_list, unsigned));
    case 'e':
    case 'f':
    case 'g': return @(va_arg(_list, double));
    default: return [self fail];
    }
}

/// The token at `index` in capitals, if it is a name or an operator.
- (NSString *)wordAt:(NSUInteger)index {
    id token = index < _tokens.count ? _tokens[index] : nil;
    return [token isKindOfClass:[NSString class]] ? [token uppercaseString] : nil;
}

- (BOOL)accept:(NSString *)word {
    return [[self wordAt:_next] isEqual:word] && ++_next;
}

- (void)expect:(NSString *)word {
    if (![self accept:word]) [self fail];
}

- (id)take {
    return _next < _tokens.count ? _tokens[_next++] : [self fail];
}

/// `parsed`, if `word` follows it, or the end of the format for nil.
- (id)finish:(id)parsed with:(NSString *)word {
    return (word ? [self accept:word] : _next == _tokens.count) ? parsed : [self fail];
}

- (NSPredicate *)wholePredicate {
    return [self finish:[self disjunction] with:nil];
}

- (NSExpression *)wholeExpression {
    return [self finish:[self expression] with:nil];
}

- (NSPredicate *)disjunction {
    NSMutableArray *parts = [NSMutableArray array];
    do [parts addObject:[self conjunction]];
    while ([self accept:@"OR"] || [self accept:@"||"]);
    return parts.count == 1 ? parts[0] : [NSCompoundPredicate orPredicateWithSubpredicates:parts];
}

- (NSPredicate *)conjunction {
    NSMutableArray *parts = [NSMutableArray array];
    do [parts addObject:[self condition]];
    while ([self accept:@"AND"] || [self accept:@"&&"]);
    return parts.count == 1 ? parts[0] : [NSCompoundPredicate andPredicateWithSubpredicates:parts];
}

/// Whether the next parenthesis holds a predicate, as in `(a > 1) AND b`, rather than `(a + 1) > b`.
- (BOOL)isAtGroup {
    if (![[self wordAt:_next] isEqual:@"("]) return NO;
    NSUInteger after = _next;
    for (NSInteger depth = 0; after < _tokens.count && (after == _next || depth > 0); after++) {
        depth += [_tokens[after] isEqual:@"("] - [_tokens[after] isEqual:@")"];
    }
    return after == _tokens.count || [@[ @"AND", @"&&", @"OR", @"||", @")", @"," ] containsObject:[self wordAt:after]];
}

- (NSPredicate *)condition {
    if ([self accept:@"NOT"] || [self accept:@"!"]) {
        return [NSCompoundPredicate notPredicateWithSubpredicate:[self condition]];
    }
    if ([self accept:@"TRUEPREDICATE"]) return [NSPredicate predicateWithValue:YES];
    if ([self accept:@"FALSEPREDICATE"]) return [NSPredicate predicateWithValue:NO];
    if ([self isAtGroup] && [self accept:@"("]) return [self finish:[self disjunction] with:@")"];
    if ([self accept:@"NONE"]) {
        return [NSCompoundPredicate notPredicateWithSubpredicate:[self comparison:NSAnyPredicateModifier]];
    }
    if ([self accept:@"ANY"] || [self accept:@"SOME"]) return [self comparison:NSAnyPredicateModifier];
    return [self comparison:[self accept:@"ALL"] ? NSAllPredicateModifier : NSDirectPredicateModifier];
}

- (NSPredicate *)comparison:(NSComparisonPredicateModifier)modifier {
    NSExpression *left = [self expression];
    NSString *word = [self wordAt:_next++] ?: [self fail];
    if ([word hasSuffix:@":"]) {
        SEL selector = NSSelectorFromString(_tokens[_next - 1]);
        return [NSComparisonPredicate predicateWithLeftExpression:left rightExpression:[self expression]
                                                   customSelector:selector];
    }
    word = @{@"=" : @"==", @"<>" : @"!=", @"=<" : @"<=", @"=>" : @">="}[word] ?: word;
    NSNumber *type = [operatorSpellings() allKeysForObject:word].firstObject ?: [self fail];
    NSString *letters = [self accept:@"["] ? [self finish:[self wordAt:_next++] with:@"]"] : nil;
    NSComparisonPredicateOptions options = [letters containsString:@"C"] * NSCaseInsensitivePredicateOption |
                                           [letters containsString:@"D"] * NSDiacriticInsensitivePredicateOption |
                                           [letters containsString:@"N"] * NSNormalizedPredicateOption;
    return [NSComparisonPredicate predicateWithLeftExpression:left
                                              rightExpression:[self expression]
                                                     modifier:modifier
                                                         type:type.unsignedIntegerValue
                                                      options:options];
}

/// A run of what `operand` parses, joined from the left by any of `operators`.
- (NSExpression *)chainOf:(SEL)operand joinedBy:(NSArray<NSString *> *)operators {
    NSExpression *left = [self performSelector:operand];
    while ([operators containsObject:[self wordAt:_next]]) {
        NSString *function = [infixFunctions() allKeysForObject:[self take]][0];
        left = [NSExpression expressionForFunction:function arguments:@[ left, [self performSelector:operand] ]];
    }
    return left;
}

- (NSExpression *)expression {
    NSExpression *left = [self sum];
    while (YES) {
        if ([self accept:@"UNION"]) left = [NSExpression expressionForUnionSet:left with:[self sum]];
        else if ([self accept:@"INTERSECT"]) left = [NSExpression expressionForIntersectSet:left with:[self sum]];
        else if ([self accept:@"MINUS"]) left = [NSExpression expressionForMinusSet:left with:[self sum]];
        else return left;
    }
}

- (NSExpression *)sum {
    return [self chainOf:@selector(product) joinedBy:@[ @"+", @"-", @"|", @"^" ]];
}

- (NSExpression *)product {
    return [self chainOf:@selector(power) joinedBy:@[ @"*", @"/", @"&", @"<<", @">>" ]];
}

- (NSExpression *)power {
    return [self chainOf:@selector(negation) joinedBy:@[ @"**" ]];
}

- (NSExpression *)negation {
    if (![self accept:@"-"]) return [self path];
    NSExpression *operand = [self negation];
    NSExpression *negated =
        [NSExpression expressionForFunction:@"from:subtract:"
                                  arguments:@[ [NSExpression expressionForConstantValue:@0], operand ]];
    if (!operand.constantValue) return negated;
    return [NSExpression expressionForConstantValue:[negated expressionValueWithObject:nil context:nil]];
}

- (NSExpression *)path {
    NSExpression *base = [self primary];
    while (YES) {
        if ([self accept:@"."]) {
            base = [self extend:base with:[self keyOf:[self take]]];
        } else if ([self accept:@"["]) {
            NSString *key =
                @{@"FIRST" : @"@firstObject", @"LAST" : @"@lastObject", @"SIZE" : @"@count"}[[self wordAt:_next]];
            base = key && [self take] ? [self extend:base with:key]
                                      : [NSExpression expressionForFunction:@"objectFrom:withIndex:"
                                                                  arguments:@[ base, [self expression] ]];
            [self expect:@"]"];
        } else {
            return base;
        }
    }
}

/// A key path stays in one piece, since an operator such as `@sum` needs what follows it.
- (NSExpression *)extend:(NSExpression *)base with:(NSString *)key {
    if (base.expressionType == NSEvaluatedObjectExpressionType) return [NSExpression expressionForKeyPath:key];
    if (!base.keyPath) return [NSExpression _forKeyPath:key of:base];
    return [NSExpression _forKeyPath:[base.keyPath stringByAppendingFormat:@".%@", key] of:base.operand];
}

/// A `#` lets a reserved word be a key.
- (NSString *)keyOf:(id)token {
    if ([token isKindOfClass:[NSExpression class]]) return [token keyPath] ?: [self fail];
    if ([token rangeOfString:@"^[#@]?\\w+$" options:NSRegularExpressionSearch].length == 0) return [self fail];
    return [token hasPrefix:@"#"] ? [token substringFromIndex:1] : token;
}

- (NSArray<NSExpression *> *)listUntil:(NSString *)closer {
    NSMutableArray *list = [NSMutableArray array];
    if ([self accept:closer]) return list;
    do [list addObject:[self expression]];
    while ([self accept:@","]);
    return [self finish:list with:closer];
}

- (NSExpression *)primary {
    if ([self accept:@"("]) return [self finish:[self expression] with:@")"];
    if ([self accept:@"{"]) return [NSExpression expressionForAggregate:[self listUntil:@"}"]];
    if ([self accept:@"SELF"]) return [NSExpression expressionForEvaluatedObject];
    if ([self accept:@"NIL"] || [self accept:@"NULL"]) return [NSExpression expressionForConstantValue:nil];
    if ([self accept:@"YES"] || [self accept:@"TRUE"]) return [NSExpression expressionForConstantValue:@YES];
    if ([self accept:@"NO"] || [self accept:@"FALSE"]) return [NSExpression expressionForConstantValue:@NO];
    id token = [self take];
    if ([token isKindOfClass:[NSExpression class]]) return token;
    if ([token hasPrefix:@"$"]) return [NSExpression expressionForVariable:[token substringFromIndex:1]];
    return [self accept:@"("] ? [self callOf:token] : [NSExpression expressionForKeyPath:[self keyOf:token]];
}

- (NSExpression *)callOf:(NSString *)name {
    NSString *word = name.uppercaseString;
    if ([word isEqual:@"SUBQUERY"]) {
        NSExpression *collection = [self finish:[self expression] with:@","];
        NSExpression *iterator = [self finish:[self primary] with:@","];
        return [NSExpression expressionForSubquery:collection
                             usingIteratorVariable:iterator.variable ?: [self fail]
                                         predicate:[self finish:[self disjunction] with:@")"]];
    }
    NSPredicate *condition = [word isEqual:@"TERNARY"] ? [self finish:[self disjunction] with:@","] : nil;
    NSArray<NSExpression *> *arguments = [self listUntil:@")"];
    if ((condition || [word isEqual:@"FUNCTION"]) && arguments.count < 2) return [self fail];
    if (condition) {
        return [NSExpression expressionForConditional:condition trueExpression:arguments[0]
                                      falseExpression:arguments[1]];
    }
    if ([word isEqual:@"FUNCTION"]) {
        return [NSExpression expressionForFunction:arguments[0]
                                      selectorName:arguments[1].constantValue ?: [self fail]
                                         arguments:[arguments subarrayWithRange:NSMakeRange(2, arguments.count - 2)]];
    }
    if ([word isEqual:@"CAST"]) name = @"castObject:toType:";
    return [NSExpression expressionForFunction:name arguments:arguments];
}

@end

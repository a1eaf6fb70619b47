// Expressions. One class serves every type, which decides the ivars that it uses.

@class _NSPredicateUtilities;

/// The functions that are written between their two arguments.
static NSDictionary<NSString *, NSString *> *infixFunctions(void) {
    return @{
        @"add:to:" : @"+",
        @"from:subtract:" : @"-",
        @"multiply:by:" : @"*",
        @"divide:by:" : @"/",
        @"raise:toPower:" : @"**",
        @"bitwiseAnd:with:" : @"&",
        @"bitwiseOr:with:" : @"|",
        @"bitwiseXor:with:" : @"^",
        @"leftshift:by:" : @"<<",
        @"rightshift:by:" : @">>",
    };
}

static NSString *constantFormat(id value) {
    if (!value || value == NSNull.null) return value ? @"<null>" : @"nil";
    if ([value isKindOfClass:[NSString class]]) {
        return [NSString stringWithFormat:@"\"%@\"", escapeWithBackslashes(value, @"[\"\\\\]")];
    }
    if ([value isKindOfClass:[NSDate class]]) {
        return [NSString stringWithFormat:@"CAST(%f, \"NSDate\")", [value timeIntervalSinceReferenceDate]];
    }
    if (![value isKindOfClass:[NSArray class]] && ![value isKindOfClass:[NSSet class]]) return [value description];
    NSMutableArray *elements = [NSMutableArray array];
    for (id element in value) [elements addObject:constantFormat(element)];
    return [NSString stringWithFormat:@"{%@}", [elements componentsJoinedByString:@", "]];
}

@implementation NSExpression {
    id (^_block)(id, NSArray *, NSMutableDictionary *);
}

+ (NSExpression *)expressionWithFormat:(NSString *)format, ... {
    va_list arguments;
    va_start(arguments, format);
    return [self expressionWithFormat:format arguments:arguments];
}

+ (NSExpression *)expressionWithFormat:(NSString *)format arguments:(va_list)arguments {
    return [parserOf(format, arguments, nil) wholeExpression];
}

+ (NSExpression *)expressionWithFormat:(NSString *)format argumentArray:(NSArray *)arguments {
    return [parserOf(format, NULL, arguments ?: @[]) wholeExpression];
}

+ (NSExpression *)_ofType:(NSExpressionType)type operand:(NSExpression *)operand arguments:(NSArray *)arguments {
    NSExpression *expression = [NSExpression new];
    expression->_expressionType = type;
    expression->_operand = operand;
    expression->_arguments = [arguments copy];
    return expression;
}

+ (NSExpression *)expressionForConstantValue:(id)value {
    NSExpression *expression = [self _ofType:NSConstantValueExpressionType operand:nil arguments:nil];
    expression->_constantValue = value;
    return expression;
}

+ (NSExpression *)expressionForEvaluatedObject {
    static NSExpression *shared;
    if (!shared) shared = [self _ofType:NSEvaluatedObjectExpressionType operand:nil arguments:nil];
    return shared;
}

+ (NSExpression *)expressionForVariable:(NSString *)name {
    NSExpression *expression = [self _ofType:NSVariableExpressionType operand:nil arguments:nil];
    expression->_variable = [name copy];
    return expression;
}

+ (NSExpression *)expressionForKeyPath:(NSString *)keyPath {
    return [self _forKeyPath:keyPath of:nil];
}

/// With no `operand`, the path starts at the evaluated object.
+ (NSExpression *)_forKeyPath:(NSString *)keyPath of:(NSExpression *)operand {
    NSExpression *expression = [self _ofType:NSKeyPathExpressionType operand:operand arguments:nil];
    expression->_keyPath = [keyPath copy];
    return expression;
}

+ (NSExpression *)expressionForFunction:(NSString *)name arguments:(NSArray *)arguments {
    if (arguments.count && ![name hasSuffix:@":"]) name = [name stringByAppendingString:@":"];
    if (![_NSPredicateUtilities respondsToSelector:NSSelectorFromString(name)]) {
        [NSException raise:NSInvalidArgumentException format:@"Unsupported function expression %@", name];
    }
    return [self expressionForFunction:nil selectorName:name arguments:arguments];
}

+ (NSExpression *)expressionForFunction:(NSExpression *)target
                           selectorName:(NSString *)name
                              arguments:(NSArray *)arguments {
    NSExpression *expression = [self _ofType:NSFunctionExpressionType operand:target arguments:arguments];
    expression->_function = [name copy];
    return expression;
}

+ (NSExpression *)expressionForAggregate:(NSArray *)elements {
    return [self _ofType:NSAggregateExpressionType operand:nil arguments:elements];
}

+ (NSExpression *)expressionForUnionSet:(NSExpression *)left with:(NSExpression *)right {
    return [self _ofType:NSUnionSetExpressionType operand:nil arguments:@[ left, right ]];
}

+ (NSExpression *)expressionForIntersectSet:(NSExpression *)left with:(NSExpression *)right {
    return [self _ofType:NSIntersectSetExpressionType operand:nil arguments:@[ left, right ]];
}

+ (NSExpression *)expressionForMinusSet:(NSExpression *)left with:(NSExpression *)right {
    return [self _ofType:NSMinusSetExpressionType operand:nil arguments:@[ left, right ]];
}

+ (NSExpression *)expressionForSubquery:(NSExpression *)collection
                  usingIteratorVariable:(NSString *)variable
                              predicate:(NSPredicate *)predicate {
    NSExpression *expression = [self _ofType:NSSubqueryExpressionType operand:collection arguments:nil];
    expression->_variable = [variable copy];
    expression->_predicate = predicate;
    return expression;
}

+ (NSExpression *)expressionForBlock:(id (^)(id, NSArray *, NSMutableDictionary *))block
                           arguments:(NSArray *)arguments {
    NSExpression *expression = [self _ofType:NSBlockExpressionType operand:nil arguments:arguments];
    expression->_block = block;
    return expression;
}

+ (NSExpression *)expressionForConditional:(NSPredicate *)predicate
                            trueExpression:(NSExpression *)whenTrue
                           falseExpression:(NSExpression *)whenFalse {
    NSExpression *expression = [self _ofType:NSConditionalExpressionType operand:nil
                                   arguments:@[ whenTrue, whenFalse ]];
    expression->_predicate = predicate;
    return expression;
}

- (id)collection {
    return _expressionType == NSAggregateExpressionType ? _arguments : (id)_operand;
}

- (NSExpression *)_substituting:(NSDictionary *)variables {
    id value = _expressionType == NSVariableExpressionType ? variables[_variable] : nil;
    if (value) {
        return [value isKindOfClass:[NSExpression class]] ? value : [NSExpression expressionForConstantValue:value];
    }
    NSMutableArray *arguments = _arguments ? [NSMutableArray array] : nil;
    for (NSExpression *argument in _arguments) [arguments addObject:[argument _substituting:variables]];
    NSExpression *copy = [NSExpression _ofType:_expressionType operand:[_operand _substituting:variables]
                                     arguments:arguments];
    copy->_predicate = [_predicate predicateWithSubstitutionVariables:variables];
    copy->_constantValue = _constantValue;
    copy->_keyPath = _keyPath;
    copy->_function = _function;
    copy->_variable = _variable;
    copy->_block = _block;
    return copy;
}

- (NSArray *)_argumentValuesWithObject:(id)object context:(NSMutableDictionary *)context {
    NSMutableArray *values = [NSMutableArray array];
    for (NSExpression *argument in _arguments) {
        [values addObject:[argument expressionValueWithObject:object context:context] ?: NSNull.null];
    }
    return values;
}

- (id)_send:(id)target values:(NSArray *)values {
    id arguments[4] = {nil};
    for (NSUInteger index = 0; index < MIN(values.count, 4UL); index++) {
        if (values[index] != NSNull.null) arguments[index] = values[index];
    }
    id (*send)(id, SEL, id, id, id, id) = (id (*)(id, SEL, id, id, id, id))objc_msgSend;
    return send(target, NSSelectorFromString(_function), arguments[0], arguments[1], arguments[2], arguments[3]);
}

- (NSArray *)_elementsOf:(id)collection passingWithObject:(id)object context:(NSDictionary *)context {
    NSMutableDictionary *variables = [NSMutableDictionary dictionaryWithDictionary:context ?: @{}];
    NSMutableArray *passing = [NSMutableArray array];
    for (id element in collection) {
        variables[_variable] = element;
        if ([_predicate evaluateWithObject:object substitutionVariables:variables]) [passing addObject:element];
    }
    return passing;
}

- (NSSet *)_combine:(NSArray *)collections {
    NSMutableSet *result = [NSMutableSet setWithArray:_MOBJCCollect(collections[0])];
    NSSet *other = [NSSet setWithArray:_MOBJCCollect(collections[1])];
    if (_expressionType == NSUnionSetExpressionType) [result unionSet:other];
    else if (_expressionType == NSIntersectSetExpressionType) [result intersectSet:other];
    else [result minusSet:other];
    return result;
}

- (id)expressionValueWithObject:(id)object context:(NSMutableDictionary *)context {
    id operand = _operand ? [_operand expressionValueWithObject:object context:context] : object;
    switch (_expressionType) {
    case NSConstantValueExpressionType: return _constantValue;
    case NSEvaluatedObjectExpressionType: return object;
    case NSKeyPathExpressionType: return [operand valueForKeyPath:_keyPath];
    case NSAggregateExpressionType: return [self _argumentValuesWithObject:object context:context];
    case NSSubqueryExpressionType: return [self _elementsOf:operand passingWithObject:object context:context];
    case NSBlockExpressionType: return _block(object, [self _argumentValuesWithObject:object context:context], context);
    case NSUnionSetExpressionType:
    case NSIntersectSetExpressionType:
    case NSMinusSetExpressionType: return [self _combine:[self _argumentValuesWithObject:object context:context]];
    case NSFunctionExpressionType:
        return [self _send:_operand ? operand : [_NSPredicateUtilities class]
                    values:[self _argumentValuesWithObject:object context:context]];
    case NSConditionalExpressionType:
        operand = _arguments[[_predicate evaluateWithObject:object substitutionVariables:context] ? 0 : 1];
        return [operand expressionValueWithObject:object context:context];
    case NSVariableExpressionType:
        if (!context[_variable]) {
            [NSException raise:NSInvalidArgumentException
                        format:@"Can't get value for '%@' in bindings %@.", _variable, context];
        }
        return context[_variable];
    }
    return nil;
}

- (NSString *)_infixOperator {
    return _function && !_operand && _arguments.count == 2 ? infixFunctions()[_function] : nil;
}

- (NSString *)_nestedDescription {
    return [NSString stringWithFormat:[self _infixOperator] ? @"(%@)" : @"%@", self];
}

- (NSString *)description {
    NSString *list = [_arguments componentsJoinedByString:@", "] ?: @"";
    switch (_expressionType) {
    case NSConstantValueExpressionType: return constantFormat(_constantValue);
    case NSEvaluatedObjectExpressionType: return @"SELF";
    case NSVariableExpressionType: return [@"$" stringByAppendingString:_variable];
    case NSKeyPathExpressionType: return _operand ? [NSString stringWithFormat:@"%@.%@", _operand, _keyPath] : _keyPath;
    case NSAggregateExpressionType: return [NSString stringWithFormat:@"{%@}", list];
    case NSSubqueryExpressionType:
        return [NSString stringWithFormat:@"SUBQUERY(%@, $%@, %@)", _operand, _variable, _predicate];
    case NSBlockExpressionType: return [NSString stringWithFormat:@"BLOCK(%p, %@)", _block, list];
    case NSConditionalExpressionType: return [NSString stringWithFormat:@"TERNARY(%@, %@)", _predicate, list];
    case NSUnionSetExpressionType: return [_arguments componentsJoinedByString:@" UNION "];
    case NSIntersectSetExpressionType: return [_arguments componentsJoinedByString:@" INTERSECT "];
    case NSMinusSetExpressionType: return [_arguments componentsJoinedByString:@" MINUS "];
    case NSFunctionExpressionType: break;
    }
    if ([self _infixOperator]) {
        return [NSString stringWithFormat:@"%@ %@ %@", [_arguments[0] _nestedDescription], [self _infixOperator],
                                          [_arguments[1] _nestedDescription]];
    }
    if (!_operand) return [NSString stringWithFormat:@"%@(%@)", _function, list];
    if (list.length) list = [@", " stringByAppendingString:list];
    return [NSString stringWithFormat:@"FUNCTION(%@, \"%@\"%@)", _operand, _function, list];
}

- (BOOL)isEqual:(id)other {
    return [other isKindOfClass:[NSExpression class]] && [self.description isEqual:[other description]];
}

- (NSUInteger)hash {
    return self.description.hash;
}

- (id)copyWithZone:(NSZone *)zone {
    return self;
}

@end

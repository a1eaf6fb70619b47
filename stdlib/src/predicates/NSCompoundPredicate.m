// Predicates that join others with AND, OR or NOT.

@implementation NSCompoundPredicate

+ (NSCompoundPredicate *)andPredicateWithSubpredicates:(NSArray *)subpredicates {
    return [[self alloc] initWithType:NSAndPredicateType subpredicates:subpredicates];
}

+ (NSCompoundPredicate *)orPredicateWithSubpredicates:(NSArray *)subpredicates {
    return [[self alloc] initWithType:NSOrPredicateType subpredicates:subpredicates];
}

+ (NSCompoundPredicate *)notPredicateWithSubpredicate:(NSPredicate *)predicate {
    return [[self alloc] initWithType:NSNotPredicateType subpredicates:@[ predicate ]];
}

- (instancetype)initWithType:(NSCompoundPredicateType)type subpredicates:(NSArray *)subpredicates {
    _compoundPredicateType = type;
    _subpredicates = [subpredicates copy] ?: @[];
    return self;
}

- (BOOL)evaluateWithObject:(id)object substitutionVariables:(NSDictionary *)variables {
    BOOL decisive = _compoundPredicateType != NSAndPredicateType;
    for (NSPredicate *part in _subpredicates) {
        if ([part evaluateWithObject:object substitutionVariables:variables] == decisive) {
            return _compoundPredicateType == NSOrPredicateType;
        }
    }
    return _compoundPredicateType != NSOrPredicateType;
}

- (instancetype)predicateWithSubstitutionVariables:(NSDictionary *)variables {
    NSMutableArray *parts = [NSMutableArray array];
    for (NSPredicate *part in _subpredicates) [parts addObject:[part predicateWithSubstitutionVariables:variables]];
    return [[[self class] alloc] initWithType:_compoundPredicateType subpredicates:parts];
}

- (NSString *)predicateFormat {
    if (_subpredicates.count == 0) {
        return _compoundPredicateType == NSOrPredicateType ? @"FALSEPREDICATE" : @"TRUEPREDICATE";
    }
    NSMutableArray *parts = [NSMutableArray array];
    for (NSPredicate *part in _subpredicates) {
        BOOL isCompound = [part isKindOfClass:[NSCompoundPredicate class]];
        [parts addObject:[NSString stringWithFormat:isCompound ? @"(%@)" : @"%@", part]];
    }
    if (_compoundPredicateType == NSNotPredicateType) return [@"NOT " stringByAppendingString:parts[0]];
    return [parts componentsJoinedByString:_compoundPredicateType == NSAndPredicateType ? @" AND " : @" OR "];
}

@end

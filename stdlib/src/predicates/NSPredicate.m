// Predicates of a value, a block or other predicates, and filtering collections with them.

@interface NSTruePredicate : NSPredicate
@end

@interface NSFalsePredicate : NSPredicate
@end

@interface NSBlockPredicate : NSPredicate
@property (copy) BOOL (^block)(id object, NSDictionary *bindings);
@end

@implementation NSPredicate

+ (NSPredicate *)predicateWithFormat:(NSString *)format, ... {
    va_list arguments;
    va_start(arguments, format);
    return [self predicateWithFormat:format arguments:arguments];
}

+ (NSPredicate *)predicateWithFormat:(NSString *)format arguments:(va_list)arguments {
    return [_MOBJCParserOf(format, arguments, nil) wholePredicate];
}

+ (NSPredicate *)predicateWithFormat:(NSString *)format argumentArray:(NSArray *)arguments {
    return [_MOBJCParserOf(format, NULL, arguments ?: @[]) wholePredicate];
}

+ (NSPredicate *)predicateWithValue:(BOOL)value {
    return value ? [NSTruePredicate new] : (NSPredicate *)[NSFalsePredicate new];
}

+ (NSPredicate *)predicateWithBlock:(BOOL (^)(id object, NSDictionary *bindings))block {
    NSBlockPredicate *predicate = [NSBlockPredicate new];
    predicate.block = block;
    return predicate;
}

- (BOOL)evaluateWithObject:(id)object {
    return [self evaluateWithObject:object substitutionVariables:nil];
}

- (BOOL)evaluateWithObject:(id)object substitutionVariables:(NSDictionary *)variables {
    [NSException raise:NSInvalidArgumentException
                format:@"*** -%s cannot be sent to an abstract object of class %@: Create a concrete instance!",
                       sel_getName(_cmd), [self class]];
    return NO;
}

- (instancetype)predicateWithSubstitutionVariables:(NSDictionary *)variables {
    return self;
}

- (NSString *)predicateFormat {
    return [super description];
}

- (NSString *)description {
    return self.predicateFormat;
}

- (BOOL)isEqual:(NSPredicate *)other {
    return [other isKindOfClass:[self class]] && [self.predicateFormat isEqual:other.predicateFormat];
}

- (NSUInteger)hash {
    return self.predicateFormat.hash;
}

- (id)copyWithZone:(NSZone *)zone {
    return self;
}

@end

@implementation NSTruePredicate

- (BOOL)evaluateWithObject:(id)object substitutionVariables:(NSDictionary *)variables {
    return YES;
}

- (NSString *)predicateFormat {
    return @"TRUEPREDICATE";
}

@end

@implementation NSFalsePredicate

- (BOOL)evaluateWithObject:(id)object substitutionVariables:(NSDictionary *)variables {
    return NO;
}

- (NSString *)predicateFormat {
    return @"FALSEPREDICATE";
}

@end

@implementation NSBlockPredicate

- (BOOL)evaluateWithObject:(id)object substitutionVariables:(NSDictionary *)variables {
    return _block(object, variables);
}

- (NSString *)predicateFormat {
    return [NSString stringWithFormat:@"BLOCKPREDICATE(%p)", _block];
}

@end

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

static NSArray *_MOBJCElementsPassing(id<NSFastEnumeration> collection, NSPredicate *predicate) {
    NSMutableArray *passing = [NSMutableArray array];
    for (id element in collection) {
        if ([predicate evaluateWithObject:element]) [passing addObject:element];
    }
    return passing;
}

@implementation NSArray (NSPredicateSupport)

- (NSArray *)filteredArrayUsingPredicate:(NSPredicate *)predicate {
    if (!predicate) [NSException raise:NSInvalidArgumentException format:@"nil is not a valid predicate for filtering"];
    return [_MOBJCElementsPassing(self, predicate) copy];
}

@end

@implementation NSMutableArray (NSPredicateSupport)

- (void)filterUsingPredicate:(NSPredicate *)predicate {
    [self setArray:[self filteredArrayUsingPredicate:predicate]];
}

@end

@implementation NSSet (NSPredicateSupport)

- (NSSet *)filteredSetUsingPredicate:(NSPredicate *)predicate {
    return [NSSet setWithArray:_MOBJCElementsPassing(self, predicate)];
}

@end

@implementation NSMutableSet (NSPredicateSupport)

- (void)filterUsingPredicate:(NSPredicate *)predicate {
    [self intersectSet:[self filteredSetUsingPredicate:predicate]];
}

@end

@implementation NSOrderedSet (NSPredicateSupport)

- (NSOrderedSet *)filteredOrderedSetUsingPredicate:(NSPredicate *)predicate {
    return [NSOrderedSet orderedSetWithArray:_MOBJCElementsPassing(self, predicate)];
}

@end

@implementation NSMutableOrderedSet (NSPredicateSupport)

- (void)filterUsingPredicate:(NSPredicate *)predicate {
    [self intersectOrderedSet:[self filteredOrderedSetUsingPredicate:predicate]];
}

@end

// Filtering collections with a predicate.

static NSArray *elementsPassing(id<NSFastEnumeration> collection, NSPredicate *predicate) {
    NSMutableArray *passing = [NSMutableArray array];
    for (id element in collection) {
        if ([predicate evaluateWithObject:element]) [passing addObject:element];
    }
    return passing;
}

@implementation NSArray (NSPredicateSupport)

- (NSArray *)filteredArrayUsingPredicate:(NSPredicate *)predicate {
    if (!predicate) [NSException raise:NSInvalidArgumentException format:@"nil is not a valid predicate for filtering"];
    return [elementsPassing(self, predicate) copy];
}

@end

@implementation NSMutableArray (NSPredicateSupport)

- (void)filterUsingPredicate:(NSPredicate *)predicate {
    [self setArray:[self filteredArrayUsingPredicate:predicate]];
}

@end

@implementation NSSet (NSPredicateSupport)

- (NSSet *)filteredSetUsingPredicate:(NSPredicate *)predicate {
    return [NSSet setWithArray:elementsPassing(self, predicate)];
}

@end

@implementation NSMutableSet (NSPredicateSupport)

- (void)filterUsingPredicate:(NSPredicate *)predicate {
    [self intersectSet:[self filteredSetUsingPredicate:predicate]];
}

@end

@implementation NSOrderedSet (NSPredicateSupport)

- (NSOrderedSet *)filteredOrderedSetUsingPredicate:(NSPredicate *)predicate {
    return [NSOrderedSet orderedSetWithArray:elementsPassing(self, predicate)];
}

@end

@implementation NSMutableOrderedSet (NSPredicateSupport)

- (void)filterUsingPredicate:(NSPredicate *)predicate {
    [self intersectOrderedSet:[self filteredOrderedSetUsingPredicate:predicate]];
}

@end

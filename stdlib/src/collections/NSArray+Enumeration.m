// Walking an array with an enumerator or a block. A block may shorten the array, as on Apple's systems.

typedef void (^_MOBJCElementVisitor)(id object, NSUInteger index, BOOL *stop);
typedef BOOL (^_MOBJCElementTest)(id object, NSUInteger index, BOOL *stop);

/// Runs the statement for each `index` of `self`, until it sets `stop`.
#define FOR_EACH_INDEX(options, ...) \
    BOOL stop = NO; \
    NSUInteger count = self.count; \
    NSInteger step = options & NSEnumerationReverse ? -1 : 1; \
    for (NSUInteger index = step > 0 ? 0 : count - 1; index < count && !stop; index += step) { \
        if (index < self.count) __VA_ARGS__; \
    }

static _MOBJCElementVisitor allPassing(_MOBJCElementTest test, NSMutableIndexSet *found) {
    return ^(id object, NSUInteger index, BOOL *stop) {
        if (test(object, index, stop)) [found addIndex:index];
    };
}

@implementation NSArray (NSArrayEnumeration)

- (NSUInteger)countByEnumeratingWithState:(NSFastEnumerationState *)state
                                  objects:(id __unsafe_unretained *)buffer
                                    count:(NSUInteger)room {
    if (room == 0 || state->state >= self.count) return 0;
    __autoreleasing id object = [self objectAtIndex:state->state++];
    buffer[0] = object;
    state->itemsPtr = buffer;
    state->mutationsPtr = state->extra;
    return 1;
}

- (NSEnumerator *)objectEnumerator {
    return _MOBJCEnumeratorOf(self);
}

- (void)enumerateObjectsUsingBlock:(_MOBJCElementVisitor)block {
    [self enumerateObjectsWithOptions:0 usingBlock:block];
}

- (void)enumerateObjectsWithOptions:(NSEnumerationOptions)options usingBlock:(_MOBJCElementVisitor)block {
    if (!block) _MOBJCCheckArgument(self, _cmd, block, @"block");
    FOR_EACH_INDEX(options, block([self objectAtIndex:index], index, &stop));
}

- (void)enumerateObjectsAtIndexes:(NSIndexSet *)indexes
                          options:(NSEnumerationOptions)options
                       usingBlock:(_MOBJCElementVisitor)block {
    checkIndexes(self, _cmd, indexes, self.count);
    [indexes enumerateIndexesWithOptions:options usingBlock:^(NSUInteger index, BOOL *stop) {
        block([self objectAtIndex:index], index, stop);
    }];
}

- (NSUInteger)indexOfObjectPassingTest:(_MOBJCElementTest)test {
    return [self indexOfObjectWithOptions:0 passingTest:test];
}

- (NSUInteger)indexOfObjectWithOptions:(NSEnumerationOptions)options passingTest:(_MOBJCElementTest)test {
    FOR_EACH_INDEX(options, if (test([self objectAtIndex:index], index, &stop)) return index);
    return NSNotFound;
}

- (NSUInteger)indexOfObjectAtIndexes:(NSIndexSet *)indexes
                             options:(NSEnumerationOptions)options
                         passingTest:(_MOBJCElementTest)test {
    __block NSUInteger found = NSNotFound;
    [self enumerateObjectsAtIndexes:indexes options:options usingBlock:^(id object, NSUInteger index, BOOL *stop) {
        if (!test(object, index, stop)) return;
        found = index;
        *stop = YES;
    }];
    return found;
}

- (NSIndexSet *)indexesOfObjectsPassingTest:(_MOBJCElementTest)test {
    return [self indexesOfObjectsWithOptions:0 passingTest:test];
}

- (NSIndexSet *)indexesOfObjectsWithOptions:(NSEnumerationOptions)options passingTest:(_MOBJCElementTest)test {
    NSMutableIndexSet *found = [NSMutableIndexSet indexSet];
    [self enumerateObjectsWithOptions:options usingBlock:allPassing(test, found)];
    return [found copy];
}

- (NSIndexSet *)indexesOfObjectsAtIndexes:(NSIndexSet *)indexes
                                  options:(NSEnumerationOptions)options
                              passingTest:(_MOBJCElementTest)test {
    NSMutableIndexSet *found = [NSMutableIndexSet indexSet];
    [self enumerateObjectsAtIndexes:indexes options:options usingBlock:allPassing(test, found)];
    return [found copy];
}

@end

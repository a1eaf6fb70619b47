// The methods that an ordered set has in common with an array. Its array of members answers them.

@implementation NSOrderedSet (NSOrderedSetAsArray)

- (id)firstObject {
    return _members.firstObject;
}

- (id)lastObject {
    return _members.lastObject;
}

- (NSArray *)objectsAtIndexes:(NSIndexSet *)indexes {
    return [_members objectsAtIndexes:indexes];
}

- (void)getObjects:(id __unsafe_unretained *)objects range:(NSRange)range {
    [_members getObjects:objects range:range];
}

- (NSUInteger)indexOfObject:(id)object
              inSortedRange:(NSRange)range
                    options:(NSBinarySearchingOptions)options
            usingComparator:(NSComparator)comparator {
    return [_members indexOfObject:object inSortedRange:range options:options usingComparator:comparator];
}

- (NSUInteger)countByEnumeratingWithState:(NSFastEnumerationState *)state
                                  objects:(id __unsafe_unretained *)buffer
                                    count:(NSUInteger)room {
    return [_members countByEnumeratingWithState:state objects:buffer count:room];
}

- (NSEnumerator *)objectEnumerator {
    return [_members objectEnumerator];
}

- (NSEnumerator *)reverseObjectEnumerator {
    return [_members reverseObjectEnumerator];
}

- (void)enumerateObjectsUsingBlock:(_MOBJCElementVisitor)block {
    [_members enumerateObjectsUsingBlock:block];
}

- (void)enumerateObjectsWithOptions:(NSEnumerationOptions)options usingBlock:(_MOBJCElementVisitor)block {
    [_members enumerateObjectsWithOptions:options usingBlock:block];
}

- (void)enumerateObjectsAtIndexes:(NSIndexSet *)indexes
                          options:(NSEnumerationOptions)options
                       usingBlock:(_MOBJCElementVisitor)block {
    [_members enumerateObjectsAtIndexes:indexes options:options usingBlock:block];
}

- (NSUInteger)indexOfObjectPassingTest:(_MOBJCElementTest)test {
    return [_members indexOfObjectPassingTest:test];
}

- (NSUInteger)indexOfObjectWithOptions:(NSEnumerationOptions)options passingTest:(_MOBJCElementTest)test {
    return [_members indexOfObjectWithOptions:options passingTest:test];
}

- (NSUInteger)indexOfObjectAtIndexes:(NSIndexSet *)indexes
                             options:(NSEnumerationOptions)options
                         passingTest:(_MOBJCElementTest)test {
    return [_members indexOfObjectAtIndexes:indexes options:options passingTest:test];
}

- (NSIndexSet *)indexesOfObjectsPassingTest:(_MOBJCElementTest)test {
    return [_members indexesOfObjectsPassingTest:test];
}

- (NSIndexSet *)indexesOfObjectsWithOptions:(NSEnumerationOptions)options passingTest:(_MOBJCElementTest)test {
    return [_members indexesOfObjectsWithOptions:options passingTest:test];
}

- (NSIndexSet *)indexesOfObjectsAtIndexes:(NSIndexSet *)indexes
                                  options:(NSEnumerationOptions)options
                              passingTest:(_MOBJCElementTest)test {
    return [_members indexesOfObjectsAtIndexes:indexes options:options passingTest:test];
}

- (NSArray *)sortedArrayUsingComparator:(NSComparator)comparator {
    return [_members sortedArrayUsingComparator:comparator];
}

- (NSArray *)sortedArrayWithOptions:(NSSortOptions)options usingComparator:(NSComparator)comparator {
    return [_members sortedArrayWithOptions:options usingComparator:comparator];
}

@end

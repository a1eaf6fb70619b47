// NSMutableArray, in terms of -insertObject:atIndex: and -removeObjectAtIndex:, and its concrete class.

@implementation NSMutableArray {
    unsigned long __mutations;
}

+ (instancetype)arrayWithCapacity:(NSUInteger)capacity {
    return [[self alloc] initWithCapacity:capacity];
}

- (void)insertObject:(id)object atIndex:(NSUInteger)index {
    _MOBJCMissingPrimitive(self, _cmd);
}

- (void)removeObjectAtIndex:(NSUInteger)index {
    _MOBJCMissingPrimitive(self, _cmd);
}

- (void)addObject:(id)object {
    [self insertObject:object atIndex:self.count];
}

- (void)addObjectsFromArray:(NSArray *)other {
    [self replaceObjectsInRange:(NSRange){self.count, 0} withObjectsFromArray:other];
}

- (void)insertObjects:(NSArray *)objects atIndexes:(NSIndexSet *)indexes {
    checkOneObjectPerIndex(self, _cmd, objects, indexes);
    checkIndexes(self, _cmd, indexes, self.count + indexes.count);
    if (indexes.count == 0) return;
    // One replacement, so that what lies between the indexes moves only once.
    NSUInteger start = indexes.firstIndex, kept = start, added = 0;
    NSMutableArray *merged = [NSMutableArray array];
    for (NSUInteger index = start, last = indexes.lastIndex; index <= last; index++) {
        [merged addObject:[indexes containsIndex:index] ? objects[added++] : self[kept++]];
    }
    [self replaceObjectsInRange:NSMakeRange(start, kept - start) withObjectsFromArray:merged];
}

- (void)replaceObjectAtIndex:(NSUInteger)index withObject:(id)object {
    [self removeObjectAtIndex:index];
    [self insertObject:object atIndex:index];
}

- (void)setObject:(id)object atIndexedSubscript:(NSUInteger)index {
    if (index == self.count) {
        [self insertObject:object atIndex:index];
    } else {
        [self replaceObjectAtIndex:index withObject:object];
    }
}

- (void)replaceObjectsAtIndexes:(NSIndexSet *)indexes withObjects:(NSArray *)objects {
    checkOneObjectPerIndex(self, _cmd, objects, indexes);
    checkIndexes(self, _cmd, indexes, self.count);
    NSEnumerator *replacements = [[objects copy] objectEnumerator];
    [indexes enumerateIndexesUsingBlock:^(NSUInteger index, BOOL *stop) {
        [self replaceObjectAtIndex:index withObject:[replacements nextObject]];
    }];
}

- (void)replaceObjectsInRange:(NSRange)range withObjectsFromArray:(NSArray *)other {
    NSArray *replacements = [other copy];
    [self removeObjectsInRange:range];
    NSUInteger index = range.location;
    for (id object in replacements) [self insertObject:object atIndex:index++];
}

- (void)replaceObjectsInRange:(NSRange)range withObjectsFromArray:(NSArray *)other range:(NSRange)otherRange {
    [self replaceObjectsInRange:range withObjectsFromArray:[other subarrayWithRange:otherRange]];
}

- (void)exchangeObjectAtIndex:(NSUInteger)first withObjectAtIndex:(NSUInteger)second {
    id object = [self objectAtIndex:first];
    [self replaceObjectAtIndex:first withObject:[self objectAtIndex:second]];
    [self replaceObjectAtIndex:second withObject:object];
}

- (void)setArray:(NSArray *)other {
    [self replaceObjectsInRange:NSMakeRange(0, self.count) withObjectsFromArray:other];
}

- (void)removeLastObject {
    if (self.count > 0) [self removeObjectAtIndex:self.count - 1];
}

- (void)removeAllObjects {
    [self removeObjectsInRange:NSMakeRange(0, self.count)];
}

- (void)removeObjectsInRange:(NSRange)range {
    _MOBJCCheckRange(self, _cmd, range, self.count);
    for (NSUInteger end = NSMaxRange(range); end > range.location; end--) [self removeObjectAtIndex:end - 1];
}

- (void)removeObjectsAtIndexes:(NSIndexSet *)indexes {
    checkIndexes(self, _cmd, indexes, self.count);
    [indexes enumerateIndexesWithOptions:NSEnumerationReverse usingBlock:^(NSUInteger index, BOOL *stop) {
        [self removeObjectAtIndex:index];
    }];
}

- (void)_removeInRange:(NSRange)range eachFoundBy:(NSUInteger (^)(NSRange rest))search {
    NSUInteger first = search(range), end = NSMaxRange(range);
    if (first == NSNotFound) return;
    NSMutableIndexSet *found = nil;
    for (NSUInteger index = first; (index = search((NSRange){index + 1, end - index - 1})) != NSNotFound;) {
        if (!found) found = [NSMutableIndexSet indexSetWithIndex:first];
        [found addIndex:index];
    }
    if (found) {
        [self removeObjectsAtIndexes:found];
    } else {
        [self removeObjectAtIndex:first];
    }
}

- (void)removeObject:(id)object {
    [self removeObject:object inRange:(NSRange){0, self.count}];
}

- (void)removeObject:(id)object inRange:(NSRange)range {
    [self _removeInRange:range eachFoundBy:^(NSRange rest) { return [self indexOfObject:object inRange:rest]; }];
}

- (void)removeObjectIdenticalTo:(id)object {
    [self removeObjectIdenticalTo:object inRange:(NSRange){0, self.count}];
}

- (void)removeObjectIdenticalTo:(id)object inRange:(NSRange)range {
    [self _removeInRange:range
             eachFoundBy:^(NSRange rest) { return [self indexOfObjectIdenticalTo:object inRange:rest]; }];
}

- (void)removeObjectsInArray:(NSArray *)other {
    // A short list is searched directly, which also serves classes that override -isEqual: and forget -hash.
    enum { longestShortList = 16 };
    if (other.count <= longestShortList) {
        for (id object in [other copy]) [self removeObject:object];
        return;
    }
    NSSet *unwanted = [NSSet setWithArray:other];
    [self removeObjectsAtIndexes:[self indexesOfObjectsPassingTest:^BOOL(id object, NSUInteger index, BOOL *stop) {
        return [unwanted containsObject:object];
    }]];
}

@end

/// Its primitives are natives.
@interface __NSArrayM : NSMutableArray
@end

/// Gets the initialiser when one of the objects is nil.
@interface __NSPlaceholderArray : NSMutableArray
@end

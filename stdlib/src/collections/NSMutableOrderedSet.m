// NSMutableOrderedSet. An object that is a member already is not added again.

@implementation NSMutableOrderedSet

+ (instancetype)orderedSetWithCapacity:(NSUInteger)capacity {
    return [[self alloc] initWithCapacity:capacity];
}

- (instancetype)initWithCapacity:(NSUInteger)capacity {
    return [self initWithArray:nil];
}

- (void)addObject:(id)object {
    [self insertObject:object atIndex:self.count];
}

- (void)addObjects:(const id *)objects count:(NSUInteger)count {
    [self addObjectsFromArray:[NSArray arrayWithObjects:objects count:count]];
}

- (void)addObjectsFromArray:(NSArray *)array {
    for (id object in array) [self addObject:object];
}

- (void)insertObject:(id)object atIndex:(NSUInteger)index {
    _MOBJCCheckArgument(self, _cmd, object, @"object");
    if (index != _members.count) _MOBJCCheckIndex(self, _cmd, index, _members.count);
    if (![self _admit:object atIndex:index]) return;
    if (index < _members.count) _driftOn++;
    [_members insertObject:object atIndex:index];
}

- (void)insertObjects:(NSArray *)objects atIndexes:(NSIndexSet *)indexes {
    checkOneObjectPerIndex(self, _cmd, objects, indexes);
    checkIndexes(self, _cmd, indexes, self.count + indexes.count);
    NSEnumerator *additions = [[objects copy] objectEnumerator];
    [indexes enumerateIndexesUsingBlock:^(NSUInteger index, BOOL *stop) {
        [self insertObject:[additions nextObject] atIndex:MIN(index, self.count)];
    }];
}

- (void)setObject:(id)object atIndex:(NSUInteger)index {
    if (index == self.count) {
        [self addObject:object];
    } else {
        [self replaceObjectAtIndex:index withObject:object];
    }
}

- (void)setObject:(id)object atIndexedSubscript:(NSUInteger)index {
    [self setObject:object atIndex:index];
}

- (void)replaceObjectAtIndex:(NSUInteger)index withObject:(id)object {
    _MOBJCCheckArgument(self, _cmd, object, @"object");
    _MOBJCCheckIndex(self, _cmd, index, self.count);
    if (![self _admit:object atIndex:index]) return;
    [_positions removeObjectForKey:_members[index]];
    _members[index] = object;
}

- (void)replaceObjectsAtIndexes:(NSIndexSet *)indexes withObjects:(NSArray *)objects {
    checkOneObjectPerIndex(self, _cmd, objects, indexes);
    NSArray *replacements = [objects copy];
    [self removeObjectsAtIndexes:indexes];
    [self insertObjects:replacements atIndexes:indexes];
}

- (void)_replaceRange:(NSRange)range withArray:(NSArray *)objects {
    [self removeObjectsInRange:range];
    NSMutableArray *admitted = [NSMutableArray array];
    for (id object in objects) {
        if ([self _admit:object atIndex:range.location + admitted.count]) [admitted addObject:object];
    }
    [_members replaceObjectsInRange:NSMakeRange(range.location, 0) withObjectsFromArray:admitted];
    _driftOn += admitted.count;
}

- (void)replaceObjectsInRange:(NSRange)range withObjects:(const id *)objects count:(NSUInteger)count {
    [self _replaceRange:range withArray:[NSArray arrayWithObjects:objects count:count]];
}

- (void)exchangeObjectAtIndex:(NSUInteger)first withObjectAtIndex:(NSUInteger)second {
    [_members exchangeObjectAtIndex:first withObjectAtIndex:second];
    [_positions setObject:@(first) forKey:_members[first]];
    [_positions setObject:@(second) forKey:_members[second]];
}

- (void)moveObjectsAtIndexes:(NSIndexSet *)indexes toIndex:(NSUInteger)index {
    NSArray *moved = [self objectsAtIndexes:indexes];
    _MOBJCCheckIndex(self, _cmd, index, self.count - moved.count + 1);
    [self removeObjectsAtIndexes:indexes];
    [self _replaceRange:NSMakeRange(index, 0) withArray:moved];
}

- (void)removeObjectAtIndex:(NSUInteger)index {
    _MOBJCCheckIndex(self, _cmd, index, self.count);
    [_positions removeObjectForKey:_members[index]];
    [_members removeObjectAtIndex:index];
    if (index < _members.count) _driftBack++;
}

- (void)removeObject:(id)object {
    NSUInteger index = [self indexOfObject:object];
    if (index != NSNotFound) [self removeObjectAtIndex:index];
}

/// Whether a subclass has its own -removeObjectAtIndex:, which every removal must then go through.
- (BOOL)_removesByPrimitive {
    SEL primitive = @selector(removeObjectAtIndex:);
    return [self methodForSelector:primitive] != [NSMutableOrderedSet instanceMethodForSelector:primitive];
}

- (void)removeObjectsAtIndexes:(NSIndexSet *)indexes {
    checkIndexes(self, _cmd, indexes, self.count);
    if ([self _removesByPrimitive]) {
        return [indexes enumerateIndexesWithOptions:NSEnumerationReverse usingBlock:^(NSUInteger index, BOOL *stop) {
            [self removeObjectAtIndex:index];
        }];
    }
    for (id member in [_members objectsAtIndexes:indexes]) [_positions removeObjectForKey:member];
    [_members removeObjectsAtIndexes:indexes];
    _driftBack += indexes.count;
}

- (void)removeObjectsInRange:(NSRange)range {
    _MOBJCCheckRange(self, _cmd, range, self.count);
    [self removeObjectsAtIndexes:[NSIndexSet indexSetWithIndexesInRange:range]];
}

- (void)removeAllObjects {
    if ([self _removesByPrimitive]) return [self removeObjectsInRange:NSMakeRange(0, self.count)];
    [_positions removeAllObjects];
    [_members removeAllObjects];
}

- (void)_removeObjectsWhoseMembershipIn:(id)other is:(BOOL)membership {
    [self removeObjectsAtIndexes:[self indexesOfObjectsPassingTest:^BOOL(id object, NSUInteger index, BOOL *stop) {
        return [other containsObject:object] == membership;
    }]];
}

- (void)removeObjectsInArray:(NSArray *)array {
    [self minusSet:[NSSet setWithArray:array]];
}

- (void)unionOrderedSet:(NSOrderedSet *)other {
    [self addObjectsFromArray:other.array];
}

- (void)minusOrderedSet:(NSOrderedSet *)other {
    [self _removeObjectsWhoseMembershipIn:other is:YES];
}

- (void)intersectOrderedSet:(NSOrderedSet *)other {
    [self _removeObjectsWhoseMembershipIn:other is:NO];
}

- (void)unionSet:(NSSet *)other {
    [self addObjectsFromArray:other.allObjects];
}

- (void)minusSet:(NSSet *)other {
    [self _removeObjectsWhoseMembershipIn:other is:YES];
}

- (void)intersectSet:(NSSet *)other {
    [self _removeObjectsWhoseMembershipIn:other is:NO];
}

- (void)sortUsingComparator:(NSComparator)comparator {
    [self sortWithOptions:0 usingComparator:comparator];
}

- (void)sortWithOptions:(NSSortOptions)options usingComparator:(NSComparator)comparator {
    [self sortRange:NSMakeRange(0, self.count) options:options usingComparator:comparator];
}

- (void)sortRange:(NSRange)range options:(NSSortOptions)options usingComparator:(NSComparator)comparator {
    [self _replaceRange:range withArray:[[_members subarrayWithRange:range] sortedArrayUsingComparator:comparator]];
}

@end

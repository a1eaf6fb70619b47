// Differences between arrays. Equal elements get the same number, and a native compares the numbers.

/// Adds to the two sets the indexes of a shortest edit from `old` to `new`, which are arrays of small numbers.
void _MOBJCDiffNumbers(NSArray *old, NSArray *new, NSMutableIndexSet *removes, NSMutableIndexSet *inserts);

@implementation NSOrderedCollectionChange

+ (instancetype)changeWithObject:(id)object type:(NSCollectionChangeType)type index:(NSUInteger)index {
    return [[self alloc] initWithObject:object type:type index:index];
}

+ (instancetype)changeWithObject:(id)object
                            type:(NSCollectionChangeType)type
                           index:(NSUInteger)index
                 associatedIndex:(NSUInteger)associatedIndex {
    return [[self alloc] initWithObject:object type:type index:index associatedIndex:associatedIndex];
}

- (instancetype)initWithObject:(id)object type:(NSCollectionChangeType)type index:(NSUInteger)index {
    return [self initWithObject:object type:type index:index associatedIndex:NSNotFound];
}

- (instancetype)initWithObject:(id)object
                          type:(NSCollectionChangeType)type
                         index:(NSUInteger)index
               associatedIndex:(NSUInteger)associatedIndex {
    _object = object;
    _changeType = type;
    _index = index;
    _associatedIndex = associatedIndex;
    return self;
}

- (BOOL)isEqual:(id)object {
    if (![object isKindOfClass:[NSOrderedCollectionChange class]]) return NO;
    NSOrderedCollectionChange *other = object;
    return _changeType == other.changeType && _index == other.index && _associatedIndex == other.associatedIndex &&
           (_object == other.object || [_object isEqual:other.object]);
}

- (NSUInteger)hash {
    return 2 * _index + _changeType;
}

@end

static NSArray *changesAt(NSIndexSet *indexes, NSArray *objects, NSCollectionChangeType type) {
    NSMutableArray *changes = [NSMutableArray array];
    [indexes enumerateIndexesUsingBlock:^(NSUInteger index, BOOL *stop) {
        [changes addObject:[NSOrderedCollectionChange changeWithObject:objects[changes.count] type:type index:index]];
    }];
    return changes;
}

@implementation NSOrderedCollectionDifference {
    NSArray<NSOrderedCollectionChange *> *_changes;
}

- (instancetype)initWithChanges:(NSArray<NSOrderedCollectionChange *> *)changes {
    NSMutableArray *insertions = [NSMutableArray array], *removals = [NSMutableArray array];
    NSArray *byIndex = @[ [NSSortDescriptor sortDescriptorWithKey:@"index" ascending:YES] ];
    for (NSOrderedCollectionChange *change in [changes sortedArrayUsingDescriptors:byIndex]) {
        [change.changeType == NSCollectionChangeInsert ? insertions : removals addObject:change];
    }
    _insertions = [insertions copy];
    _removals = [removals copy];
    _changes = [[removals reverseObjectEnumerator].allObjects arrayByAddingObjectsFromArray:insertions];
    _hasChanges = changes.count > 0;
    return self;
}

- (instancetype)initWithInsertIndexes:(NSIndexSet *)inserts
                      insertedObjects:(NSArray *)inserted
                        removeIndexes:(NSIndexSet *)removes
                       removedObjects:(NSArray *)removed {
    return [self initWithInsertIndexes:inserts
                       insertedObjects:inserted
                         removeIndexes:removes
                        removedObjects:removed
                     additionalChanges:@[]];
}

- (instancetype)initWithInsertIndexes:(NSIndexSet *)inserts
                      insertedObjects:(NSArray *)inserted
                        removeIndexes:(NSIndexSet *)removes
                       removedObjects:(NSArray *)removed
                    additionalChanges:(NSArray *)changes {
    NSMutableArray *all = [NSMutableArray arrayWithArray:changes];
    [all addObjectsFromArray:changesAt(inserts, inserted, NSCollectionChangeInsert)];
    [all addObjectsFromArray:changesAt(removes, removed, NSCollectionChangeRemove)];
    return [self initWithChanges:all];
}

- (NSOrderedCollectionDifference *)differenceByTransformingChangesWithBlock:
    (NSOrderedCollectionChange * (^)(NSOrderedCollectionChange *change))block {
    NSMutableArray *changes = [NSMutableArray array];
    for (NSOrderedCollectionChange *change in _changes) [changes addObject:block(change)];
    return [[NSOrderedCollectionDifference alloc] initWithChanges:changes];
}

- (instancetype)inverseDifference {
    return [self differenceByTransformingChangesWithBlock:^(NSOrderedCollectionChange *change) {
        return [NSOrderedCollectionChange changeWithObject:change.object
                                                      type:!change.changeType
                                                     index:change.index
                                           associatedIndex:change.associatedIndex];
    }];
}

- (NSUInteger)countByEnumeratingWithState:(NSFastEnumerationState *)state
                                  objects:(id __unsafe_unretained *)buffer
                                    count:(NSUInteger)room {
    return [_changes countByEnumeratingWithState:state objects:buffer count:room];
}

- (BOOL)isEqual:(id)other {
    return [other isKindOfClass:[NSOrderedCollectionDifference class]] && [_changes isEqual:_MOBJCCollect(other)];
}

- (NSUInteger)hash {
    return _changes.count;
}

@end

/// The index of each change whose object no other has, by that object.
static NSMapTable *indexesOfUnique(NSArray<NSOrderedCollectionChange *> *changes) {
    NSMapTable *indexes = [NSMapTable new];
    for (NSOrderedCollectionChange *change in changes) {
        [indexes setObject:@([indexes objectForKey:change.object] ? NSNotFound : change.index) forKey:change.object];
    }
    return indexes;
}

/// `full` with its moves paired up and its objects left out, as far as `options` asks.
static NSOrderedCollectionDifference *differenceWithOptions(NSOrderedCollectionDifference *full,
                                                            NSOrderedCollectionDifferenceCalculationOptions options) {
    NSMapTable *inserted = indexesOfUnique(full.insertions), *removed = indexesOfUnique(full.removals);
    return [full differenceByTransformingChangesWithBlock:^(NSOrderedCollectionChange *change) {
        NSNumber *to = [inserted objectForKey:change.object], *from = [removed objectForKey:change.object];
        BOOL isMove = options & NSOrderedCollectionDifferenceCalculationInferMoves && to && from &&
                      to.integerValue != NSNotFound && from.integerValue != NSNotFound;
        BOOL isInsertion = change.changeType == NSCollectionChangeInsert;
        NSUInteger otherEnd = isMove ? (isInsertion ? from : to).integerValue : NSNotFound;
        NSUInteger omission = isInsertion ? NSOrderedCollectionDifferenceCalculationOmitInsertedObjects
                                          : NSOrderedCollectionDifferenceCalculationOmitRemovedObjects;
        return [NSOrderedCollectionChange changeWithObject:options & omission ? nil : change.object
                                                      type:change.changeType
                                                     index:change.index
                                           associatedIndex:otherEnd];
    }];
}

/// `number` gives equal elements the same number.
static NSOrderedCollectionDifference *differenceByNumbering(NSArray *old, NSArray *new,
                                                            NSOrderedCollectionDifferenceCalculationOptions options,
                                                            NSNumber * (^number)(id object)) {
    NSMutableArray *oldNumbers = [NSMutableArray array], *newNumbers = [NSMutableArray array];
    for (id object in old) [oldNumbers addObject:number(object)];
    for (id object in new) [newNumbers addObject:number(object)];
    NSMutableIndexSet *removes = [NSMutableIndexSet indexSet], *inserts = [NSMutableIndexSet indexSet];
    _MOBJCDiffNumbers(oldNumbers, newNumbers, removes, inserts);
    NSOrderedCollectionDifference *full =
        [[NSOrderedCollectionDifference alloc] initWithInsertIndexes:inserts
                                                     insertedObjects:[new objectsAtIndexes:inserts]
                                                       removeIndexes:removes
                                                      removedObjects:[old objectsAtIndexes:removes]];
    return options ? differenceWithOptions(full, options) : full;
}

@implementation NSArray (NSArrayDiffing)

- (NSOrderedCollectionDifference *)differenceFromArray:(NSArray *)old {
    return [self differenceFromArray:old withOptions:0];
}

- (NSOrderedCollectionDifference *)differenceFromArray:(NSArray *)old
                                           withOptions:(NSOrderedCollectionDifferenceCalculationOptions)options {
    NSMutableOrderedSet *kinds = [NSMutableOrderedSet orderedSet];
    return differenceByNumbering(old, self, options, ^(id object) {
        [kinds addObject:object];
        return @([kinds indexOfObject:object]);
    });
}

- (NSOrderedCollectionDifference *)differenceFromArray:(NSArray *)old
                                           withOptions:(NSOrderedCollectionDifferenceCalculationOptions)options
                                  usingEquivalenceTest:(BOOL (^)(id first, id second))test {
    NSMutableArray *kinds = [NSMutableArray array];
    return differenceByNumbering(old, self, options, ^(id object) {
        NSUInteger kind = 0;
        while (kind < kinds.count && !test(kinds[kind], object)) kind++;
        kinds[kind] = object;
        return @(kind);
    });
}

- (NSArray *)arrayByApplyingDifference:(NSOrderedCollectionDifference *)difference {
    NSMutableArray *result = [self mutableCopy], *inserted = [NSMutableArray array];
    NSMutableIndexSet *removes = [NSMutableIndexSet indexSet], *inserts = [NSMutableIndexSet indexSet];
    for (NSOrderedCollectionChange *removal in difference.removals) {
        if (removal.index >= self.count) return nil;
        [removes addIndex:removal.index];
    }
    [result removeObjectsAtIndexes:removes];
    for (NSOrderedCollectionChange *insertion in difference.insertions) {
        if (!insertion.object || insertion.index > result.count + inserted.count) return nil;
        [inserts addIndex:insertion.index];
        [inserted addObject:insertion.object];
    }
    [result insertObjects:inserted atIndexes:inserts];
    return [result copy];
}

@end

static NSArray *applyOrRefuse(id receiver, SEL selector, NSArray *array,
                              NSOrderedCollectionDifference *difference) {
    NSArray *result = [array arrayByApplyingDifference:difference];
    if (!result) {
        _MOBJCRefuse(receiver, selector, NSInvalidArgumentException, @"the difference does not fit the collection");
    }
    return result;
}

@implementation NSMutableArray (NSArrayDiffing)

- (void)applyDifference:(NSOrderedCollectionDifference *)difference {
    [self setArray:applyOrRefuse(self, _cmd, self, difference)];
}

@end

@implementation NSOrderedSet (NSOrderedSetDiffing)

- (NSOrderedCollectionDifference *)differenceFromOrderedSet:(NSOrderedSet *)old {
    return [self.array differenceFromArray:old.array];
}

- (NSOrderedSet *)orderedSetByApplyingDifference:(NSOrderedCollectionDifference *)difference {
    NSArray *result = [self.array arrayByApplyingDifference:difference];
    return result ? [NSOrderedSet orderedSetWithArray:result] : nil;
}

@end

@implementation NSMutableOrderedSet (NSOrderedSetDiffing)

- (void)applyDifference:(NSOrderedCollectionDifference *)difference {
    [self _replaceRange:NSMakeRange(0, self.count) withArray:applyOrRefuse(self, _cmd, self.array, difference)];
}

@end

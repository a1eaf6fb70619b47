// NSIndexSet and NSMutableIndexSet, in terms of runs of consecutive indexes.

/// Gives `set` the indexes of `source`, or none.
void _MOBJCIndexesSetUp(NSIndexSet *set, NSIndexSet *source);
void _MOBJCIndexesAdd(NSIndexSet *set, SEL selector, NSRange range);
/// The first or last run of `set` within `range`, or {NSNotFound, 0}.
NSRange _MOBJCFirstRun(NSIndexSet *set, NSRange range);
NSRange _MOBJCLastRun(NSIndexSet *set, NSRange range);

static const NSRange everyIndex = {0, NSNotFound};

@implementation NSIndexSet

+ (instancetype)indexSet {
    return [[self alloc] init];
}

+ (instancetype)indexSetWithIndex:(NSUInteger)index {
    return [[self alloc] initWithIndex:index];
}

+ (instancetype)indexSetWithIndexesInRange:(NSRange)range {
    return [[self alloc] initWithIndexesInRange:range];
}

- (instancetype)init {
    _MOBJCIndexesSetUp(self, nil);
    return self;
}

- (instancetype)initWithIndex:(NSUInteger)index {
    return [self initWithIndexesInRange:NSMakeRange(index, 1)];
}

- (instancetype)initWithIndexesInRange:(NSRange)range {
    _MOBJCIndexesSetUp(self, nil);
    _MOBJCIndexesAdd(self, _cmd, range);
    return self;
}

- (instancetype)initWithIndexSet:(NSIndexSet *)other {
    _MOBJCIndexesSetUp(self, other);
    return self;
}

- (id)copyWithZone:(NSZone *)zone {
    return [self isMemberOfClass:[NSIndexSet class]] ? self : [[NSIndexSet alloc] initWithIndexSet:self];
}

- (id)mutableCopyWithZone:(NSZone *)zone {
    return [[NSMutableIndexSet alloc] initWithIndexSet:self];
}

- (NSUInteger)firstIndex {
    return [self indexGreaterThanOrEqualToIndex:0];
}

- (NSUInteger)lastIndex {
    return [self indexLessThanIndex:NSNotFound];
}

- (NSUInteger)indexGreaterThanIndex:(NSUInteger)index {
    return index < NSNotFound ? [self indexGreaterThanOrEqualToIndex:index + 1] : NSNotFound;
}

- (NSUInteger)indexGreaterThanOrEqualToIndex:(NSUInteger)index {
    return _MOBJCFirstRun(self, (NSRange){index, NSNotFound}).location;
}

- (NSUInteger)indexLessThanIndex:(NSUInteger)index {
    NSRange run = _MOBJCLastRun(self, (NSRange){0, index});
    return run.length ? NSMaxRange(run) - 1 : NSNotFound;
}

- (NSUInteger)indexLessThanOrEqualToIndex:(NSUInteger)index {
    return [self indexLessThanIndex:index < NSNotFound ? index + 1 : index];
}

- (NSUInteger)getIndexes:(NSUInteger *)buffer maxCount:(NSUInteger)room inIndexRange:(NSRangePointer)range {
    if (room == 0) return 0;
    __block NSUInteger count = 0;
    [self enumerateIndexesInRange:range ? *range : everyIndex options:0
                       usingBlock:^(NSUInteger index, BOOL *stop) {
                           buffer[count++] = index;
                           *stop = count == room;
                       }];
    if (range && count) *range = NSMakeRange(buffer[count - 1] + 1, NSMaxRange(*range) - buffer[count - 1] - 1);
    return count;
}

- (BOOL)containsIndex:(NSUInteger)index {
    return [self countOfIndexesInRange:(NSRange){index, 1}] != 0;
}

- (BOOL)containsIndexesInRange:(NSRange)range {
    return range.length > 0 && NSEqualRanges(_MOBJCFirstRun(self, range), range);
}

- (BOOL)intersectsIndexesInRange:(NSRange)range {
    return _MOBJCFirstRun(self, range).length > 0;
}

- (BOOL)containsIndexes:(NSIndexSet *)other {
    __block BOOL isMissing = NO;
    [other enumerateRangesUsingBlock:^(NSRange run, BOOL *stop) {
        *stop = isMissing = ![self containsIndexesInRange:run];
    }];
    return !isMissing;
}

- (BOOL)isEqual:(id)other {
    return [self isEqualToIndexSet:other];
}

- (NSUInteger)hash {
    return self.count + self.firstIndex + self.lastIndex;
}

- (void)enumerateRangesUsingBlock:(void (^)(NSRange range, BOOL *stop))block {
    [self enumerateRangesWithOptions:0 usingBlock:block];
}

- (void)enumerateRangesWithOptions:(NSEnumerationOptions)options usingBlock:(void (^)(NSRange range, BOOL *stop))block {
    [self enumerateRangesInRange:everyIndex options:options usingBlock:block];
}

- (void)enumerateRangesInRange:(NSRange)rest
                       options:(NSEnumerationOptions)options
                    usingBlock:(void (^)(NSRange range, BOOL *stop))block {
    BOOL stop = NO, isReversed = (options & NSEnumerationReverse) != 0;
    while (!stop) {
        NSRange run = isReversed ? _MOBJCLastRun(self, rest) : _MOBJCFirstRun(self, rest);
        if (run.length == 0) break;
        block(run, &stop);
        rest = isReversed ? NSMakeRange(rest.location, run.location - rest.location)
                          : NSMakeRange(NSMaxRange(run), NSMaxRange(rest) - NSMaxRange(run));
    }
}

- (void)enumerateIndexesUsingBlock:(void (^)(NSUInteger index, BOOL *stop))block {
    [self enumerateIndexesWithOptions:0 usingBlock:block];
}

- (void)enumerateIndexesWithOptions:(NSEnumerationOptions)options
                         usingBlock:(void (^)(NSUInteger index, BOOL *stop))block {
    [self enumerateIndexesInRange:everyIndex options:options usingBlock:block];
}

- (void)enumerateIndexesInRange:(NSRange)range
                        options:(NSEnumerationOptions)options
                     usingBlock:(void (^)(NSUInteger index, BOOL *stop))block {
    [self enumerateRangesInRange:range options:options usingBlock:^(NSRange run, BOOL *stop) {
        for (NSUInteger done = 0; done < run.length && !*stop; done++) {
            block(run.location + (options & NSEnumerationReverse ? run.length - 1 - done : done), stop);
        }
    }];
}

- (NSUInteger)indexPassingTest:(BOOL (^)(NSUInteger index, BOOL *stop))test {
    return [self indexWithOptions:0 passingTest:test];
}

- (NSUInteger)indexWithOptions:(NSEnumerationOptions)options passingTest:(BOOL (^)(NSUInteger index, BOOL *stop))test {
    return [self indexInRange:everyIndex options:options passingTest:test];
}

- (NSUInteger)indexInRange:(NSRange)range
                   options:(NSEnumerationOptions)options
               passingTest:(BOOL (^)(NSUInteger index, BOOL *stop))test {
    __block NSUInteger found = NSNotFound;
    [self enumerateIndexesInRange:range options:options usingBlock:^(NSUInteger index, BOOL *stop) {
        if (!test(index, stop)) return;
        found = index;
        *stop = YES;
    }];
    return found;
}

- (NSIndexSet *)indexesPassingTest:(BOOL (^)(NSUInteger index, BOOL *stop))test {
    return [self indexesWithOptions:0 passingTest:test];
}

- (NSIndexSet *)indexesWithOptions:(NSEnumerationOptions)options
                       passingTest:(BOOL (^)(NSUInteger index, BOOL *stop))test {
    return [self indexesInRange:everyIndex options:options passingTest:test];
}

- (NSIndexSet *)indexesInRange:(NSRange)range
                       options:(NSEnumerationOptions)options
                   passingTest:(BOOL (^)(NSUInteger index, BOOL *stop))test {
    NSMutableIndexSet *found = [NSMutableIndexSet indexSet];
    [self enumerateIndexesInRange:range options:options usingBlock:^(NSUInteger index, BOOL *stop) {
        if (test(index, stop)) [found addIndex:index];
    }];
    return [found copy];
}

- (NSString *)description {
    if (self.count == 0) return [[super description] stringByAppendingString:@"(no indexes)"];
    NSMutableArray *runs = [NSMutableArray array];
    [self enumerateRangesUsingBlock:^(NSRange run, BOOL *stop) {
        [runs addObject:run.length == 1 ? @(run.location).stringValue
                                        : [NSString stringWithFormat:@"%lu-%lu", run.location, NSMaxRange(run) - 1]];
    }];
    return [[super description] stringByAppendingFormat:@"[number of indexes: %lu (in %lu ranges), indexes: (%@)]",
                                                        self.count, runs.count, [runs componentsJoinedByString:@" "]];
}

@end

@implementation NSMutableIndexSet

- (void)addIndex:(NSUInteger)index {
    [self addIndexesInRange:(NSRange){index, 1}];
}

- (void)addIndexes:(NSIndexSet *)other {
    [other enumerateRangesUsingBlock:^(NSRange run, BOOL *stop) { [self addIndexesInRange:run]; }];
}

- (void)removeIndex:(NSUInteger)index {
    [self removeIndexesInRange:(NSRange){index, 1}];
}

- (void)removeIndexes:(NSIndexSet *)other {
    [other enumerateRangesUsingBlock:^(NSRange run, BOOL *stop) { [self removeIndexesInRange:run]; }];
}

- (void)removeAllIndexes {
    _MOBJCIndexesSetUp(self, nil);
}

// A shift to the left overwrites the indexes that it passes over, and drops those that fall below zero.
- (void)shiftIndexesStartingAtIndex:(NSUInteger)index by:(NSInteger)delta {
    NSIndexSet *before = [self copy];
    NSUInteger drop = delta < 0 ? -delta : 0, start = MAX(index, drop);
    [self removeIndexesInRange:NSMakeRange(start - drop, NSNotFound)];
    [before enumerateRangesInRange:NSMakeRange(start, NSNotFound) options:0 usingBlock:^(NSRange run, BOOL *stop) {
        [self addIndexesInRange:NSMakeRange(run.location + delta, run.length)];
    }];
}

@end

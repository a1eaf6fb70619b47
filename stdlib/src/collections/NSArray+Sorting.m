// Sorting arrays, and searching sorted ones.

/// Neither array may change meanwhile. `sendsCompare` promises that `comparator` does nothing but send -compare:.
NSArray *_MOBJCSortedByKeys(NSArray *objects, NSArray *keys, NSComparator comparator, BOOL sendsCompare,
                            BOOL ascending);

static NSComparator comparatorSending(SEL selector) {
    if (selector == @selector(compare:)) return ^(id first, id second) { return [(NSNumber *)first compare:second]; };
    return ^(id first, id second) {
        return ((NSComparisonResult (*)(id, SEL, id))objc_msgSend)(first, selector, second);
    };
}

static NSArray *sortedByComparator(NSArray *objects, NSArray *keys, NSComparator comparator) {
    return _MOBJCSortedByKeys(objects, keys, comparator, /* sendsCompare */ NO, /* ascending */ YES);
}

static NSArray *sortedBySelector(NSArray *objects, NSArray *keys, SEL selector) {
    BOOL sendsCompare = selector == @selector(compare:);
    return _MOBJCSortedByKeys(objects, keys, comparatorSending(selector), sendsCompare, /* ascending */ YES);
}

@implementation NSArray (NSArraySorting)

- (NSArray *)sortedArrayUsingSelector:(SEL)selector {
    NSArray *objects = [self copy];
    return sortedBySelector(objects, objects, selector);
}

- (NSArray *)sortedArrayUsingComparator:(NSComparator)comparator {
    NSArray *objects = [self copy];
    return sortedByComparator(objects, objects, comparator);
}

- (NSArray *)sortedArrayWithOptions:(NSSortOptions)options usingComparator:(NSComparator)comparator {
    return [self sortedArrayUsingComparator:comparator];
}

- (NSArray *)sortedArrayUsingFunction:(NSInteger (*)(id, id, void *))function context:(void *)context {
    return [self sortedArrayUsingComparator:^NSComparisonResult(id first, id second) {
        return function(first, second, context);
    }];
}

// The sort notices runs that are in order by itself, so a hint has nothing to say.
- (NSData *)sortedArrayHint {
    return [NSData data];
}

- (NSArray *)sortedArrayUsingFunction:(NSInteger (*)(id, id, void *))function
                              context:(void *)context
                                 hint:(NSData *)hint {
    return [self sortedArrayUsingFunction:function context:context];
}

- (NSUInteger)indexOfObject:(id)object
              inSortedRange:(NSRange)range
                    options:(NSBinarySearchingOptions)options
            usingComparator:(NSComparator)comparator {
    _MOBJCCheckRange(self, _cmd, range, self.count);
    _MOBJCCheckArgument(self, _cmd, object, @"object");
    _MOBJCCheckArgument(self, _cmd, comparator, @"comparator");
    BOOL wantsLast = (options & NSBinarySearchingLastEqual) != 0;
    if (wantsLast && options & NSBinarySearchingFirstEqual) {
        _MOBJCRefuse(self, _cmd, NSInvalidArgumentException,
                     @"both NSBinarySearchingFirstEqual and NSBinarySearchingLastEqual options cannot be specified");
    }
    NSUInteger low = range.location, high = NSMaxRange(range), found = NSNotFound;
    while (low < high) {
        NSUInteger middle = low + (high - low) / 2;
        NSComparisonResult order = comparator([self objectAtIndex:middle], object);
        if (order == NSOrderedSame) found = middle;
        if (order < 0 || (order == NSOrderedSame && wantsLast)) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return options & NSBinarySearchingInsertionIndex ? low : found;
}

@end

@implementation NSMutableArray (NSArraySorting)

- (void)sortUsingSelector:(SEL)selector {
    [self setArray:[self sortedArrayUsingSelector:selector]];
}

- (void)sortUsingComparator:(NSComparator)comparator {
    [self setArray:[self sortedArrayUsingComparator:comparator]];
}

- (void)sortWithOptions:(NSSortOptions)options usingComparator:(NSComparator)comparator {
    [self sortUsingComparator:comparator];
}

- (void)sortUsingFunction:(NSInteger (*)(id, id, void *))function context:(void *)context {
    [self setArray:[self sortedArrayUsingFunction:function context:context]];
}

@end

// NSPointerArray: an array of cells, each of which holds one pointer in the chosen way and never changes.

@interface _MOBJCPointerCell : NSObject {
  @public
    id _strong;
    __weak id _weak;
    void *_plain;
}
@end

@implementation _MOBJCPointerCell

- (instancetype)initWithPointer:(void *)pointer options:(NSPointerFunctionsOptions)options {
    switch (options & ~(NSPointerFunctionsObjectPointerPersonality | NSPointerFunctionsCopyIn)) {
    case NSPointerFunctionsStrongMemory:
        _strong = options & NSPointerFunctionsCopyIn ? [(__bridge id)pointer copy] : (__bridge id)pointer;
        break;
    case NSPointerFunctionsWeakMemory:
    case NSPointerFunctionsZeroingWeakMemory:
        _weak = (__bridge id)pointer;
        break;
    default:
        _plain = pointer;
    }
    return self;
}

- (void *)pointer {
    return _plain ?: (__bridge void *)(_strong ?: _weak);
}

@end

@implementation NSPointerArray {
    NSMutableArray<_MOBJCPointerCell *> *_cells;
    NSPointerFunctionsOptions _options;
}

+ (NSPointerArray *)strongObjectsPointerArray {
    return [self pointerArrayWithOptions:NSPointerFunctionsStrongMemory];
}

+ (NSPointerArray *)weakObjectsPointerArray {
    return [self pointerArrayWithOptions:NSPointerFunctionsWeakMemory];
}

+ (id)pointerArrayWithStrongObjects { return [self strongObjectsPointerArray]; }
+ (id)pointerArrayWithWeakObjects { return [self weakObjectsPointerArray]; }

+ (NSPointerArray *)pointerArrayWithOptions:(NSPointerFunctionsOptions)options {
    return [[self alloc] initWithOptions:options];
}

- (instancetype)init {
    return [self initWithOptions:NSPointerFunctionsStrongMemory];
}

- (instancetype)initWithOptions:(NSPointerFunctionsOptions)options {
    _cells = [NSMutableArray array];
    _options = options;
    return self;
}

+ (NSPointerArray *)pointerArrayWithPointerFunctions:(NSPointerFunctions *)functions {
    return [[self alloc] initWithPointerFunctions:functions];
}

- (instancetype)initWithPointerFunctions:(NSPointerFunctions *)functions {
    return [self initWithOptions:[functions _options]];
}

- (_MOBJCPointerCell *)_cellFor:(void *)pointer {
    return [[_MOBJCPointerCell alloc] initWithPointer:pointer options:_options];
}

- (NSUInteger)count {
    return _cells.count;
}

- (void)setCount:(NSUInteger)count {
    while (_cells.count < count) [self addPointer:NULL];
    [_cells removeObjectsInRange:NSMakeRange(count, _cells.count - count)];
}

- (void *)pointerAtIndex:(NSUInteger)index {
    _MOBJCCheckIndex(self, _cmd, index, _cells.count);
    return [_cells[index] pointer];
}

- (void)addPointer:(void *)pointer {
    [_cells addObject:[self _cellFor:pointer]];
}

- (void)insertPointer:(void *)pointer atIndex:(NSUInteger)index {
    _MOBJCCheckIndex(self, _cmd, index, _cells.count + 1);
    [_cells insertObject:[self _cellFor:pointer] atIndex:index];
}

- (void)replacePointerAtIndex:(NSUInteger)index withPointer:(void *)pointer {
    _MOBJCCheckIndex(self, _cmd, index, _cells.count);
    _cells[index] = [self _cellFor:pointer];
}

- (void)removePointerAtIndex:(NSUInteger)index {
    _MOBJCCheckIndex(self, _cmd, index, _cells.count);
    [_cells removeObjectAtIndex:index];
}

- (void)compact {
    [_cells removeObjectsAtIndexes:[_cells indexesOfObjectsPassingTest:^BOOL(id cell, NSUInteger index, BOOL *stop) {
        return [(_MOBJCPointerCell *)cell pointer] == NULL;
    }]];
}

- (NSArray *)allObjects {
    NSMutableArray *objects = [NSMutableArray array];
    for (id object in self) {
        if (object) [objects addObject:object];
    }
    return objects;
}

// One at a time, since a weak object may die while the loop runs.
- (NSUInteger)countByEnumeratingWithState:(NSFastEnumerationState *)state
                                  objects:(id __unsafe_unretained *)buffer
                                    count:(NSUInteger)room {
    if ([_cells countByEnumeratingWithState:state objects:buffer count:MIN(room, 1)] == 0) return 0;
    _MOBJCPointerCell *cell = buffer[0];
    __autoreleasing id weak = cell->_weak;
    *(void **)buffer = weak ? (__bridge void *)weak : [cell pointer];
    return 1;
}

- (id)copyWithZone:(NSZone *)zone {
    NSPointerArray *copy = [[[self class] alloc] initWithOptions:_options];
    [copy->_cells setArray:_cells];
    return copy;
}

@end

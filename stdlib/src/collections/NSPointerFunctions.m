// NSPointerFunctions, and the tables that hash and compare by a program's own functions.
//
// Such a table keeps an ordinary one, whose keys are cells that call those functions.

@implementation NSPointerFunctions {
    NSPointerFunctionsOptions _options;
}

+ (NSPointerFunctions *)pointerFunctionsWithOptions:(NSPointerFunctionsOptions)options {
    return [[self alloc] initWithOptions:options];
}

- (instancetype)initWithOptions:(NSPointerFunctionsOptions)options {
    _options = options;
    return self;
}

- (id)copyWithZone:(NSZone *)zone {
    NSPointerFunctions *copy = [NSPointerFunctions pointerFunctionsWithOptions:_options];
    copy.hashFunction = _hashFunction;
    copy.isEqualFunction = _isEqualFunction;
    return copy;
}

- (NSPointerFunctionsOptions)_options { return _options; }
- (BOOL)_isCustom { return _hashFunction || _isEqualFunction; }

- (BOOL)_holdsWeakly {
    const NSPointerFunctionsOptions memory = 0xFF;
    return (_options & memory) == NSPointerFunctionsWeakMemory ||
           (_options & memory) == NSPointerFunctionsZeroingWeakMemory;
}

- (BOOL)_sendsMessages {
    const NSPointerFunctionsOptions personality = 0xFF00;
    return (_options & personality) == NSPointerFunctionsObjectPersonality;
}

- (NSUInteger)_hashOf:(void *)item {
    if (_hashFunction) return _hashFunction(item, NULL);
    return [self _sendsMessages] ? [(__bridge id)item hash] : (NSUInteger)item;
}

- (BOOL)_is:(void *)first equalTo:(void *)second {
    if (_isEqualFunction) return _isEqualFunction(first, second, NULL);
    return first == second || ([self _sendsMessages] && [(__bridge id)first isEqual:(__bridge id)second]);
}

@end

@interface _MOBJCKeyCell : _MOBJCPointerCell
@end

@implementation _MOBJCKeyCell {
    NSPointerFunctions *_functions;
    /// Kept, so that the cell can still be removed after a weak key has died.
    NSUInteger _hash;
}

- (instancetype)initWithKey:(void *)key functions:(NSPointerFunctions *)functions {
    _functions = functions;
    _hash = [functions _hashOf:key];
    return [self initWithPointer:key options:[functions _options]];
}

- (NSUInteger)hash { return _hash; }

- (BOOL)isEqual:(_MOBJCKeyCell *)other {
    return [self pointer] && [other pointer] && [_functions _is:[self pointer] equalTo:[other pointer]];
}

@end

@interface _MOBJCCustomMapTable : NSMapTable
@end

@implementation _MOBJCCustomMapTable {
    NSPointerFunctions *_functions;
    NSMapTable<_MOBJCKeyCell *, id> *_cells;
}

- (instancetype)initWithFunctions:(NSPointerFunctions *)functions valueOptions:(NSPointerFunctionsOptions)options {
    _functions = [functions copy];
    _cells = [NSMapTable mapTableWithKeyOptions:NSPointerFunctionsStrongMemory valueOptions:options];
    return self;
}

- (_MOBJCKeyCell *)cellFor:(id)key {
    return key ? [[_MOBJCKeyCell alloc] initWithKey:(__bridge void *)key functions:_functions] : nil;
}

/// The table's own key that equals `key`, or nil.
- (id)keyLike:(id)key { return (__bridge id)[(_MOBJCKeyCell *)_MOBJCTableKey(_cells, [self cellFor:key]) pointer]; }

- (NSMapTable *)liveCells {
    if (![_functions _holdsWeakly]) return _cells;
    for (_MOBJCKeyCell *cell in NSAllMapTableKeys(_cells)) {
        if (![cell pointer]) [_cells removeObjectForKey:cell];
    }
    return _cells;
}

- (NSUInteger)count { return [self liveCells].count; }
- (id)objectForKey:(id)key { return [_cells objectForKey:[self cellFor:key]]; }
- (void)setObject:(id)object forKey:(id)key { [_cells setObject:object forKey:[self cellFor:key]]; }
- (void)removeObjectForKey:(id)key { [_cells removeObjectForKey:[self cellFor:key]]; }
- (void)removeAllObjects { [_cells removeAllObjects]; }
- (NSEnumerator *)objectEnumerator { return [[self liveCells] objectEnumerator]; }

- (NSEnumerator *)keyEnumerator {
    NSMutableArray *keys = [NSMutableArray array];
    for (_MOBJCKeyCell *cell in [self liveCells]) [keys addObject:(__bridge id)[cell pointer]];
    return [keys objectEnumerator];
}

- (NSUInteger)countByEnumeratingWithState:(NSFastEnumerationState *)state
                                  objects:(id __unsafe_unretained *)buffer
                                    count:(NSUInteger)room {
    return batchFromEnumerator(state, buffer, room, ^{ return [self keyEnumerator]; });
}

- (id)copyWithZone:(NSZone *)zone {
    _MOBJCCustomMapTable *copy = [_MOBJCCustomMapTable alloc];
    copy->_functions = _functions;
    copy->_cells = [_cells copy];
    return copy;
}

@end

@interface _MOBJCCustomHashTable : NSHashTable
@end

@implementation _MOBJCCustomHashTable {
    _MOBJCCustomMapTable *_members;
}

- (instancetype)initWithFunctions:(NSPointerFunctions *)functions {
    _members = [[_MOBJCCustomMapTable alloc] initWithFunctions:functions valueOptions:NSPointerFunctionsStrongMemory];
    return self;
}

- (NSUInteger)count { return _members.count; }
- (NSArray *)allObjects { return [_members keyEnumerator].allObjects; }
- (id)anyObject { return [[_members keyEnumerator] nextObject]; }
- (id)member:(id)object { return [_members keyLike:object]; }
- (BOOL)containsObject:(id)object { return [self member:object] != nil; }
- (void)addObject:(id)object { [_members setObject:NSNull.null forKey:object]; }
- (void)removeObject:(id)object { [_members removeObjectForKey:object]; }
- (void)removeAllObjects { [_members removeAllObjects]; }

- (NSUInteger)countByEnumeratingWithState:(NSFastEnumerationState *)state
                                  objects:(id __unsafe_unretained *)buffer
                                    count:(NSUInteger)room {
    return [_members countByEnumeratingWithState:state objects:buffer count:room];
}

- (id)copyWithZone:(NSZone *)zone {
    _MOBJCCustomHashTable *copy = [_MOBJCCustomHashTable alloc];
    copy->_members = [_members copy];
    return copy;
}

@end

// NSEnumerator, and the two that the built-in collections hand out.

/// What a for-in loop over `collection` gives.
NSArray *_MOBJCCollect(id<NSFastEnumeration> collection) {
    NSMutableArray *objects = [NSMutableArray array];
    for (id object in collection) [objects addObject:object];
    return objects;
}

/// One turn of for-in, for a subclass that has only an enumerator. The pool keeps that alive.
static NSUInteger batchFromEnumerator(NSFastEnumerationState *state, id __unsafe_unretained *buffer,
                                      NSUInteger room, NSEnumerator * (^makeEnumerator)(void)) {
    if (!state->extra[1]) {
        __autoreleasing NSEnumerator *enumerator = makeEnumerator();
        state->extra[1] = (unsigned long)(__bridge void *)enumerator;
    }
    return [(__bridge NSEnumerator *)(void *)state->extra[1] countByEnumeratingWithState:state objects:buffer
                                                                                   count:room];
}

@implementation NSEnumerator {
    /// Keeps a loop's element alive.
    id __latest;
}

- (id)nextObject {
    _MOBJCMissingPrimitive(self, _cmd);
    return nil;
}

- (NSArray *)allObjects {
    NSMutableArray *objects = [NSMutableArray array];
    for (id object = [self nextObject]; object; object = [self nextObject]) [objects addObject:object];
    return objects;
}

// One at a time, so that a loop which breaks leaves the rest.
- (NSUInteger)countByEnumeratingWithState:(NSFastEnumerationState *)state
                                  objects:(id __unsafe_unretained *)buffer
                                    count:(NSUInteger)room {
    if (room == 0) return 0;
    buffer[0] = __latest = [self nextObject];
    state->itemsPtr = buffer;
    state->mutationsPtr = state->extra;
    return __latest != nil;
}

@end

@interface __NSFastEnumerationEnumerator : NSEnumerator
- (instancetype)initWithCollection:(id<NSFastEnumeration>)collection;
@end

enum { enumerationBatchSize = 16 };

@implementation __NSFastEnumerationEnumerator {
    id<NSFastEnumeration> _collection;
    NSFastEnumerationState _state;
    __unsafe_unretained id _buffer[enumerationBatchSize];
    NSUInteger _next, _end;
    unsigned long _mutations;
}

- (instancetype)initWithCollection:(id<NSFastEnumeration>)collection {
    _collection = collection;
    return self;
}

- (id)nextObject {
    if (_next == _end) {
        BOOL isFirst = _end == 0;
        _next = 0;
        _end = [_collection countByEnumeratingWithState:&_state objects:_buffer count:enumerationBatchSize];
        if (_end == 0) {
            _collection = nil;
            return nil;
        }
        if (isFirst) _mutations = *_state.mutationsPtr;
    }
    if (*_state.mutationsPtr != _mutations) objc_enumerationMutation(_collection);
    return _state.itemsPtr[_next++];
}

@end

static NSEnumerator *enumeratorOf(id<NSFastEnumeration> collection) {
    return [[__NSFastEnumerationEnumerator alloc] initWithCollection:collection];
}

@interface __NSArrayReverseEnumerator : NSEnumerator
- (id)nextObject;
@end

@implementation __NSArrayReverseEnumerator
@end

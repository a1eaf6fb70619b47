// NSEnumerator, and the two that the built-in collections hand out.

NSEnumerator *_MOBJCEnumeratorOf(id<NSFastEnumeration> collection);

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
- (id)nextObject;
@end

@implementation __NSFastEnumerationEnumerator
@end

@interface __NSArrayReverseEnumerator : NSEnumerator
- (id)nextObject;
@end

@implementation __NSArrayReverseEnumerator
@end

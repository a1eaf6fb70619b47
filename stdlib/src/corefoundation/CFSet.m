// CFSet, and the class that shows one with unusual call-backs to Foundation.

CFMutableSetRef CFSetCreateMutable(CFAllocatorRef allocator, CFIndex capacity, const CFSetCallBacks *callBacks) {
    return _MOBJCCreateCollection([NSMutableSet set], [__NSCFSet class], nil,
                                  _MOBJCUnusualCallBacks(callBacks, sizeof *callBacks));
}

CFSetRef CFSetCreate(CFAllocatorRef allocator, const void **values, CFIndex count, const CFSetCallBacks *callBacks) {
    CFMutableSetRef set = CFSetCreateMutable(allocator, count, callBacks);
    for (CFIndex index = 0; index < count; index++) CFSetAddValue(set, values[index]);
    return set;
}

CFMutableSetRef CFSetCreateMutableCopy(CFAllocatorRef allocator, CFIndex capacity, CFSetRef set) {
    return _MOBJCCopyCollection(set);
}

CFSetRef CFSetCreateCopy(CFAllocatorRef allocator, CFSetRef set) {
    return _MOBJCCopyCollection(set);
}

const void *CFSetGetValue(CFSetRef set, const void *value) {
    return _MOBJCUnboxPointer([(NSSet *)_MOBJCContents(set) member:_MOBJCSoughtValue(set, value)]);
}

void CFSetGetValues(CFSetRef set, const void **values) {
    _MOBJCUnboxPointers(_MOBJCContents(set), values);
}

CFIndex CFSetGetCount(CFSetRef set) {
    return ((NSSet *)_MOBJCContents(set)).count;
}

Boolean CFSetContainsValue(CFSetRef set, const void *value) {
    return [(NSSet *)_MOBJCContents(set) containsObject:_MOBJCSoughtValue(set, value)];
}

void CFSetApplyFunction(CFSetRef set, CFSetApplierFunction applier, void *context) {
    for (id member in ((NSSet *)_MOBJCContents(set)).allObjects) applier(_MOBJCUnboxPointer(member), context);
}

void CFSetAddValue(CFMutableSetRef set, const void *value) {
    [(NSMutableSet *)_MOBJCContents(set) addObject:_MOBJCKeptValue(set, value)];
}

void CFSetSetValue(CFMutableSetRef set, const void *value) {
    id kept = _MOBJCKeptValue(set, value);
    [(NSMutableSet *)_MOBJCContents(set) removeObject:kept];
    [(NSMutableSet *)_MOBJCContents(set) addObject:kept];
}

void CFSetRemoveValue(CFMutableSetRef set, const void *value) {
    [(NSMutableSet *)_MOBJCContents(set) removeObject:_MOBJCSoughtValue(set, value)];
}

void CFSetRemoveAllValues(CFMutableSetRef set) {
    [(NSMutableSet *)_MOBJCContents(set) removeAllObjects];
}

@interface __NSCFSet : NSMutableSet
@end

@implementation __NSCFSet

- (NSUInteger)count { return CFSetGetCount((CFSetRef)self); }
- (id)member:(id)object { return object ? (id)CFSetGetValue((CFSetRef)self, (CFTypeRef)object) : nil; }
- (NSEnumerator *)objectEnumerator { return _MOBJCEnumeratorOf(self); }
- (void)removeObject:(id)object { CFSetRemoveValue((CFMutableSetRef)self, (CFTypeRef)object); }

- (void)addObject:(id)object {
    _MOBJCCheckArgument(self, _cmd, object, @"object");
    CFSetAddValue((CFMutableSetRef)self, (CFTypeRef)object);
}

- (NSUInteger)countByEnumeratingWithState:(NSFastEnumerationState *)state
                                  objects:(id __unsafe_unretained *)buffer
                                    count:(NSUInteger)room {
    return _MOBJCUnboxedBatch((CFTypeRef)self, state, buffer, room);
}

@end

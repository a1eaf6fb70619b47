// CFSet, and the class that shows one with unusual call-backs to Foundation.

CFMutableSetRef CFSetCreateMutable(CFAllocatorRef allocator, CFIndex capacity, const CFSetCallBacks *callBacks) {
    return createCollection([NSMutableSet set], [__NSCFSet class], nil,
                            unusualCallBacks(callBacks, sizeof *callBacks));
}

CFSetRef CFSetCreate(CFAllocatorRef allocator, const void **values, CFIndex count, const CFSetCallBacks *callBacks) {
    CFMutableSetRef set = CFSetCreateMutable(allocator, count, callBacks);
    for (CFIndex index = 0; index < count; index++) CFSetAddValue(set, values[index]);
    return set;
}

CFMutableSetRef CFSetCreateMutableCopy(CFAllocatorRef allocator, CFIndex capacity, CFSetRef set) {
    return copyCollection(set);
}

CFSetRef CFSetCreateCopy(CFAllocatorRef allocator, CFSetRef set) {
    return copyCollection(set);
}

const void *CFSetGetValue(CFSetRef set, const void *value) {
    return unboxPointer([(NSSet *)ordinaryContents(set) member:soughtValue(set, value)]);
}

void CFSetGetValues(CFSetRef set, const void **values) {
    unboxPointers(ordinaryContents(set), values);
}

CFIndex CFSetGetCount(CFSetRef set) {
    return ((NSSet *)ordinaryContents(set)).count;
}

Boolean CFSetContainsValue(CFSetRef set, const void *value) {
    return [(NSSet *)ordinaryContents(set) containsObject:soughtValue(set, value)];
}

void CFSetApplyFunction(CFSetRef set, CFSetApplierFunction applier, void *context) {
    for (id member in ((NSSet *)ordinaryContents(set)).allObjects) applier(unboxPointer(member), context);
}

void CFSetAddValue(CFMutableSetRef set, const void *value) {
    [(NSMutableSet *)ordinaryContents(set) addObject:keptValue(set, value)];
}

void CFSetSetValue(CFMutableSetRef set, const void *value) {
    id kept = keptValue(set, value);
    [(NSMutableSet *)ordinaryContents(set) removeObject:kept];
    [(NSMutableSet *)ordinaryContents(set) addObject:kept];
}

void CFSetRemoveValue(CFMutableSetRef set, const void *value) {
    [(NSMutableSet *)ordinaryContents(set) removeObject:soughtValue(set, value)];
}

void CFSetRemoveAllValues(CFMutableSetRef set) {
    [(NSMutableSet *)ordinaryContents(set) removeAllObjects];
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
    return unboxedBatch((CFTypeRef)self, state, buffer, room);
}

@end

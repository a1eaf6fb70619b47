// CFArray, and the class that shows one with unusual call-backs to Foundation.

CFMutableArrayRef CFArrayCreateMutable(CFAllocatorRef allocator, CFIndex capacity, const CFArrayCallBacks *callBacks) {
    return _MOBJCCreateCollection([NSMutableArray array], [__NSCFArray class], nil,
                                  _MOBJCUnusualCallBacks(callBacks, sizeof *callBacks));
}

CFArrayRef CFArrayCreate(CFAllocatorRef allocator, const void **values, CFIndex count,
                         const CFArrayCallBacks *callBacks) {
    CFMutableArrayRef array = CFArrayCreateMutable(allocator, count, callBacks);
    for (CFIndex index = 0; index < count; index++) CFArrayAppendValue(array, values[index]);
    return array;
}

CFMutableArrayRef CFArrayCreateMutableCopy(CFAllocatorRef allocator, CFIndex capacity, CFArrayRef array) {
    return _MOBJCCopyCollection(array);
}

CFArrayRef CFArrayCreateCopy(CFAllocatorRef allocator, CFArrayRef array) {
    return CFArrayCreateMutableCopy(allocator, 0, array);
}

CFIndex CFArrayGetCount(CFArrayRef array) {
    return ((NSArray *)_MOBJCContents(array)).count;
}

const void *CFArrayGetValueAtIndex(CFArrayRef array, CFIndex index) {
    return _MOBJCUnboxPointer([(NSArray *)_MOBJCContents(array) objectAtIndex:index]);
}

void CFArrayGetValues(CFArrayRef array, CFRange range, const void **values) {
    _MOBJCUnboxPointers([(NSArray *)_MOBJCContents(array) subarrayWithRange:_MOBJCFromCFRange(range)], values);
}

CFIndex CFArrayGetFirstIndexOfValue(CFArrayRef array, CFRange range, const void *value) {
    NSUInteger index = [(NSArray *)_MOBJCContents(array) indexOfObject:_MOBJCSoughtValue(array, value)
                                                               inRange:_MOBJCFromCFRange(range)];
    return index == NSNotFound ? kCFNotFound : index;
}

Boolean CFArrayContainsValue(CFArrayRef array, CFRange range, const void *value) {
    return CFArrayGetFirstIndexOfValue(array, range, value) != kCFNotFound;
}

void CFArrayApplyFunction(CFArrayRef array, CFRange range, CFArrayApplierFunction applier, void *context) {
    for (CFIndex offset = 0; offset < range.length; offset++)
        applier(CFArrayGetValueAtIndex(array, range.location + offset), context);
}

void CFArrayAppendValue(CFMutableArrayRef array, const void *value) {
    [(NSMutableArray *)_MOBJCContents(array) addObject:_MOBJCKeptValue(array, value)];
}

void CFArrayInsertValueAtIndex(CFMutableArrayRef array, CFIndex index, const void *value) {
    [(NSMutableArray *)_MOBJCContents(array) insertObject:_MOBJCKeptValue(array, value) atIndex:index];
}

void CFArraySetValueAtIndex(CFMutableArrayRef array, CFIndex index, const void *value) {
    ((NSMutableArray *)_MOBJCContents(array))[index] = _MOBJCKeptValue(array, value);
}

void CFArrayRemoveValueAtIndex(CFMutableArrayRef array, CFIndex index) {
    [(NSMutableArray *)_MOBJCContents(array) removeObjectAtIndex:index];
}

void CFArrayExchangeValuesAtIndices(CFMutableArrayRef array, CFIndex first, CFIndex second) {
    [(NSMutableArray *)_MOBJCContents(array) exchangeObjectAtIndex:first withObjectAtIndex:second];
}

void CFArrayRemoveAllValues(CFMutableArrayRef array) {
    [(NSMutableArray *)_MOBJCContents(array) removeAllObjects];
}

void CFArraySortValues(CFMutableArrayRef array, CFRange range, CFComparatorFunction comparator, void *context) {
    NSArray *part = [(NSArray *)_MOBJCContents(array) subarrayWithRange:_MOBJCFromCFRange(range)];
    part = [part sortedArrayUsingComparator:^(id first, id second) {
        return (NSComparisonResult)comparator(_MOBJCUnboxPointer(first), _MOBJCUnboxPointer(second), context);
    }];
    [(NSMutableArray *)_MOBJCContents(array) replaceObjectsInRange:_MOBJCFromCFRange(range) withObjectsFromArray:part];
}

@interface __NSCFArray : NSMutableArray
@end

@implementation __NSCFArray

- (NSUInteger)count { return CFArrayGetCount((CFArrayRef)self); }
- (id)objectAtIndex:(NSUInteger)index { return (id)CFArrayGetValueAtIndex((CFArrayRef)self, index); }
- (void)removeObjectAtIndex:(NSUInteger)index { CFArrayRemoveValueAtIndex((CFMutableArrayRef)self, index); }

- (void)insertObject:(id)object atIndex:(NSUInteger)index {
    _MOBJCCheckArgument(self, _cmd, object, @"object");
    CFArrayInsertValueAtIndex((CFMutableArrayRef)self, index, (CFTypeRef)object);
}

@end

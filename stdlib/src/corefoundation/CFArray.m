// CFArray, and the class that shows one with unusual call-backs to Foundation.

CFMutableArrayRef CFArrayCreateMutable(CFAllocatorRef allocator, CFIndex capacity, const CFArrayCallBacks *callBacks) {
    return createCollection([NSMutableArray array], [__NSCFArray class], nil,
                            unusualCallBacks(callBacks, sizeof *callBacks));
}

CFArrayRef CFArrayCreate(CFAllocatorRef allocator, const void **values, CFIndex count,
                         const CFArrayCallBacks *callBacks) {
    CFMutableArrayRef array = CFArrayCreateMutable(allocator, count, callBacks);
    for (CFIndex index = 0; index < count; index++) CFArrayAppendValue(array, values[index]);
    return array;
}

CFMutableArrayRef CFArrayCreateMutableCopy(CFAllocatorRef allocator, CFIndex capacity, CFArrayRef array) {
    return copyCollection(array);
}

CFArrayRef CFArrayCreateCopy(CFAllocatorRef allocator, CFArrayRef array) {
    return CFArrayCreateMutableCopy(allocator, 0, array);
}

CFIndex CFArrayGetCount(CFArrayRef array) {
    return ((NSArray *)ordinaryContents(array)).count;
}

const void *CFArrayGetValueAtIndex(CFArrayRef array, CFIndex index) {
    return unboxPointer([(NSArray *)ordinaryContents(array) objectAtIndex:index]);
}

void CFArrayGetValues(CFArrayRef array, CFRange range, const void **values) {
    unboxPointers([(NSArray *)ordinaryContents(array) subarrayWithRange:fromCFRange(range)], values);
}

CFIndex CFArrayGetFirstIndexOfValue(CFArrayRef array, CFRange range, const void *value) {
    NSUInteger index = [(NSArray *)ordinaryContents(array) indexOfObject:soughtValue(array, value)
                                                                 inRange:fromCFRange(range)];
    return index == NSNotFound ? kCFNotFound : index;
}

Boolean CFArrayContainsValue(CFArrayRef array, CFRange range, const void *value) {
    return CFArrayGetFirstIndexOfValue(array, range, value) != kCFNotFound;
}

void CFArrayApplyFunction(CFArrayRef array, CFRange range, CFArrayApplierFunction applier, void *context) {
    for (CFIndex offset = 0; offset < range.length; offset++) {
        applier(CFArrayGetValueAtIndex(array, range.location + offset), context);
    }
}

void CFArrayAppendValue(CFMutableArrayRef array, const void *value) {
    [(NSMutableArray *)ordinaryContents(array) addObject:keptValue(array, value)];
}

void CFArrayAppendArray(CFMutableArrayRef array, CFArrayRef other, CFRange range) {
    for (CFIndex offset = 0; offset < range.length; offset++) {
        CFArrayAppendValue(array, CFArrayGetValueAtIndex(other, range.location + offset));
    }
}

void CFArrayInsertValueAtIndex(CFMutableArrayRef array, CFIndex index, const void *value) {
    [(NSMutableArray *)ordinaryContents(array) insertObject:keptValue(array, value) atIndex:index];
}

void CFArraySetValueAtIndex(CFMutableArrayRef array, CFIndex index, const void *value) {
    ((NSMutableArray *)ordinaryContents(array))[index] = keptValue(array, value);
}

void CFArrayRemoveValueAtIndex(CFMutableArrayRef array, CFIndex index) {
    [(NSMutableArray *)ordinaryContents(array) removeObjectAtIndex:index];
}

void CFArrayExchangeValuesAtIndices(CFMutableArrayRef array, CFIndex first, CFIndex second) {
    [(NSMutableArray *)ordinaryContents(array) exchangeObjectAtIndex:first withObjectAtIndex:second];
}

void CFArrayRemoveAllValues(CFMutableArrayRef array) {
    [(NSMutableArray *)ordinaryContents(array) removeAllObjects];
}

void CFArraySortValues(CFMutableArrayRef array, CFRange range, CFComparatorFunction comparator, void *context) {
    NSArray *part = [(NSArray *)ordinaryContents(array) subarrayWithRange:fromCFRange(range)];
    part = [part sortedArrayUsingComparator:^(id first, id second) {
        return (NSComparisonResult)comparator(unboxPointer(first), unboxPointer(second), context);
    }];
    [(NSMutableArray *)ordinaryContents(array) replaceObjectsInRange:fromCFRange(range) withObjectsFromArray:part];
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

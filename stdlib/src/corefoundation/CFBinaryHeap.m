// CFBinaryHeap: a CFArray in which no value is less than its parent.

struct __CFBinaryHeap {
    Class isa;
    CFMutableArrayRef values;
    CFComparatorFunction compare;
    CFBinaryHeapCompareContext context;
};

@interface _MOBJCBinaryHeap : NSObject
@end

@implementation _MOBJCBinaryHeap

- (void)dealloc {
    CFBinaryHeapRef heap = (CFBinaryHeapRef)self;
    CFRelease(heap->values);
    if (heap->context.release) heap->context.release(heap->context.info);
}

@end

static CFComparisonResult compareAddresses(const void *first, const void *second, void *context) {
    return (first > second) - (first < second);
}

CFBinaryHeapRef CFBinaryHeapCreate(CFAllocatorRef allocator, CFIndex capacity, const CFBinaryHeapCallBacks *callBacks,
                                   const CFBinaryHeapCompareContext *context) {
    id object = class_createInstance([_MOBJCBinaryHeap class], sizeof(struct __CFBinaryHeap) - sizeof(Class));
    CFBinaryHeapRef heap = (CFBinaryHeapRef)CFBridgingRetain(object);
    CFBinaryHeapCallBacks given = callBacks ? *callBacks : (CFBinaryHeapCallBacks){0};
    heap->values = CFArrayCreateMutable(allocator, 0, &(CFArrayCallBacks){0, given.retain, given.release});
    heap->compare = given.compare ?: compareAddresses;
    if (context) heap->context = *context;
    if (heap->context.retain) heap->context.info = (void *)heap->context.retain(heap->context.info);
    return heap;
}

static CFComparisonResult compareInHeap(CFBinaryHeapRef heap, CFIndex index, const void *value) {
    return heap->compare(CFArrayGetValueAtIndex(heap->values, index), value, heap->context.info);
}

static BOOL isGreaterInHeap(CFBinaryHeapRef heap, CFIndex first, CFIndex second) {
    return compareInHeap(heap, first, CFArrayGetValueAtIndex(heap->values, second)) > 0;
}

CFIndex CFBinaryHeapGetCount(CFBinaryHeapRef heap) {
    return CFArrayGetCount(heap->values);
}

Boolean CFBinaryHeapContainsValue(CFBinaryHeapRef heap, const void *value) {
    for (CFIndex index = 0; index < CFBinaryHeapGetCount(heap); index++) {
        if (compareInHeap(heap, index, value) == kCFCompareEqualTo) return true;
    }
    return false;
}

const void *CFBinaryHeapGetMinimum(CFBinaryHeapRef heap) {
    return CFBinaryHeapGetCount(heap) ? CFArrayGetValueAtIndex(heap->values, 0) : NULL;
}

Boolean CFBinaryHeapGetMinimumIfPresent(CFBinaryHeapRef heap, const void **value) {
    if (CFBinaryHeapGetCount(heap) == 0) return false;
    if (value) *value = CFBinaryHeapGetMinimum(heap);
    return true;
}

/// A sorted array is a heap too.
static CFRange sortHeap(CFBinaryHeapRef heap) {
    CFRange all = CFRangeMake(0, CFBinaryHeapGetCount(heap));
    CFArraySortValues(heap->values, all, heap->compare, heap->context.info);
    return all;
}

void CFBinaryHeapGetValues(CFBinaryHeapRef heap, const void **values) {
    CFArrayGetValues(heap->values, sortHeap(heap), values);
}

void CFBinaryHeapApplyFunction(CFBinaryHeapRef heap, CFBinaryHeapApplierFunction applier, void *context) {
    CFArrayApplyFunction(heap->values, sortHeap(heap), applier, context);
}

void CFBinaryHeapAddValue(CFBinaryHeapRef heap, const void *value) {
    CFIndex child = CFBinaryHeapGetCount(heap);
    CFArrayAppendValue(heap->values, value);
    for (; child > 0 && isGreaterInHeap(heap, (child - 1) / 2, child); child = (child - 1) / 2) {
        CFArrayExchangeValuesAtIndices(heap->values, (child - 1) / 2, child);
    }
}

void CFBinaryHeapRemoveMinimumValue(CFBinaryHeapRef heap) {
    CFIndex count = CFBinaryHeapGetCount(heap) - 1;
    if (count < 0) return;
    CFArrayExchangeValuesAtIndices(heap->values, 0, count);
    CFArrayRemoveValueAtIndex(heap->values, count);
    for (CFIndex parent = 0, child; (child = 2 * parent + 1) < count; parent = child) {
        if (child + 1 < count && isGreaterInHeap(heap, child, child + 1)) child++;
        if (!isGreaterInHeap(heap, parent, child)) break;
        CFArrayExchangeValuesAtIndices(heap->values, parent, child);
    }
}

void CFBinaryHeapRemoveAllValues(CFBinaryHeapRef heap) {
    CFArrayRemoveAllValues(heap->values);
}

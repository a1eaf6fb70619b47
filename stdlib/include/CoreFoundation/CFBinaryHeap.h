// A priority queue of pointers.

#include <CoreFoundation/CFArray.h>

typedef struct __CFBinaryHeap *CFBinaryHeapRef;

typedef struct {
    CFIndex version;
    CFArrayRetainCallBack retain;
    CFArrayReleaseCallBack release;
    CFArrayCopyDescriptionCallBack copyDescription;
    CFComparatorFunction compare;
} CFBinaryHeapCallBacks;

/// `info` is what `compare` gets as its context.
typedef struct {
    CFIndex version;
    void *info;
    const void *(*retain)(const void *info);
    void (*release)(const void *info);
    CFStringRef (*copyDescription)(const void *info);
} CFBinaryHeapCompareContext;

typedef CFArrayApplierFunction CFBinaryHeapApplierFunction;

CFBinaryHeapRef CFBinaryHeapCreate(CFAllocatorRef allocator, CFIndex capacity, const CFBinaryHeapCallBacks *callBacks,
                                   const CFBinaryHeapCompareContext *context);
CFIndex CFBinaryHeapGetCount(CFBinaryHeapRef heap);
Boolean CFBinaryHeapContainsValue(CFBinaryHeapRef heap, const void *value);
const void *CFBinaryHeapGetMinimum(CFBinaryHeapRef heap);
Boolean CFBinaryHeapGetMinimumIfPresent(CFBinaryHeapRef heap, const void **value);
/// These two go from the least value to the greatest.
void CFBinaryHeapGetValues(CFBinaryHeapRef heap, const void **values);
void CFBinaryHeapApplyFunction(CFBinaryHeapRef heap, CFBinaryHeapApplierFunction applier, void *context);
void CFBinaryHeapAddValue(CFBinaryHeapRef heap, const void *value);
void CFBinaryHeapRemoveMinimumValue(CFBinaryHeapRef heap);
void CFBinaryHeapRemoveAllValues(CFBinaryHeapRef heap);

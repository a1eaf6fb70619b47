// NSSet from C. With call-backs other than the standard ones it holds any pointers.

#include <CoreFoundation/CFBase.h>

typedef const struct __CFSet *CFSetRef;
typedef struct __CFSet *CFMutableSetRef;

typedef struct {
    CFIndex version;
    const void *(*retain)(CFAllocatorRef allocator, const void *value);
    void (*release)(CFAllocatorRef allocator, const void *value);
    CFStringRef (*copyDescription)(const void *value);
    Boolean (*equal)(const void *first, const void *second);
    CFHashCode (*hash)(const void *value);
} CFSetCallBacks;

typedef void (*CFSetApplierFunction)(const void *value, void *context);

extern const CFSetCallBacks kCFTypeSetCallBacks;

CFTypeID CFSetGetTypeID(void);
CFMutableSetRef CFSetCreateMutable(CFAllocatorRef allocator, CFIndex capacity, const CFSetCallBacks *callBacks);
CFIndex CFSetGetCount(CFSetRef set);
Boolean CFSetContainsValue(CFSetRef set, const void *value);
void CFSetApplyFunction(CFSetRef set, CFSetApplierFunction applier, void *context);
void CFSetAddValue(CFMutableSetRef set, const void *value);
void CFSetRemoveValue(CFMutableSetRef set, const void *value);
void CFSetRemoveAllValues(CFMutableSetRef set);

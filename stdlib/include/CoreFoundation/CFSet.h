// NSSet from C. With call-backs other than the standard ones it holds any pointers.

#include <CoreFoundation/CFArray.h>

typedef const struct __CFSet *CFSetRef;
typedef struct __CFSet *CFMutableSetRef;

typedef CFArrayRetainCallBack CFSetRetainCallBack;
typedef CFArrayReleaseCallBack CFSetReleaseCallBack;
typedef CFArrayCopyDescriptionCallBack CFSetCopyDescriptionCallBack;
typedef CFArrayEqualCallBack CFSetEqualCallBack;
typedef CFHashCode (*CFSetHashCallBack)(const void *value);

typedef struct {
    CFIndex version;
    CFSetRetainCallBack retain;
    CFSetReleaseCallBack release;
    CFSetCopyDescriptionCallBack copyDescription;
    CFSetEqualCallBack equal;
    CFSetHashCallBack hash;
} CFSetCallBacks;

typedef void (*CFSetApplierFunction)(const void *value, void *context);

extern const CFSetCallBacks kCFTypeSetCallBacks;

CFTypeID CFSetGetTypeID(void);
CFMutableSetRef CFSetCreateMutable(CFAllocatorRef allocator, CFIndex capacity, const CFSetCallBacks *callBacks);
CFSetRef CFSetCreate(CFAllocatorRef allocator, const void **values, CFIndex count, const CFSetCallBacks *callBacks);
CFSetRef CFSetCreateCopy(CFAllocatorRef allocator, CFSetRef set);
CFMutableSetRef CFSetCreateMutableCopy(CFAllocatorRef allocator, CFIndex capacity, CFSetRef set);
const void *CFSetGetValue(CFSetRef set, const void *value);
void CFSetGetValues(CFSetRef set, const void **values);
CFIndex CFSetGetCount(CFSetRef set);
Boolean CFSetContainsValue(CFSetRef set, const void *value);
void CFSetApplyFunction(CFSetRef set, CFSetApplierFunction applier, void *context);
void CFSetAddValue(CFMutableSetRef set, const void *value);
void CFSetSetValue(CFMutableSetRef set, const void *value);
void CFSetRemoveValue(CFMutableSetRef set, const void *value);
void CFSetRemoveAllValues(CFMutableSetRef set);

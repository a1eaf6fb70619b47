// Making a UUID from C.

#include <CoreFoundation/CFBase.h>

typedef const struct __CFUUID *CFUUIDRef;

CFUUIDRef CFUUIDCreate(CFAllocatorRef allocator);
CFStringRef CFUUIDCreateString(CFAllocatorRef allocator, CFUUIDRef uuid);

// The functions that compiled ARC code calls, which articles declare and call by hand.

#import <objc/objc.h>

id objc_retain(id object);
void objc_release(id object);
id objc_autorelease(id object);
id objc_retainAutorelease(id object);
void objc_storeStrong(id __strong *location, id object);
id objc_autoreleaseReturnValue(id object);
id objc_retainAutoreleaseReturnValue(id object);
id objc_retainAutoreleasedReturnValue(id object);
id objc_retainBlock(id block) OBJC_RETURNS_RETAINED;
id objc_initWeak(id __weak *location, id object);
id objc_loadWeakRetained(id __weak *location) OBJC_RETURNS_RETAINED;
void objc_copyWeak(id __weak *to, id __weak *from);
void objc_moveWeak(id __weak *to, id __weak *from);
void objc_destroyWeak(id __weak *location);
id objc_getProperty(id object, SEL getter, ptrdiff_t offset, BOOL isAtomic);
/// `copies` is 1 for -copy and 2 for -mutableCopy.
void objc_setProperty(id object, SEL setter, ptrdiff_t offset, id value, BOOL isAtomic, signed char copies);
void *objc_autoreleasePoolPush(void);
void objc_autoreleasePoolPop(void *token);
void _objc_autoreleasePoolPrint(void);
uintptr_t _objc_rootRetainCount(id object);

// The functions that compiled ARC code calls, which articles declare and call by hand.

#import <objc/objc.h>

id objc_retain(id object);
void objc_release(id object);
id objc_autorelease(id object);
id objc_retainAutorelease(id object);
void objc_storeStrong(id __strong *location, id object);
void *objc_autoreleasePoolPush(void);
void objc_autoreleasePoolPop(void *token);
uintptr_t _objc_rootRetainCount(id object);

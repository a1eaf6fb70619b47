// The time of day, in seconds since 2001.

#include <CoreFoundation/CFBase.h>

typedef const struct __CFDate *CFDateRef;
typedef double CFTimeInterval;
typedef CFTimeInterval CFAbsoluteTime;

extern const CFTimeInterval kCFAbsoluteTimeIntervalSince1970;

CFAbsoluteTime CFAbsoluteTimeGetCurrent(void);
CFDateRef CFDateCreate(CFAllocatorRef allocator, CFAbsoluteTime time);
CFAbsoluteTime CFDateGetAbsoluteTime(CFDateRef date);
CFComparisonResult CFDateCompare(CFDateRef first, CFDateRef second, void *context);

// What all of CoreFoundation's types share.

#include <stdarg.h>
#include <stdint.h>
#include <MacTypes.h>
#import <Foundation/NSObjCRuntime.h>

#define CF_ENUM(...) NS_ENUM(__VA_ARGS__)
#define CF_OPTIONS(type, name) NS_OPTIONS(type, name)
#define CF_EXPORT extern
#define CF_INLINE static inline
#define CF_RETURNS_RETAINED
#define CF_RETURNS_NOT_RETAINED
#define CF_RELEASES_ARGUMENT
#define CF_CONSUMED
#define CF_EXTERN_C_BEGIN
#define CF_EXTERN_C_END
#define CF_ASSUME_NONNULL_BEGIN
#define CF_ASSUME_NONNULL_END
#define CF_IMPLICIT_BRIDGING_ENABLED
#define CF_IMPLICIT_BRIDGING_DISABLED
#define CF_BRIDGED_TYPE(...)
#define CF_NOESCAPE NS_NOESCAPE
#define CF_FORMAT_FUNCTION(text, first)
#define CF_SWIFT_NAME(...)
#define CF_AVAILABLE(...)
#define CF_DEPRECATED(...)

typedef long CFIndex;
typedef unsigned long CFTypeID, CFOptionFlags, CFHashCode;
typedef const void *CFTypeRef, *CFPropertyListRef;
typedef const struct __CFString *CFStringRef;
typedef struct __CFString *CFMutableStringRef;
typedef const struct __CFAllocator *CFAllocatorRef;
typedef const struct __CFNull *CFNullRef;
typedef const struct __CFLocale *CFLocaleRef;
typedef struct __CFError *CFErrorRef;

typedef CF_ENUM(CFIndex, CFComparisonResult) { kCFCompareLessThan = -1, kCFCompareEqualTo, kCFCompareGreaterThan };
typedef CFComparisonResult (*CFComparatorFunction)(const void *first, const void *second, void *context);

enum : CFIndex { kCFNotFound = -1 };

typedef struct {
    CFIndex location;
    CFIndex length;
} CFRange;

CFRange CFRangeMake(CFIndex location, CFIndex length);

// There is one allocator, which NULL stands for.
extern const CFAllocatorRef kCFAllocatorDefault, kCFAllocatorSystemDefault, kCFAllocatorMalloc;
/// As the deallocator of a `NoCopy` function, it leaves the bytes to the caller.
extern const CFAllocatorRef kCFAllocatorNull;
CFAllocatorRef CFAllocatorGetDefault(void);

CFNullRef _MOBJCNull(void);
#define kCFNull _MOBJCNull()
CFTypeID CFNullGetTypeID(void);

CFTypeRef CFRetain(CFTypeRef object);
void CFRelease(CFTypeRef object);
CFTypeRef CFAutorelease(CFTypeRef object);
CFIndex CFGetRetainCount(CFTypeRef object);
CFTypeID CFGetTypeID(CFTypeRef object);
Boolean CFEqual(CFTypeRef first, CFTypeRef second);
CFHashCode CFHash(CFTypeRef object);
CFStringRef CFCopyDescription(CFTypeRef object);
void CFShow(CFTypeRef object);

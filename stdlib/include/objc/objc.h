// The runtime's basic types. `id`, `Class` and `SEL` are built into the compiler.

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <Availability.h>

#define OBJC_API_VERSION 2
#define OBJC_BOOL_IS_BOOL 1
#define OBJC_BOOL_DEFINED
#define OBJC_TYPES_DEFINED 1
#define OBJC_EXTERN extern
#define OBJC_EXPORT extern
#define OBJC_IMPORT extern
#define OBJC_VISIBLE
#define OBJC_INLINE static inline
#define OBJC_ROOT_CLASS __attribute__((objc_root_class))
#define OBJC_AVAILABLE(...)
#define OBJC_DEPRECATED(...)
#define OBJC_UNAVAILABLE(...) __attribute__((unavailable))
#define OBJC_SWIFT_UNAVAILABLE(...)
#define OBJC_ARC_UNAVAILABLE
#define OBJC_ISA_AVAILABILITY
#define OBJC2_UNAVAILABLE
#define OBJC_RETURNS_RETAINED __attribute__((ns_returns_retained))

typedef bool BOOL;

// A macro cannot be found without its header, as a name can. These serve a file that counts on a prefix header.
enum : bool { NO, YES };
enum : long { nil };

#define YES __objc_yes
#define NO __objc_no
#define nil ((void *)0)
#define Nil ((void *)0)

struct objc_object {
    Class isa;
};

typedef id (*IMP)(id, SEL, ...);

const char *sel_getName(SEL selector);
SEL sel_registerName(const char *name);
SEL sel_getUid(const char *name);
BOOL sel_isMapped(SEL selector);
const char *object_getClassName(id object);
void *object_getIndexedIvars(id object);

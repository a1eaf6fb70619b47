// The types, macros and functions that all of Foundation uses.

#include <stdarg.h>
#include <stdint.h>
#include <limits.h>
#include <Availability.h>
#include <TargetConditionals.h>
#import <objc/NSObjCRuntime.h>

#define FOUNDATION_EXTERN extern
#define FOUNDATION_EXPORT extern
#define FOUNDATION_IMPORT extern
#define FOUNDATION_STATIC_INLINE static inline
#define FOUNDATION_EXTERN_INLINE extern inline
#define NS_INLINE static inline

#define _MOBJC_ENUM_FORM(_1, _2, form, ...) form
#define _MOBJC_NAMED_ENUM(type, name) enum name : type name; enum name : type
#define _MOBJC_UNNAMED_ENUM(type) enum : type
#define NS_ENUM(...) _MOBJC_ENUM_FORM(__VA_ARGS__, _MOBJC_NAMED_ENUM, _MOBJC_UNNAMED_ENUM, )(__VA_ARGS__)
#define NS_OPTIONS(type, name) _MOBJC_NAMED_ENUM(type, name)
#define NS_CLOSED_ENUM(type, name) _MOBJC_NAMED_ENUM(type, name)
#define NS_ERROR_ENUM(domain, name) _MOBJC_NAMED_ENUM(NSInteger, name)

#define NS_DURING @try {
#define NS_HANDLER } @catch (NSException *localException) {
#define NS_ENDHANDLER }
#define NS_VALUERETURN(value, type) return (value)
#define NS_VOIDRETURN return

#define NS_RETURNS_RETAINED __attribute__((ns_returns_retained))
#define NS_RETURNS_NOT_RETAINED __attribute__((ns_returns_not_retained))
#define NS_RELEASES_ARGUMENT __attribute__((ns_consumed))
#define NS_REPLACES_RECEIVER __attribute__((ns_consumes_self)) NS_RETURNS_RETAINED
#define NS_VALID_UNTIL_END_OF_SCOPE __attribute__((objc_precise_lifetime))
#define NS_REQUIRES_NIL_TERMINATION __attribute__((sentinel(0, 1)))
#define NS_REQUIRES_SUPER __attribute__((objc_requires_super))
#define NS_ROOT_CLASS __attribute__((objc_root_class))
#define NS_UNAVAILABLE __attribute__((unavailable))
#define NS_NOESCAPE __attribute__((noescape))
#define NS_FORMAT_FUNCTION(text, first) __attribute__((format(__NSString__, text, first)))
#define NS_NONATOMIC_IOSONLY nonatomic
#define NS_NONATOMIC_IPHONEONLY nonatomic
#define NS_BLOCKS_AVAILABLE 1

// Annotations for Swift, for the analyser and for other versions of the system, which mean nothing here.
#define NS_ASSUME_NONNULL_BEGIN
#define NS_ASSUME_NONNULL_END
#define NS_RETURNS_INNER_POINTER __attribute__((objc_returns_inner_pointer))
#define NS_AUTOMATED_REFCOUNT_UNAVAILABLE
#define NS_AUTOMATED_REFCOUNT_WEAK_UNAVAILABLE
#define NS_REQUIRES_PROPERTY_DEFINITIONS
#define NS_PROTOCOL_REQUIRES_EXPLICIT_IMPLEMENTATION
#define NS_NO_TAIL_CALL
#define NS_WARN_UNUSED_RESULT
#define NS_TYPED_ENUM
#define NS_TYPED_EXTENSIBLE_ENUM
#define NS_STRING_ENUM
#define NS_EXTENSIBLE_STRING_ENUM
#define NS_REFINED_FOR_SWIFT
#define NS_SWIFT_NOTHROW
#define NS_SWIFT_SENDABLE
#define NS_SWIFT_NONSENDABLE
#define NS_SWIFT_NONISOLATED
#define NS_SWIFT_UI_ACTOR
#define NS_SWIFT_MAIN_ACTOR
#define NS_SWIFT_SENDING
#define NS_SWIFT_DISABLE_ASYNC
#define NS_SWIFT_BRIDGED_TYPEDEF
#define NS_FORMAT_ARGUMENT(...)
#define NS_HEADER_AUDIT_BEGIN(...)
#define NS_HEADER_AUDIT_END(...)
#define NS_SWIFT_NAME(...)
#define NS_SWIFT_UNAVAILABLE(...)
#define NS_SWIFT_ASYNC(...)
#define NS_SWIFT_ASYNC_NAME(...)
#define NS_SWIFT_UNAVAILABLE_FROM_ASYNC(...)
#define NS_EXTENSION_UNAVAILABLE(...)
#define NS_EXTENSION_UNAVAILABLE_IOS(...)
#define NS_EXTENSION_UNAVAILABLE_MAC(...)
#define NS_AVAILABLE(...)
#define NS_AVAILABLE_IOS(...)
#define NS_AVAILABLE_MAC(...)
#define NS_DEPRECATED(...)
#define NS_DEPRECATED_IOS(...)
#define NS_DEPRECATED_MAC(...)
#define NS_CLASS_AVAILABLE(...)
#define NS_CLASS_AVAILABLE_IOS(...)
#define NS_CLASS_AVAILABLE_MAC(...)
#define NS_CLASS_DEPRECATED(...)
#define NS_CLASS_DEPRECATED_IOS(...)
#define NS_CLASS_DEPRECATED_MAC(...)
#define NS_ENUM_AVAILABLE(...)
#define NS_ENUM_AVAILABLE_IOS(...)
#define NS_ENUM_AVAILABLE_MAC(...)
#define NS_ENUM_DEPRECATED(...)
#define NS_ENUM_DEPRECATED_IOS(...)
#define NS_ENUM_DEPRECATED_MAC(...)
#define NS_DEPRECATED_WITH_REPLACEMENT_MAC(...)

#define MIN(A, B) ({ __typeof__(A) __min_a = (A); __typeof__(B) __min_b = (B); __min_a < __min_b ? __min_a : __min_b; })
#define MAX(A, B) ({ __typeof__(A) __max_a = (A); __typeof__(B) __max_b = (B); __max_a < __max_b ? __max_b : __max_a; })
#define ABS(A) ({ __typeof__(A) __abs_a = (A); __abs_a < 0 ? -__abs_a : __abs_a; })

@class NSString, Protocol;

typedef NSString *NSExceptionName;
typedef NSString *NSRunLoopMode;

extern double NSFoundationVersionNumber;
#define NSFoundationVersionNumber10_7 833.10
#define NSFoundationVersionNumber10_8 945.00
#define NSFoundationVersionNumber10_9 1056
#define NSFoundationVersionNumber10_10 1151.16
#define NSFoundationVersionNumber10_11 1252
#define NSFoundationVersionNumber_iOS_6_1 993.00
#define NSFoundationVersionNumber_iOS_7_0 1047.20
#define NSFoundationVersionNumber_iOS_7_1 1047.25
#define NSFoundationVersionNumber_iOS_8_0 1140.11
#define NSFoundationVersionNumber_iOS_9_0 1240.1
#define NSFoundationVersionNumber_iOS_9_x_Max 1299

typedef NS_ENUM(NSInteger, NSComparisonResult) { NSOrderedAscending = -1, NSOrderedSame, NSOrderedDescending };

typedef NSComparisonResult (^NSComparator)(id first, id second);

typedef NS_OPTIONS(NSUInteger, NSEnumerationOptions) { NSEnumerationConcurrent = 1, NSEnumerationReverse = 2 };

typedef NS_OPTIONS(NSUInteger, NSSortOptions) { NSSortConcurrent = 1, NSSortStable = 1 << 4 };

typedef NS_ENUM(NSInteger, NSQualityOfService) {
    NSQualityOfServiceUserInteractive = 0x21,
    NSQualityOfServiceUserInitiated = 0x19,
    NSQualityOfServiceUtility = 0x11,
    NSQualityOfServiceBackground = 0x09,
    NSQualityOfServiceDefault = -1,
};

enum : NSInteger { NSNotFound = NSIntegerMax };

NSString *NSStringFromSelector(SEL selector);
SEL NSSelectorFromString(NSString *name);
NSString *NSStringFromClass(Class aClass);
Class NSClassFromString(NSString *name);
NSString *NSStringFromProtocol(Protocol *protocol);
Protocol *NSProtocolFromString(NSString *name);

const char *NSGetSizeAndAlignment(const char *encoding, NSUInteger *size, NSUInteger *alignment);

void NSLog(NSString *format, ...) NS_FORMAT_FUNCTION(1, 2);
void NSLogv(NSString *format, va_list arguments);

// Grand Central Dispatch, on the deterministic scheduler. Qualities of service are kept, but change no order.

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <time.h>
#include <unistd.h>
#include <sys/qos.h>
#import <Foundation/NSObject.h>

#define OS_OBJECT_USE_OBJC 1
#define OS_OBJECT_HAVE_OBJC_SUPPORT 1
#define DISPATCH_RETURNS_RETAINED __attribute__((ns_returns_retained))
#define DISPATCH_NOESCAPE
#define DISPATCH_EXPECT(value, expected) (value)

@protocol OS_dispatch_object <NSObject> @end
@protocol OS_dispatch_queue <OS_dispatch_object> @end
@protocol OS_dispatch_queue_attr <OS_dispatch_object> @end
@protocol OS_dispatch_group <OS_dispatch_object> @end
@protocol OS_dispatch_semaphore <OS_dispatch_object> @end
@protocol OS_dispatch_source <OS_dispatch_object> @end
@protocol OS_dispatch_data <OS_dispatch_object> @end

typedef NSObject<OS_dispatch_object> *dispatch_object_t;
typedef NSObject<OS_dispatch_queue> *dispatch_queue_t;
typedef dispatch_queue_t dispatch_queue_main_t;
typedef dispatch_queue_t dispatch_queue_global_t;
typedef dispatch_queue_t dispatch_queue_serial_t;
typedef dispatch_queue_t dispatch_queue_concurrent_t;
typedef NSObject<OS_dispatch_queue_attr> *dispatch_queue_attr_t;
typedef NSObject<OS_dispatch_group> *dispatch_group_t;
typedef NSObject<OS_dispatch_semaphore> *dispatch_semaphore_t;
typedef NSObject<OS_dispatch_source> *dispatch_source_t;
typedef NSObject<OS_dispatch_data> *dispatch_data_t;

typedef void (^dispatch_block_t)(void);
typedef void (*dispatch_function_t)(void *);

// Time

typedef uint64_t dispatch_time_t;

#define DISPATCH_TIME_NOW (0ull)
#define DISPATCH_WALLTIME_NOW (0ull)
#define DISPATCH_TIME_FOREVER (~0ull)
#define MSEC_PER_SEC 1000ull
#define USEC_PER_SEC 1000000ull
#define NSEC_PER_USEC 1000ull
#define NSEC_PER_MSEC 1000000ull
#define NSEC_PER_SEC 1000000000ull

dispatch_time_t dispatch_time(dispatch_time_t when, int64_t delta);
dispatch_time_t dispatch_walltime(const struct timespec *when, int64_t delta);
/// The mean nanoseconds of one call of `block`.
uint64_t dispatch_benchmark(size_t count, void (^block)(void));

// Any object

void dispatch_retain(dispatch_object_t object);
void dispatch_release(dispatch_object_t object);
void dispatch_activate(dispatch_object_t object);
void dispatch_suspend(dispatch_object_t object);
void dispatch_resume(dispatch_object_t object);
void *dispatch_get_context(dispatch_object_t object);
void dispatch_set_context(dispatch_object_t object, void *context);
void dispatch_set_finalizer_f(dispatch_object_t object, dispatch_function_t finalizer);
void dispatch_set_target_queue(dispatch_object_t object, dispatch_queue_t queue);

// Queues

typedef long dispatch_queue_priority_t;
typedef qos_class_t dispatch_qos_class_t;

typedef enum : unsigned long {
    DISPATCH_AUTORELEASE_FREQUENCY_INHERIT,
    DISPATCH_AUTORELEASE_FREQUENCY_WORK_ITEM,
    DISPATCH_AUTORELEASE_FREQUENCY_NEVER,
} dispatch_autorelease_frequency_t;

#define DISPATCH_QUEUE_PRIORITY_HIGH 2
#define DISPATCH_QUEUE_PRIORITY_DEFAULT 0
#define DISPATCH_QUEUE_PRIORITY_LOW (-2)
#define DISPATCH_QUEUE_PRIORITY_BACKGROUND (-32768)
#define DISPATCH_QUEUE_SERIAL NULL
#define DISPATCH_QUEUE_CONCURRENT (_dispatch_queue_attr_concurrent())
#define DISPATCH_QUEUE_SERIAL_INACTIVE dispatch_queue_attr_make_initially_inactive(DISPATCH_QUEUE_SERIAL)
#define DISPATCH_QUEUE_CONCURRENT_INACTIVE dispatch_queue_attr_make_initially_inactive(DISPATCH_QUEUE_CONCURRENT)
#define DISPATCH_QUEUE_SERIAL_WITH_AUTORELEASE_POOL DISPATCH_QUEUE_SERIAL
#define DISPATCH_QUEUE_CONCURRENT_WITH_AUTORELEASE_POOL DISPATCH_QUEUE_CONCURRENT
#define DISPATCH_TARGET_QUEUE_DEFAULT NULL
#define DISPATCH_CURRENT_QUEUE_LABEL NULL
#define DISPATCH_APPLY_AUTO NULL

dispatch_queue_attr_t _dispatch_queue_attr_concurrent(void);
dispatch_queue_attr_t dispatch_queue_attr_make_initially_inactive(dispatch_queue_attr_t attr);
dispatch_queue_attr_t dispatch_queue_attr_make_with_qos_class(dispatch_queue_attr_t attr, qos_class_t qos,
                                                              int priority);
dispatch_queue_attr_t dispatch_queue_attr_make_with_autorelease_frequency(dispatch_queue_attr_t attr,
                                                                          dispatch_autorelease_frequency_t frequency);

dispatch_queue_t dispatch_get_main_queue(void);
dispatch_queue_t dispatch_get_global_queue(intptr_t identifier, uintptr_t flags);
dispatch_queue_t dispatch_get_current_queue(void);
DISPATCH_RETURNS_RETAINED dispatch_queue_t dispatch_queue_create(const char *label, dispatch_queue_attr_t attr);
DISPATCH_RETURNS_RETAINED dispatch_queue_t dispatch_queue_create_with_target(const char *label,
                                                                             dispatch_queue_attr_t attr,
                                                                             dispatch_queue_t target);
const char *dispatch_queue_get_label(dispatch_queue_t queue);
qos_class_t dispatch_queue_get_qos_class(dispatch_queue_t queue, int *priority);
void dispatch_queue_set_specific(dispatch_queue_t queue, const void *key, void *context,
                                 dispatch_function_t destructor);
void *dispatch_queue_get_specific(dispatch_queue_t queue, const void *key);
void *dispatch_get_specific(const void *key);
void dispatch_assert_queue(dispatch_queue_t queue);
void dispatch_assert_queue_not(dispatch_queue_t queue);
__attribute__((noreturn)) void dispatch_main(void);

// Submitting work

void dispatch_async(dispatch_queue_t queue, dispatch_block_t block);
void dispatch_async_f(dispatch_queue_t queue, void *context, dispatch_function_t work);
void dispatch_sync(dispatch_queue_t queue, dispatch_block_t block);
void dispatch_sync_f(dispatch_queue_t queue, void *context, dispatch_function_t work);
void dispatch_async_and_wait(dispatch_queue_t queue, dispatch_block_t block);
void dispatch_barrier_async(dispatch_queue_t queue, dispatch_block_t block);
void dispatch_barrier_async_f(dispatch_queue_t queue, void *context, dispatch_function_t work);
void dispatch_barrier_async_and_wait(dispatch_queue_t queue, dispatch_block_t block);
void dispatch_barrier_sync(dispatch_queue_t queue, dispatch_block_t block);
void dispatch_barrier_sync_f(dispatch_queue_t queue, void *context, dispatch_function_t work);
void dispatch_after(dispatch_time_t when, dispatch_queue_t queue, dispatch_block_t block);
void dispatch_after_f(dispatch_time_t when, dispatch_queue_t queue, void *context, dispatch_function_t work);
void dispatch_apply(size_t iterations, dispatch_queue_t queue, void (^block)(size_t iteration));
void dispatch_apply_f(size_t iterations, dispatch_queue_t queue, void *context, void (*work)(void *, size_t));

// Once

typedef intptr_t dispatch_once_t;

void dispatch_once(dispatch_once_t *token, dispatch_block_t block);
void dispatch_once_f(dispatch_once_t *token, void *context, dispatch_function_t function);

// Groups and semaphores

DISPATCH_RETURNS_RETAINED dispatch_group_t dispatch_group_create(void);
void dispatch_group_enter(dispatch_group_t group);
void dispatch_group_leave(dispatch_group_t group);
void dispatch_group_async(dispatch_group_t group, dispatch_queue_t queue, dispatch_block_t block);
void dispatch_group_async_f(dispatch_group_t group, dispatch_queue_t queue, void *context, dispatch_function_t work);
void dispatch_group_notify(dispatch_group_t group, dispatch_queue_t queue, dispatch_block_t block);
void dispatch_group_notify_f(dispatch_group_t group, dispatch_queue_t queue, void *context, dispatch_function_t work);
intptr_t dispatch_group_wait(dispatch_group_t group, dispatch_time_t timeout);

DISPATCH_RETURNS_RETAINED dispatch_semaphore_t dispatch_semaphore_create(intptr_t value);
intptr_t dispatch_semaphore_wait(dispatch_semaphore_t semaphore, dispatch_time_t timeout);
intptr_t dispatch_semaphore_signal(dispatch_semaphore_t semaphore);

// Blocks that can be cancelled and waited for

typedef enum : unsigned long {
    DISPATCH_BLOCK_BARRIER = 0x1,
    DISPATCH_BLOCK_DETACHED = 0x2,
    DISPATCH_BLOCK_ASSIGN_CURRENT = 0x4,
    DISPATCH_BLOCK_NO_QOS_CLASS = 0x8,
    DISPATCH_BLOCK_INHERIT_QOS_CLASS = 0x10,
    DISPATCH_BLOCK_ENFORCE_QOS_CLASS = 0x20,
} dispatch_block_flags_t;

DISPATCH_RETURNS_RETAINED dispatch_block_t dispatch_block_create(dispatch_block_flags_t flags, dispatch_block_t block);
DISPATCH_RETURNS_RETAINED dispatch_block_t dispatch_block_create_with_qos_class(dispatch_block_flags_t flags,
                                                                                qos_class_t qos, int priority,
                                                                                dispatch_block_t block);
void dispatch_block_perform(dispatch_block_flags_t flags, dispatch_block_t block);
intptr_t dispatch_block_wait(dispatch_block_t block, dispatch_time_t timeout);
void dispatch_block_notify(dispatch_block_t block, dispatch_queue_t queue, dispatch_block_t notification);
void dispatch_block_cancel(dispatch_block_t block);
intptr_t dispatch_block_testcancel(dispatch_block_t block);

// Sources: timers, and values that the program merges

typedef const struct dispatch_source_type_s *dispatch_source_type_t;

#define DISPATCH_SOURCE_TYPE_TIMER ((dispatch_source_type_t)1)
#define DISPATCH_SOURCE_TYPE_DATA_ADD ((dispatch_source_type_t)2)
#define DISPATCH_SOURCE_TYPE_DATA_OR ((dispatch_source_type_t)3)
#define DISPATCH_SOURCE_TYPE_DATA_REPLACE ((dispatch_source_type_t)4)
#define DISPATCH_TIMER_STRICT 0x1

DISPATCH_RETURNS_RETAINED dispatch_source_t dispatch_source_create(dispatch_source_type_t type, uintptr_t handle,
                                                                   uintptr_t mask, dispatch_queue_t queue);
void dispatch_source_set_timer(dispatch_source_t source, dispatch_time_t start, uint64_t interval, uint64_t leeway);
void dispatch_source_set_event_handler(dispatch_source_t source, dispatch_block_t handler);
void dispatch_source_set_event_handler_f(dispatch_source_t source, dispatch_function_t handler);
void dispatch_source_set_cancel_handler(dispatch_source_t source, dispatch_block_t handler);
void dispatch_source_set_cancel_handler_f(dispatch_source_t source, dispatch_function_t handler);
void dispatch_source_merge_data(dispatch_source_t source, uintptr_t value);
uintptr_t dispatch_source_get_data(dispatch_source_t source);
void dispatch_source_cancel(dispatch_source_t source);
intptr_t dispatch_source_testcancel(dispatch_source_t source);

#define dispatch_cancel(source) dispatch_source_cancel(source)

// Data: bytes that never change. As on a Mac, each can be cast to NSData.

#define dispatch_data_empty dispatch_data_create(NULL, 0, NULL, DISPATCH_DATA_DESTRUCTOR_DEFAULT)
#define DISPATCH_DATA_DESTRUCTOR_DEFAULT NULL
#define DISPATCH_DATA_DESTRUCTOR_FREE _dispatch_data_destructor_free()
typedef bool (^dispatch_data_applier_t)(dispatch_data_t region, size_t offset, const void *bytes, size_t size);

dispatch_block_t _dispatch_data_destructor_free(void);
DISPATCH_RETURNS_RETAINED dispatch_data_t dispatch_data_create(const void *bytes, size_t size, dispatch_queue_t queue,
                                                               dispatch_block_t destructor);
DISPATCH_RETURNS_RETAINED dispatch_data_t dispatch_data_create_concat(dispatch_data_t first, dispatch_data_t second);
DISPATCH_RETURNS_RETAINED dispatch_data_t dispatch_data_create_subrange(dispatch_data_t data, size_t offset,
                                                                        size_t length);
DISPATCH_RETURNS_RETAINED dispatch_data_t dispatch_data_create_map(dispatch_data_t data, const void **bytes,
                                                                   size_t *size);
size_t dispatch_data_get_size(dispatch_data_t data);
bool dispatch_data_apply(dispatch_data_t data, dispatch_data_applier_t applier);

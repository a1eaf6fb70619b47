// Unified logging. Each message goes to standard error as `NSLog`'s does, with nothing held back as private.

#include <stdbool.h>
#include <stdint.h>
#import <objc/NSObject.h>

typedef NSObject *os_log_t;

typedef enum : uint8_t {
    OS_LOG_TYPE_DEFAULT = 0,
    OS_LOG_TYPE_INFO = 1,
    OS_LOG_TYPE_DEBUG = 2,
    OS_LOG_TYPE_ERROR = 16,
    OS_LOG_TYPE_FAULT = 17,
} os_log_type_t;

#define OS_LOG_DEFAULT os_log_create("", "")
#define OS_LOG_DISABLED ((os_log_t)nil)

os_log_t os_log_create(const char *subsystem, const char *category);
bool os_log_type_enabled(os_log_t log, os_log_type_t type);
void os_log_with_type(os_log_t log, os_log_type_t type, const char *format, ...);

#define os_log(log, ...) os_log_with_type(log, OS_LOG_TYPE_DEFAULT, __VA_ARGS__)
#define os_log_info(log, ...) os_log_with_type(log, OS_LOG_TYPE_INFO, __VA_ARGS__)
#define os_log_debug(log, ...) os_log_with_type(log, OS_LOG_TYPE_DEBUG, __VA_ARGS__)
#define os_log_error(log, ...) os_log_with_type(log, OS_LOG_TYPE_ERROR, __VA_ARGS__)
#define os_log_fault(log, ...) os_log_with_type(log, OS_LOG_TYPE_FAULT, __VA_ARGS__)

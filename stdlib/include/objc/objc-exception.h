// Throwing without `@throw`.

#import <objc/objc.h>

typedef void (*objc_uncaught_exception_handler)(id exception);

void objc_exception_throw(id exception) __attribute__((noreturn));
objc_uncaught_exception_handler objc_setUncaughtExceptionHandler(objc_uncaught_exception_handler handler);

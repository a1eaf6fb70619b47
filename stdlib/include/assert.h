// Assertions. `NDEBUG` is looked at where `assert` is used.

#include <sys/cdefs.h>

void __assert_rtn(const char *function, const char *file, int line, const char *condition) __dead2;

// Left undefined, `NDEBUG` stays as it is and names the macro that checks.
#define __assert_NDEBUG(condition, text) ((condition) ? (void)0 : __assert_rtn(__func__, __FILE__, __LINE__, text))
#define __assert_(condition, text) ((void)0)
#define __assert_0 __assert_
#define __assert_1 __assert_
#define __assert_for(flag) __CONCAT(__assert_, flag)
#define assert(...) __assert_for(NDEBUG)((__VA_ARGS__), #__VA_ARGS__)

#define static_assert _Static_assert

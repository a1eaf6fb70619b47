// Short spellings of attributes, as Apple's C headers have them.

#define __BEGIN_DECLS
#define __END_DECLS
#define __CONCAT(left, right) left##right
#define __STRING(text) #text
#define __unused __attribute__((unused))
#define __used __attribute__((used))
#define __cold __attribute__((cold))
#define __dead2 __attribute__((noreturn))
#define __pure2 __attribute__((const))
#define __deprecated __attribute__((deprecated))
#define __deprecated_msg(message) __attribute__((deprecated(message)))
#define __deprecated_enum_msg(message) __attribute__((deprecated(message)))
#define __unavailable __attribute__((unavailable))
#define __no_processes __attribute__((unavailable("mobjc does not provide it; a program cannot start another")))
#define __result_use_check __attribute__((warn_unused_result))
#define __printflike(text, first) __attribute__((format(printf, text, first)))
#define __scanflike(text, first) __attribute__((format(scanf, text, first)))
#define __header_inline static inline
#define __header_always_inline static inline
#define __swift_unavailable(message)

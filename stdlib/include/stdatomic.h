// C11 atomics. Threads switch only at calls and loops, so each macro evaluates its operands and then does neither.

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef enum memory_order {
    memory_order_relaxed,
    memory_order_consume,
    memory_order_acquire,
    memory_order_release,
    memory_order_acq_rel,
    memory_order_seq_cst,
} memory_order;

typedef _Atomic(bool) atomic_bool;
typedef _Atomic(char) atomic_char;
typedef _Atomic(signed char) atomic_schar;
typedef _Atomic(unsigned char) atomic_uchar;
typedef _Atomic(short) atomic_short;
typedef _Atomic(unsigned short) atomic_ushort;
typedef _Atomic(int) atomic_int;
typedef _Atomic(unsigned int) atomic_uint;
typedef _Atomic(long) atomic_long;
typedef _Atomic(unsigned long) atomic_ulong;
typedef _Atomic(long long) atomic_llong;
typedef _Atomic(unsigned long long) atomic_ullong;
typedef _Atomic(int_fast32_t) atomic_int_fast32_t;
typedef _Atomic(uint_fast32_t) atomic_uint_fast32_t;
typedef _Atomic(int_fast64_t) atomic_int_fast64_t;
typedef _Atomic(uint_fast64_t) atomic_uint_fast64_t;
typedef _Atomic(intptr_t) atomic_intptr_t;
typedef _Atomic(uintptr_t) atomic_uintptr_t;
typedef _Atomic(size_t) atomic_size_t;
typedef _Atomic(ptrdiff_t) atomic_ptrdiff_t;
typedef struct atomic_flag { atomic_bool _Value; } atomic_flag;

#define ATOMIC_VAR_INIT(value) (value)
#define ATOMIC_FLAG_INIT {0}

#define _MOBJC_ATOMIC_UPDATE(object, operator, operand) ({ \
    __typeof__(&*(object)) __place = (object); \
    __typeof__((operand) + 0) __operand = (operand); \
    __typeof__(*__place) __before = *__place; \
    *__place operator __operand; \
    __before; \
})

#define atomic_init(object, value) ((void)(*(object) = (value)))
#define atomic_store(object, value) ((void)(*(object) = (value)))
#define atomic_load(object) (*(object))
#define atomic_fetch_add(object, operand) _MOBJC_ATOMIC_UPDATE(object, +=, operand)
#define atomic_fetch_sub(object, operand) _MOBJC_ATOMIC_UPDATE(object, -=, operand)
#define atomic_fetch_or(object, operand) _MOBJC_ATOMIC_UPDATE(object, |=, operand)
#define atomic_fetch_and(object, operand) _MOBJC_ATOMIC_UPDATE(object, &=, operand)
#define atomic_fetch_xor(object, operand) _MOBJC_ATOMIC_UPDATE(object, ^=, operand)

#define atomic_exchange(object, desired) ({ \
    __typeof__(&*(object)) __place = (object); \
    __typeof__(*__place) __desired = (desired), __before = *__place; \
    *__place = __desired; \
    __before; \
})

#define atomic_compare_exchange_strong(object, expected, desired) ({ \
    __typeof__(&*(object)) __place = (object); \
    __typeof__(&*(expected)) __expected = (expected); \
    __typeof__(*__place) __desired = (desired); \
    (bool)(*__place == *__expected ? (*__place = __desired, 1) : (*__expected = *__place, 0)); \
})

#define atomic_compare_exchange_weak atomic_compare_exchange_strong
#define atomic_flag_test_and_set(flag) atomic_exchange(&(flag)->_Value, 1)
#define atomic_flag_clear(flag) atomic_store(&(flag)->_Value, 0)
#define atomic_is_lock_free(object) true
#define atomic_thread_fence(order) ((void)(order))
#define atomic_signal_fence(order) ((void)(order))

#define atomic_load_explicit(object, order) atomic_load(object)
#define atomic_flag_test_and_set_explicit(object, order) atomic_flag_test_and_set(object)
#define atomic_flag_clear_explicit(object, order) atomic_flag_clear(object)
#define atomic_store_explicit(object, operand, order) atomic_store(object, operand)
#define atomic_exchange_explicit(object, operand, order) atomic_exchange(object, operand)
#define atomic_fetch_add_explicit(object, operand, order) atomic_fetch_add(object, operand)
#define atomic_fetch_sub_explicit(object, operand, order) atomic_fetch_sub(object, operand)
#define atomic_fetch_or_explicit(object, operand, order) atomic_fetch_or(object, operand)
#define atomic_fetch_and_explicit(object, operand, order) atomic_fetch_and(object, operand)
#define atomic_fetch_xor_explicit(object, operand, order) atomic_fetch_xor(object, operand)
#define atomic_compare_exchange_strong_explicit(object, expected, desired, success, failure) \
    atomic_compare_exchange_strong(object, expected, desired)
#define atomic_compare_exchange_weak_explicit atomic_compare_exchange_strong_explicit

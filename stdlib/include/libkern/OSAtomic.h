// Spin locks and atomic arithmetic, as older code has them. Arithmetic gives the new value.

#include <stdbool.h>
#include <stdint.h>

typedef int32_t OSSpinLock;

#define OS_SPINLOCK_INIT 0

void OSSpinLockLock(volatile OSSpinLock *lock);
bool OSSpinLockTry(volatile OSSpinLock *lock);
void OSSpinLockUnlock(volatile OSSpinLock *lock);

int32_t OSAtomicAdd32(int32_t amount, volatile int32_t *value);
int64_t OSAtomicAdd64(int64_t amount, volatile int64_t *value);
int32_t OSAtomicOr32(uint32_t mask, volatile uint32_t *value);
int32_t OSAtomicAnd32(uint32_t mask, volatile uint32_t *value);
int32_t OSAtomicXor32(uint32_t mask, volatile uint32_t *value);
bool OSAtomicCompareAndSwap32(int32_t expected, int32_t desired, volatile int32_t *value);
bool OSAtomicCompareAndSwap64(int64_t expected, int64_t desired, volatile int64_t *value);
bool OSAtomicCompareAndSwapLong(long expected, long desired, volatile long *value);
bool OSAtomicCompareAndSwapPtr(void *expected, void *desired, void *volatile *value);

#define OSAtomicIncrement32(value) OSAtomicAdd32(1, value)
#define OSAtomicDecrement32(value) OSAtomicAdd32(-1, value)
#define OSAtomicIncrement64(value) OSAtomicAdd64(1, value)
#define OSAtomicDecrement64(value) OSAtomicAdd64(-1, value)
#define OSAtomicCompareAndSwapInt OSAtomicCompareAndSwap32

// One thread runs at a time, so memory is always in order.
#define OSMemoryBarrier() ((void)0)
#define OSAtomicAdd32Barrier OSAtomicAdd32
#define OSAtomicAdd64Barrier OSAtomicAdd64
#define OSAtomicOr32Barrier OSAtomicOr32
#define OSAtomicAnd32Barrier OSAtomicAnd32
#define OSAtomicXor32Barrier OSAtomicXor32
#define OSAtomicIncrement32Barrier OSAtomicIncrement32
#define OSAtomicDecrement32Barrier OSAtomicDecrement32
#define OSAtomicIncrement64Barrier OSAtomicIncrement64
#define OSAtomicDecrement64Barrier OSAtomicDecrement64
#define OSAtomicCompareAndSwap32Barrier OSAtomicCompareAndSwap32
#define OSAtomicCompareAndSwap64Barrier OSAtomicCompareAndSwap64
#define OSAtomicCompareAndSwapIntBarrier OSAtomicCompareAndSwapInt
#define OSAtomicCompareAndSwapLongBarrier OSAtomicCompareAndSwapLong
#define OSAtomicCompareAndSwapPtrBarrier OSAtomicCompareAndSwapPtr

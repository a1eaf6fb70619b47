// Spin locks and atomic arithmetic. Library code is never preempted, so plain arithmetic is atomic.

void OSSpinLockLock(volatile OSSpinLock *lock) {
    _MOBJCLock((void *)lock, plainLock, DISPATCH_TIME_FOREVER, "a spin lock", NULL);
}
bool OSSpinLockTry(volatile OSSpinLock *lock) {
    return _MOBJCLock((void *)lock, plainLock, DISPATCH_TIME_NOW, "a spin lock", NULL);
}
void OSSpinLockUnlock(volatile OSSpinLock *lock) { _MOBJCBreakLock((void *)lock); }

int32_t OSAtomicAdd32(int32_t amount, volatile int32_t *value) { return *value += amount; }
int64_t OSAtomicAdd64(int64_t amount, volatile int64_t *value) { return *value += amount; }
int32_t OSAtomicOr32(uint32_t mask, volatile uint32_t *value) { return *value |= mask; }
int32_t OSAtomicAnd32(uint32_t mask, volatile uint32_t *value) { return *value &= mask; }
int32_t OSAtomicXor32(uint32_t mask, volatile uint32_t *value) { return *value ^= mask; }

#define COMPARE_AND_SWAP(function, Type) \
    bool function(Type expected, Type desired, Type volatile *value) { \
        if (*value != expected) return false; \
        *value = desired; \
        return true; \
    }

COMPARE_AND_SWAP(OSAtomicCompareAndSwap32, int32_t)
COMPARE_AND_SWAP(OSAtomicCompareAndSwap64, int64_t)
COMPARE_AND_SWAP(OSAtomicCompareAndSwapLong, long)
COMPARE_AND_SWAP(OSAtomicCompareAndSwapPtr, void *)

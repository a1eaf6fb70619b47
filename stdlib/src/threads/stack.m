// A make-believe stack, for code that measures how much is left. Its addresses can be compared but not read.

/// How near the running thread is to a stack overflow, from 0 to 1.
double _MOBJCStackFullness(void);

enum : size_t { pretendStackTop = 0x16fe00000, pretendStackSize = 8 << 20 };

void *pthread_get_stackaddr_np(pthread_t thread) { return (void *)pretendStackTop; }
size_t pthread_get_stacksize_np(pthread_t thread) { return pretendStackSize; }

void *__builtin_frame_address(unsigned level) {
    return (void *)(pretendStackTop - (size_t)(_MOBJCStackFullness() * pretendStackSize));
}

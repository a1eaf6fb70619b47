// The calls in progress. Bytecode has no return addresses, so a frame stands as the address of its description.

int backtrace(void **frames, int capacity);
/// One block, for the caller to free.
char **backtrace_symbols(void *const *frames, int count);
void backtrace_symbols_fd(void *const *frames, int count, int descriptor);

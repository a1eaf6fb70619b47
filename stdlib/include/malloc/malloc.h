// Questions about heap blocks.

#include <stddef.h>

/// The size of a heap block or an object, in steps of 16 bytes; 0 for anything else.
size_t malloc_size(const void *block);
size_t malloc_good_size(size_t size);

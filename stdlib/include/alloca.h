// `alloca` is built into the compiler.

#include <stddef.h>

// Network byte order.

#include <machine/endian.h>

// Byte order. The machine is little-endian, the network big-endian.

#include <stdint.h>

#define LITTLE_ENDIAN 1234
#define BIG_ENDIAN 4321
#define BYTE_ORDER LITTLE_ENDIAN

#define htons(value) ((uint16_t)__builtin_bswap16(value))
#define htonl(value) ((uint32_t)__builtin_bswap32(value))
#define htonll(value) ((uint64_t)__builtin_bswap64(value))
#define ntohs(value) htons(value)
#define ntohl(value) htonl(value)
#define ntohll(value) htonll(value)

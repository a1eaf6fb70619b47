// Byte order. The host is little-endian.

#include <stdint.h>

#define OSSwapInt16(value) __builtin_bswap16(value)
#define OSSwapBigToHostInt16 OSSwapInt16
#define OSSwapHostToBigInt16 OSSwapInt16
#define OSSwapLittleToHostInt16(value) ((uint16_t)(value))
#define OSSwapHostToLittleInt16 OSSwapLittleToHostInt16

#define OSSwapInt32(value) __builtin_bswap32(value)
#define OSSwapBigToHostInt32 OSSwapInt32
#define OSSwapHostToBigInt32 OSSwapInt32
#define OSSwapLittleToHostInt32(value) ((uint32_t)(value))
#define OSSwapHostToLittleInt32 OSSwapLittleToHostInt32

#define OSSwapInt64(value) __builtin_bswap64(value)
#define OSSwapBigToHostInt64 OSSwapInt64
#define OSSwapHostToBigInt64 OSSwapInt64
#define OSSwapLittleToHostInt64(value) ((uint64_t)(value))
#define OSSwapHostToLittleInt64 OSSwapLittleToHostInt64

// Byte order. The host is little-endian.

enum { NS_UnknownByteOrder, NS_LittleEndian, NS_BigEndian };

#define NSHostByteOrder() ((long)NS_LittleEndian)

#define NSSwapShort(value) ((unsigned short)__builtin_bswap16(value))
#define NSSwapBigShortToHost NSSwapShort
#define NSSwapHostShortToBig NSSwapShort
#define NSSwapLittleShortToHost(value) ((unsigned short)(value))
#define NSSwapHostShortToLittle NSSwapLittleShortToHost

#define NSSwapInt(value) ((unsigned int)__builtin_bswap32(value))
#define NSSwapBigIntToHost NSSwapInt
#define NSSwapHostIntToBig NSSwapInt
#define NSSwapLittleIntToHost(value) ((unsigned int)(value))
#define NSSwapHostIntToLittle NSSwapLittleIntToHost

#define NSSwapLong(value) ((unsigned long)__builtin_bswap64(value))
#define NSSwapBigLongToHost NSSwapLong
#define NSSwapHostLongToBig NSSwapLong
#define NSSwapLittleLongToHost(value) ((unsigned long)(value))
#define NSSwapHostLongToLittle NSSwapLittleLongToHost

#define NSSwapLongLong(value) ((unsigned long long)__builtin_bswap64(value))
#define NSSwapBigLongLongToHost NSSwapLongLong
#define NSSwapHostLongLongToBig NSSwapLongLong
#define NSSwapLittleLongLongToHost(value) ((unsigned long long)(value))
#define NSSwapHostLongLongToLittle NSSwapLittleLongLongToHost

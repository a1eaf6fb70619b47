// The names that Apple's C interfaces give to plain types.

#include <stdbool.h>
#include <stddef.h>

typedef unsigned char Boolean, Byte, UInt8, UTF8Char;
typedef signed char SInt8, SignedByte;
typedef unsigned short UInt16, UniChar, UTF16Char;
typedef short SInt16, OSErr;
typedef unsigned int UInt32, UTF32Char, FourCharCode, OSType;
typedef int SInt32, OSStatus;
typedef unsigned long long UInt64;
typedef long long SInt64;
typedef UInt8 uint8;
typedef UInt16 uint16;
typedef UInt32 uint32;
typedef UInt64 uint64;
typedef float Float32;
typedef double Float64;

enum { noErr = 0, kNilOptions = 0 };

#define TRUE 1
#define FALSE 0

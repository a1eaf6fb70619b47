// Digests and authentication codes. There are no ciphers.

#include <CommonCrypto/CommonDigest.h>
#include <CommonCrypto/CommonHMAC.h>

// Random bytes that are fit for keys.

#include <CommonCrypto/CommonCryptor.h>

typedef CCCryptorStatus CCRNGStatus;
CCRNGStatus CCRandomGenerateBytes(void *bytes, size_t count);

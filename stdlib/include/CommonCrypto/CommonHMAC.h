// Message authentication codes.

#include <stddef.h>
#include <CommonCrypto/CommonDigest.h>

typedef uint32_t CCHmacAlgorithm;
enum { kCCHmacAlgSHA1, kCCHmacAlgMD5, kCCHmacAlgSHA256, kCCHmacAlgSHA384, kCCHmacAlgSHA512, kCCHmacAlgSHA224 };

void CCHmac(CCHmacAlgorithm algorithm, const void *key, size_t keyLength, const void *bytes, size_t length,
            void *result);

typedef struct {
    CCHmacAlgorithm algorithm;
    const void *key, *pieces;
} CCHmacContext;

void CCHmacInit(CCHmacContext *context, CCHmacAlgorithm algorithm, const void *key, size_t keyLength);
void CCHmacUpdate(CCHmacContext *context, const void *bytes, size_t length);
void CCHmacFinal(CCHmacContext *context, void *result);

// Digests of pieces, and HMAC, on top of the native digests.

typedef unsigned char *_MOBJCDigest(const void *bytes, CC_LONG length, unsigned char *digest);

static int _MOBJCFinishDigest(_MOBJCDigest *algorithm, unsigned char *digest, CC_MD5_CTX *context) {
    NSData *pieces = CFBridgingRelease(context->pieces);
    context->pieces = NULL;
    algorithm(pieces.bytes, (CC_LONG)pieces.length, digest);
    return 1;
}

#define _MOBJC_DIGEST_OF_PIECES(name)                                              \
    int name##_Init(CC_MD5_CTX *context) {                                         \
        context->pieces = CFBridgingRetain([NSMutableData data]);                  \
        return 1;                                                                  \
    }                                                                              \
    int name##_Update(CC_MD5_CTX *context, const void *bytes, CC_LONG length) {    \
        [(__bridge NSMutableData *)context->pieces appendBytes:bytes length:length]; \
        return 1;                                                                  \
    }                                                                              \
    int name##_Final(unsigned char *digest, CC_MD5_CTX *context) { return _MOBJCFinishDigest(name, digest, context); }

_MOBJC_DIGEST_OF_PIECES(CC_MD5)
_MOBJC_DIGEST_OF_PIECES(CC_SHA1)
_MOBJC_DIGEST_OF_PIECES(CC_SHA224)
_MOBJC_DIGEST_OF_PIECES(CC_SHA256)
_MOBJC_DIGEST_OF_PIECES(CC_SHA384)
_MOBJC_DIGEST_OF_PIECES(CC_SHA512)

/// RFC 2104.
void CCHmac(CCHmacAlgorithm algorithm, const void *key, size_t keyLength, const void *bytes, size_t length,
            void *result) {
    const struct {
        _MOBJCDigest *digest;
        size_t size, blockSize;
    } hashes[] = {
        [kCCHmacAlgMD5] = {CC_MD5, 16, 64},        [kCCHmacAlgSHA1] = {CC_SHA1, 20, 64},
        [kCCHmacAlgSHA224] = {CC_SHA224, 28, 64},  [kCCHmacAlgSHA256] = {CC_SHA256, 32, 64},
        [kCCHmacAlgSHA384] = {CC_SHA384, 48, 128}, [kCCHmacAlgSHA512] = {CC_SHA512, 64, 128},
    }, hash = hashes[algorithm];
    unsigned char block[128] = {0}, digest[CC_SHA512_DIGEST_LENGTH];
    if (keyLength > hash.blockSize) {
        hash.digest(key, (CC_LONG)keyLength, block);
    } else {
        memcpy(block, key, keyLength);
    }
    for (int isOuter = 0; isOuter < 2; isOuter++) {
        NSMutableData *message = [NSMutableData dataWithBytes:block length:hash.blockSize];
        unsigned char *padded = message.mutableBytes;
        for (size_t index = 0; index < hash.blockSize; index++) padded[index] ^= isOuter ? 0x5c : 0x36;
        [message appendBytes:isOuter ? digest : bytes length:isOuter ? hash.size : length];
        hash.digest(message.bytes, (CC_LONG)message.length, digest);
    }
    memcpy(result, digest, hash.size);
}

// HMAC, as RFC 2104 has it.

typedef struct {
    _MOBJCDigest *function;
    size_t size, blockSize;
} _MOBJCHash;

static const _MOBJCHash hmacHashes[] = {
    [kCCHmacAlgMD5] = {CC_MD5, CC_MD5_DIGEST_LENGTH, 64},
    [kCCHmacAlgSHA1] = {CC_SHA1, CC_SHA1_DIGEST_LENGTH, 64},
    [kCCHmacAlgSHA224] = {CC_SHA224, CC_SHA224_DIGEST_LENGTH, 64},
    [kCCHmacAlgSHA256] = {CC_SHA256, CC_SHA256_DIGEST_LENGTH, 64},
    [kCCHmacAlgSHA384] = {CC_SHA384, CC_SHA384_DIGEST_LENGTH, 128},
    [kCCHmacAlgSHA512] = {CC_SHA512, CC_SHA512_DIGEST_LENGTH, 128},
};

enum { largestHashBlock = 128, hmacInnerPad = 0x36, hmacOuterPad = 0x5c };

/// The digest of `keyBlock`, with each byte XORed with `pad`, followed by `bytes`.
static void digestAfterKey(_MOBJCHash hash, const uint8_t *keyBlock, uint8_t pad, const void *bytes, size_t length,
                           uint8_t *digest) {
    NSMutableData *message = [NSMutableData dataWithLength:hash.blockSize];
    uint8_t *padded = message.mutableBytes;
    for (size_t index = 0; index < hash.blockSize; index++) padded[index] = keyBlock[index] ^ pad;
    [message appendBytes:bytes length:length];
    hash.function(message.bytes, (CC_LONG)message.length, digest);
}

void CCHmac(CCHmacAlgorithm algorithm, const void *key, size_t keyLength, const void *bytes, size_t length,
            void *result) {
    _MOBJCHash hash = hmacHashes[algorithm];
    uint8_t keyBlock[largestHashBlock] = {0}, inner[CC_SHA512_DIGEST_LENGTH];
    if (keyLength > hash.blockSize) {
        hash.function(key, (CC_LONG)keyLength, keyBlock);
    } else {
        memcpy(keyBlock, key, keyLength);
    }
    digestAfterKey(hash, keyBlock, hmacInnerPad, bytes, length, inner);
    digestAfterKey(hash, keyBlock, hmacOuterPad, inner, hash.size, result);
}

void CCHmacInit(CCHmacContext *context, CCHmacAlgorithm algorithm, const void *key, size_t keyLength) {
    context->algorithm = algorithm;
    context->key = CFBridgingRetain([NSData dataWithBytes:key length:keyLength]);
    context->pieces = CFBridgingRetain([NSMutableData data]);
}

void CCHmacUpdate(CCHmacContext *context, const void *bytes, size_t length) {
    [(__bridge NSMutableData *)context->pieces appendBytes:bytes length:length];
}

void CCHmacFinal(CCHmacContext *context, void *result) {
    NSData *key = CFBridgingRelease(context->key), *pieces = CFBridgingRelease(context->pieces);
    context->key = context->pieces = NULL;
    CCHmac(context->algorithm, key.bytes, key.length, pieces.bytes, pieces.length, result);
}

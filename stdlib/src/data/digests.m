// Digests of bytes that come piece by piece. The context gathers them for the native that takes all at once.

typedef unsigned char *_MOBJCDigest(const void *bytes, CC_LONG length, unsigned char *digest);

static int finishDigest(_MOBJCDigest *algorithm, unsigned char *digest, CC_MD5_CTX *context) {
    NSData *pieces = CFBridgingRelease(context->pieces);
    context->pieces = NULL;
    algorithm(pieces.bytes, (CC_LONG)pieces.length, digest);
    return 1;
}

#define DIGEST_OF_PIECES(name)                                              \
    int name##_Init(CC_MD5_CTX *context) {                                         \
        context->pieces = CFBridgingRetain([NSMutableData data]);                  \
        return 1;                                                                  \
    }                                                                              \
    int name##_Update(CC_MD5_CTX *context, const void *bytes, CC_LONG length) {    \
        [(__bridge NSMutableData *)context->pieces appendBytes:bytes length:length]; \
        return 1;                                                                  \
    }                                                                              \
    int name##_Final(unsigned char *digest, CC_MD5_CTX *context) { return finishDigest(name, digest, context); }

DIGEST_OF_PIECES(CC_MD5)
DIGEST_OF_PIECES(CC_SHA1)
DIGEST_OF_PIECES(CC_SHA224)
DIGEST_OF_PIECES(CC_SHA256)
DIGEST_OF_PIECES(CC_SHA384)
DIGEST_OF_PIECES(CC_SHA512)

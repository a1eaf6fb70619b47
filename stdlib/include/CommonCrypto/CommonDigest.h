// Message digests, of bytes given all at once or piece by piece.

#include <stdint.h>

typedef uint32_t CC_LONG;

typedef struct {
    const void *pieces;
} CC_MD5_CTX, CC_SHA1_CTX, CC_SHA256_CTX, CC_SHA512_CTX;

#define CC_MD5_DIGEST_LENGTH 16
unsigned char *CC_MD5(const void *bytes, CC_LONG length, unsigned char *digest);
int CC_MD5_Init(CC_MD5_CTX *context);
int CC_MD5_Update(CC_MD5_CTX *context, const void *bytes, CC_LONG length);
int CC_MD5_Final(unsigned char *digest, CC_MD5_CTX *context);

#define CC_SHA1_DIGEST_LENGTH 20
unsigned char *CC_SHA1(const void *bytes, CC_LONG length, unsigned char *digest);
int CC_SHA1_Init(CC_SHA1_CTX *context);
int CC_SHA1_Update(CC_SHA1_CTX *context, const void *bytes, CC_LONG length);
int CC_SHA1_Final(unsigned char *digest, CC_SHA1_CTX *context);

#define CC_SHA224_DIGEST_LENGTH 28
unsigned char *CC_SHA224(const void *bytes, CC_LONG length, unsigned char *digest);
int CC_SHA224_Init(CC_SHA256_CTX *context);
int CC_SHA224_Update(CC_SHA256_CTX *context, const void *bytes, CC_LONG length);
int CC_SHA224_Final(unsigned char *digest, CC_SHA256_CTX *context);

#define CC_SHA256_DIGEST_LENGTH 32
unsigned char *CC_SHA256(const void *bytes, CC_LONG length, unsigned char *digest);
int CC_SHA256_Init(CC_SHA256_CTX *context);
int CC_SHA256_Update(CC_SHA256_CTX *context, const void *bytes, CC_LONG length);
int CC_SHA256_Final(unsigned char *digest, CC_SHA256_CTX *context);

#define CC_SHA384_DIGEST_LENGTH 48
unsigned char *CC_SHA384(const void *bytes, CC_LONG length, unsigned char *digest);
int CC_SHA384_Init(CC_SHA512_CTX *context);
int CC_SHA384_Update(CC_SHA512_CTX *context, const void *bytes, CC_LONG length);
int CC_SHA384_Final(unsigned char *digest, CC_SHA512_CTX *context);

#define CC_SHA512_DIGEST_LENGTH 64
unsigned char *CC_SHA512(const void *bytes, CC_LONG length, unsigned char *digest);
int CC_SHA512_Init(CC_SHA512_CTX *context);
int CC_SHA512_Update(CC_SHA512_CTX *context, const void *bytes, CC_LONG length);
int CC_SHA512_Final(unsigned char *digest, CC_SHA512_CTX *context);

// Encryption with AES, in CBC or ECB mode, of bytes given all at once.

#include <stddef.h>
#include <stdint.h>

typedef int32_t CCStatus, CCCryptorStatus;
enum {
    kCCSuccess = 0,
    kCCParamError = -4300,
    kCCBufferTooSmall = -4301,
    kCCMemoryFailure = -4302,
    kCCAlignmentError = -4303,
    kCCDecodeError = -4304,
    kCCUnimplemented = -4305,
    kCCKeySizeError = -4310,
};

typedef uint32_t CCOperation, CCAlgorithm, CCOptions;
enum { kCCEncrypt, kCCDecrypt };
enum { kCCAlgorithmAES, kCCAlgorithmAES128 = kCCAlgorithmAES };
enum { kCCOptionPKCS7Padding = 1, kCCOptionECBMode = 2 };
enum { kCCKeySizeAES128 = 16, kCCKeySizeAES192 = 24, kCCKeySizeAES256 = 32, kCCBlockSizeAES128 = 16 };

/// A NULL `vector` is all zeros. If `output` is too small, `*outputLength` is the size that it needs.
CCCryptorStatus CCCrypt(CCOperation operation, CCAlgorithm algorithm, CCOptions options, const void *key,
                        size_t keyLength, const void *vector, const void *input, size_t inputLength, void *output,
                        size_t capacity, size_t *outputLength);

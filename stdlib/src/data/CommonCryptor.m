// Encryption, around the native AES, and random bytes for its keys.

/// In ECB mode if `vector` is nil. Nil if the key's size, the input's size or the padding is wrong.
NSData *_MOBJCCryptAES(CCOperation operation, CCOptions options, NSData *key, NSData *vector, NSData *input);

CCCryptorStatus CCCrypt(CCOperation operation, CCAlgorithm algorithm, CCOptions options, const void *key,
                        size_t keyLength, const void *vector, const void *input, size_t inputLength, void *output,
                        size_t capacity, size_t *outputLength) {
    if (outputLength) *outputLength = 0;
    if (algorithm != kCCAlgorithmAES) return kCCUnimplemented;
    if (operation > kCCDecrypt || !key) return kCCParamError;
    if (keyLength != kCCKeySizeAES128 && keyLength != kCCKeySizeAES192 && keyLength != kCCKeySizeAES256) {
        return kCCKeySizeError;
    }
    BOOL addsPadding = operation == kCCEncrypt && options & kCCOptionPKCS7Padding;
    if (!addsPadding && inputLength % kCCBlockSizeAES128) return kCCAlignmentError;

    static const uint8_t zeros[kCCBlockSizeAES128];
    NSData *start = options & kCCOptionECBMode ? nil : [NSData dataWithBytes:vector ?: zeros length:sizeof zeros];
    NSData *result = _MOBJCCryptAES(operation, options, [NSData dataWithBytes:key length:keyLength], start,
                                    [NSData dataWithBytes:input length:inputLength]);
    if (!result) return kCCDecodeError;
    if (outputLength) *outputLength = result.length;
    if (result.length > capacity) return kCCBufferTooSmall;
    [result getBytes:output length:result.length];
    return kCCSuccess;
}

CCRNGStatus CCRandomGenerateBytes(void *bytes, size_t count) {
    arc4random_buf(bytes, count);
    return kCCSuccess;
}

const SecRandomRef kSecRandomDefault = NULL;

int SecRandomCopyBytes(SecRandomRef generator, size_t count, void *bytes) {
    return CCRandomGenerateBytes(bytes, count);
}

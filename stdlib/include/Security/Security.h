// Of Security there are only random bytes.

#include <CoreFoundation/CoreFoundation.h>

typedef const struct __SecRandom *SecRandomRef;
extern const SecRandomRef kSecRandomDefault;
enum : OSStatus { errSecSuccess = 0 };

int SecRandomCopyBytes(SecRandomRef generator, size_t count, void *bytes);

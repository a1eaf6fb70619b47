// The keys of an Info.plist.

#include <CoreFoundation/CFBase.h>

extern const CFStringRef kCFBundleNameKey, kCFBundleVersionKey, kCFBundleIdentifierKey, kCFBundleExecutableKey;

// NSString from C.

#include <CoreFoundation/CFDictionary.h>
#include <CoreFoundation/CFData.h>
#include <CoreFoundation/CFStringEncodingExt.h>

#define CFSTR(text) ((__bridge CFStringRef) @"" text)

typedef CF_OPTIONS(CFOptionFlags, CFStringCompareFlags) {
    kCFCompareCaseInsensitive = 1,
    kCFCompareBackwards = 4,
    kCFCompareAnchored = 8,
    kCFCompareNonliteral = 16,
    kCFCompareNumerically = 64,
    kCFCompareDiacriticInsensitive = 128,
    kCFCompareWidthInsensitive = 256,
};

extern const CFStringRef kCFStringTransformToLatin, kCFStringTransformMandarinLatin;
extern const CFStringRef kCFStringTransformStripCombiningMarks, kCFStringTransformStripDiacritics;

CFTypeID CFStringGetTypeID(void);

CFStringRef CFStringCreateWithCString(CFAllocatorRef allocator, const char *text, CFStringEncoding encoding);
CFStringRef CFStringCreateWithBytes(CFAllocatorRef allocator, const UInt8 *bytes, CFIndex length,
                                    CFStringEncoding encoding, Boolean isExternal);
CFStringRef CFStringCreateWithBytesNoCopy(CFAllocatorRef allocator, const UInt8 *bytes, CFIndex length,
                                          CFStringEncoding encoding, Boolean isExternal, CFAllocatorRef deallocator);
CFStringRef CFStringCreateWithCStringNoCopy(CFAllocatorRef allocator, const char *text, CFStringEncoding encoding,
                                            CFAllocatorRef deallocator);
CFStringRef CFStringCreateWithCharacters(CFAllocatorRef allocator, const UniChar *characters, CFIndex length);
CFStringRef CFStringCreateWithFormat(CFAllocatorRef allocator, CFDictionaryRef options, CFStringRef format, ...);
CFStringRef CFStringCreateWithFormatAndArguments(CFAllocatorRef allocator, CFDictionaryRef options, CFStringRef format,
                                                 va_list arguments);
CFStringRef CFStringCreateByCombiningStrings(CFAllocatorRef allocator, CFArrayRef strings, CFStringRef separator);
CFArrayRef CFStringCreateArrayBySeparatingStrings(CFAllocatorRef allocator, CFStringRef string, CFStringRef separator);
CFStringRef CFStringCreateWithSubstring(CFAllocatorRef allocator, CFStringRef string, CFRange range);
CFStringRef CFStringCreateCopy(CFAllocatorRef allocator, CFStringRef string);
CFMutableStringRef CFStringCreateMutable(CFAllocatorRef allocator, CFIndex capacity);
CFMutableStringRef CFStringCreateMutableCopy(CFAllocatorRef allocator, CFIndex capacity, CFStringRef string);
CFStringRef CFURLCreateStringByAddingPercentEscapes(CFAllocatorRef allocator, CFStringRef string, CFStringRef alsoKept,
                                                    CFStringRef alsoEscaped, CFStringEncoding encoding);
CFStringRef CFURLCreateStringByReplacingPercentEscapesUsingEncoding(CFAllocatorRef allocator, CFStringRef string,
                                                                    CFStringRef leftEscaped, CFStringEncoding encoding);
CFStringRef CFURLCreateStringByReplacingPercentEscapes(CFAllocatorRef allocator, CFStringRef string,
                                                       CFStringRef leftEscaped);

CFIndex CFStringGetLength(CFStringRef string);
UniChar CFStringGetCharacterAtIndex(CFStringRef string, CFIndex index);
void CFStringGetCharacters(CFStringRef string, CFRange range, UniChar *buffer);
Boolean CFStringGetCString(CFStringRef string, char *buffer, CFIndex capacity, CFStringEncoding encoding);
CFIndex CFStringGetBytes(CFStringRef string, CFRange range, CFStringEncoding encoding, UInt8 lossByte,
                         Boolean isExternal, UInt8 *buffer, CFIndex capacity, CFIndex *used);
const char *CFStringGetCStringPtr(CFStringRef string, CFStringEncoding encoding);
/// Always NULL, as it may be on a Mac: no string keeps its units where a program can reach them.
const UniChar *CFStringGetCharactersPtr(CFStringRef string);
CFIndex CFStringGetMaximumSizeForEncoding(CFIndex length, CFStringEncoding encoding);
SInt32 CFStringGetIntValue(CFStringRef string);
double CFStringGetDoubleValue(CFStringRef string);
CFComparisonResult CFStringCompare(CFStringRef first, CFStringRef second, CFStringCompareFlags options);
CFRange CFStringFind(CFStringRef string, CFStringRef sought, CFStringCompareFlags options);
Boolean CFStringHasPrefix(CFStringRef string, CFStringRef prefix);
Boolean CFStringHasSuffix(CFStringRef string, CFStringRef suffix);
Boolean CFStringIsSurrogateHighCharacter(UniChar character);
Boolean CFStringIsSurrogateLowCharacter(UniChar character);
Boolean CFStringGetSurrogatePairForLongCharacter(UTF32Char character, UniChar *units);
UTF32Char CFStringGetLongCharacterForSurrogatePair(UniChar high, UniChar low);

typedef struct {
    CFStringRef theString;
    CFRange rangeToBuffer;
} CFStringInlineBuffer;

void CFStringInitInlineBuffer(CFStringRef string, CFStringInlineBuffer *buffer, CFRange range);
/// Zero outside the buffer's range.
UniChar CFStringGetCharacterFromInlineBuffer(CFStringInlineBuffer *buffer, CFIndex index);

void CFStringAppend(CFMutableStringRef string, CFStringRef more);
void CFStringAppendCString(CFMutableStringRef string, const char *more, CFStringEncoding encoding);
void CFStringAppendCharacters(CFMutableStringRef string, const UniChar *characters, CFIndex length);
void CFStringAppendFormat(CFMutableStringRef string, CFDictionaryRef options, CFStringRef format, ...);
void CFStringReplace(CFMutableStringRef string, CFRange range, CFStringRef replacement);
void CFStringInsert(CFMutableStringRef string, CFIndex index, CFStringRef inserted);
void CFStringDelete(CFMutableStringRef string, CFRange range);
CFIndex CFStringFindAndReplace(CFMutableStringRef string, CFStringRef sought, CFStringRef replacement, CFRange range,
                               CFStringCompareFlags options);
void CFStringCapitalize(CFMutableStringRef string, CFLocaleRef locale);
void CFStringLowercase(CFMutableStringRef string, CFLocaleRef locale);
void CFStringUppercase(CFMutableStringRef string, CFLocaleRef locale);
void CFStringTrimWhitespace(CFMutableStringRef string);
Boolean CFStringTransform(CFMutableStringRef string, CFRange *range, CFStringRef transform, Boolean reverse);

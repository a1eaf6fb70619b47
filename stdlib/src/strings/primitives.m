// The natives that the library's text classes are built on.

typedef NS_ENUM(BOOL, _MOBJCMembership) { outsideSet, insideSet };

/// Where the run of characters from `start` ends that are all inside `set`, or all outside it.
NSUInteger _MOBJCEndOfRun(NSString *string, NSUInteger start, NSCharacterSet *set, _MOBJCMembership membership);

// Each reads a number at `start`, and returns how many units it took: zero if there is none.
NSUInteger _MOBJCScanSigned(NSString *string, NSUInteger start, long long *result);
NSUInteger _MOBJCScanUnsigned(NSString *string, NSUInteger start, unsigned long long *result, unsigned radix);
NSUInteger _MOBJCScanDouble(NSString *string, NSUInteger start, double *result);

NSString *_MOBJCPercentEncode(NSString *string, NSCharacterSet *allowed, NSStringEncoding encoding);
NSString *_MOBJCPercentDecode(NSString *string, NSStringEncoding encoding);

// Each replaces the members of `set`. `pattern` is a regular expression's class.
void _MOBJCCharactersOfClass(NSCharacterSet *set, NSString *pattern);
void _MOBJCCharactersInRange(NSCharacterSet *set, NSRange range);
void _MOBJCCharactersInString(NSCharacterSet *set, NSString *string);
void _MOBJCDecomposableCharacters(NSCharacterSet *set);
void _MOBJCCopyCharacters(NSCharacterSet *set, NSCharacterSet *source);
void _MOBJCInvertCharacters(NSCharacterSet *set);

/// Gives `expression` its pattern, unless that is malformed.
BOOL _MOBJCCompilePattern(NSRegularExpression *expression, NSString *pattern, NSRegularExpressionOptions options);

// Printing helpers for the tests in this folder.

/// Prints an expression beside its value, which is an object.
#define SHOW(...) printf("%s = %s\n", #__VA_ARGS__, [NSString stringWithFormat:@"%@", (__VA_ARGS__)].UTF8String)
/// The same for a number, a range and an array.
#define NUMBER(...) printf("%s = %s\n", #__VA_ARGS__, @(__VA_ARGS__).description.UTF8String)
#define RANGE(...) printf("%s = %s\n", #__VA_ARGS__, rangeText(__VA_ARGS__).UTF8String)
#define LIST(...) printf("%s = [%s]\n", #__VA_ARGS__, [(__VA_ARGS__) componentsJoinedByString:@"|"].UTF8String)

/// Prints the exception that a statement raises.
#define RAISES(...) \
    @try { \
        (void)(__VA_ARGS__); \
        printf("%s did not raise\n", #__VA_ARGS__); \
    } @catch (NSException *exception) { \
        printf("%s: %s\n", exception.name.UTF8String, exception.reason.UTF8String); \
    }

static NSString *rangeText(NSRange range) {
    return range.location == NSNotFound ? @"not found" : NSStringFromRange(range);
}

static NSRange all(NSString *string) {
    return NSMakeRange(0, string.length);
}

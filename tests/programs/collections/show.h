// Printing for the tests of collections.

#import <Foundation/Foundation.h>

#define SHOW(...) puts([NSString stringWithFormat:__VA_ARGS__].UTF8String)

/// Prints the exception that the statement raises, or that it raised none.
#define ATTEMPT(...) \
    @try { \
        __VA_ARGS__; \
        puts("no exception"); \
    } @catch (NSException *exception) { \
        SHOW(@"%@: %@", exception.name, exception.reason); \
    }

/// What for-in gives, on one line.
static inline NSString *flat(id<NSFastEnumeration> collection) {
    NSMutableArray *objects = [NSMutableArray array];
    for (id object in collection) [objects addObject:object ?: @"NULL"];
    return [NSString stringWithFormat:@"[%@]", [objects componentsJoinedByString:@" "]];
}

// How map tables, hash tables and pointer arrays hold and compare what they are given.

#import <Foundation/NSObject.h>

/// One way to hold, one way to compare, and perhaps `NSPointerFunctionsCopyIn`.
typedef NS_OPTIONS(NSUInteger, NSPointerFunctionsOptions) {
    NSPointerFunctionsStrongMemory = 0,
    NSPointerFunctionsZeroingWeakMemory = 1,
    NSPointerFunctionsOpaqueMemory = 2,
    NSPointerFunctionsWeakMemory = 5,

    NSPointerFunctionsObjectPersonality = 0 << 8,
    NSPointerFunctionsOpaquePersonality = 1 << 8,
    NSPointerFunctionsObjectPointerPersonality = 2 << 8,
    NSPointerFunctionsIntegerPersonality = 5 << 8,

    NSPointerFunctionsCopyIn = 1 << 16,
};

/// Options, and perhaps a program's own way to hash and compare. Tables copy it.
@interface NSPointerFunctions : NSObject <NSCopying>
+ (NSPointerFunctions *)pointerFunctionsWithOptions:(NSPointerFunctionsOptions)options;
- (instancetype)initWithOptions:(NSPointerFunctionsOptions)options;
@property (nullable) NSUInteger (*hashFunction)(const void *item, NSUInteger (*size)(const void *item));
@property (nullable) BOOL (*isEqualFunction)(const void *first, const void *second, NSUInteger (*size)(const void *));
@end

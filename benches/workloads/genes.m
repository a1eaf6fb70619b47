// Substrings as keys: count the fragments of a made-up genome.
#import <Foundation/Foundation.h>

static const NSInteger kBases = 300000;

int main(void) {
    NSMutableString *genome = [NSMutableString string];
    NSInteger seed = 11;
    for (NSInteger i = 0; i < kBases; i++) {
        seed = seed * 16807 % 2147483647;
        [genome appendFormat:@"%c", "aaaccggt"[seed % 8]];
    }
    for (NSNumber *size in @[ @2, @4, @6, @12 ]) {
        @autoreleasepool {
            NSUInteger length = size.unsignedIntegerValue;
            NSMutableDictionary<NSString *, NSNumber *> *counts = [NSMutableDictionary dictionary];
            for (NSUInteger start = 0; start + length <= genome.length; start++) {
                NSString *fragment = [genome substringWithRange:NSMakeRange(start, length)];
                counts[fragment] = @(counts[fragment].integerValue + 1);
            }
            __block NSInteger most = 0;
            [counts enumerateKeysAndObjectsUsingBlock:^(NSString *fragment, NSNumber *count, BOOL *stop) {
                most = MAX(most, count.integerValue);
            }];
            printf("%lu: %lu kinds, at most %ld\n", length, counts.count, most);
        }
    }
}

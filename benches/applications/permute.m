// Permutations two ways: swapping array elements to try every tour, and stepping a C string in order.
#import <Foundation/Foundation.h>

static const NSInteger kCities = 7, kRounds = 68;

typedef void (^PermutationHandler)(NSArray *permutation);

@interface NSArray (Permutations)
- (void)enumeratePermutations:(PermutationHandler)handler;
@end

static void Permute(NSMutableArray *items, NSUInteger start, PermutationHandler handler) {
    if (start == items.count - 1) {
        handler([items copy]);
        return;
    }
    for (NSUInteger i = start; i < items.count; i++) {
        [items exchangeObjectAtIndex:start withObjectAtIndex:i];
        Permute(items, start + 1, handler);
        [items exchangeObjectAtIndex:start withObjectAtIndex:i];
    }
}

@implementation NSArray (Permutations)
- (void)enumeratePermutations:(PermutationHandler)handler { Permute([self mutableCopy], 0, handler); }
@end

@interface City : NSObject
@property (nonatomic) double x, y;
- (double)distanceTo:(City *)other;
@end

@implementation City
- (double)distanceTo:(City *)other { return sqrt(pow(self.x - other.x, 2) + pow(self.y - other.y, 2)); }
@end

static void Swap(char *a, char *b) {
    char held = *a;
    *a = *b;
    *b = held;
}

static bool NextPermutation(char *text, int length) {
    int i = length - 2;
    while (i >= 0 && text[i] >= text[i + 1]) i--;
    if (i < 0) return false;
    int j = length - 1;
    while (text[j] <= text[i]) j--;
    Swap(&text[i], &text[j]);
    for (char *low = text + i + 1, *high = text + length - 1; low < high; low++, high--) Swap(low, high);
    return true;
}

int main(void) {
    long seed = 31, spellings = 0, framed = 0;
    double total = 0;
    for (int round = 0; round < kRounds; round++) {
        @autoreleasepool {
            NSMutableArray *cities = [NSMutableArray array];
            for (int i = 0; i < kCities; i++) {
                seed = seed * 16807 % 2147483647;
                City *city = [City new];
                city.x = seed % 101;
                city.y = seed % 97;
                [cities addObject:city];
            }
            __block double shortest = INFINITY;
            [cities enumeratePermutations:^(NSArray *tour) {
                double length = 0;
                City *previous = tour.lastObject;
                for (City *city in tour) {
                    length += [previous distanceTo:city];
                    previous = city;
                }
                if (length < shortest) shortest = length;
            }];
            total += shortest;

            char word[16];
            strcpy(word, "aabeelrt");
            int length = (int)strlen(word);
            do {
                spellings++;
                if (word[0] == word[length - 1]) framed++;
            } while (NextPermutation(word, length));
        }
    }
    printf("tours %.4f\nspellings %ld\nframed %ld\n", total, spellings, framed);
}

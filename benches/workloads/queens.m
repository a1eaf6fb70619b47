// Backtracking over ivar arrays: count the ways to place eleven queens.
#import <Foundation/Foundation.h>

enum { kSize = 11, kRounds = 3 };

@interface Board : NSObject
@end

@implementation Board {
    BOOL _columns[kSize], _rising[2 * kSize], _falling[2 * kSize];
}

- (BOOL)isFreeAtRow:(int)row column:(int)column {
    return !_columns[column] && !_rising[row + column] && !_falling[row - column + kSize];
}

- (void)markRow:(int)row column:(int)column taken:(BOOL)taken {
    _columns[column] = _rising[row + column] = _falling[row - column + kSize] = taken;
}

- (long)solutionsFromRow:(int)row {
    if (row == kSize) return 1;
    long count = 0;
    for (int column = 0; column < kSize; column++) {
        if (![self isFreeAtRow:row column:column]) continue;
        [self markRow:row column:column taken:YES];
        count += [self solutionsFromRow:row + 1];
        [self markRow:row column:column taken:NO];
    }
    return count;
}

@end

int main(void) {
    long total = 0;
    for (int round = 0; round < kRounds; round++) total += [[Board new] solutionsFromRow:0];
    printf("solutions %ld\n", total);
}

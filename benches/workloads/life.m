// Nested arrays of boxed booleans: the game of life on a torus.
#import <Foundation/Foundation.h>

static const NSInteger kSide = 48, kGenerations = 250;

typedef NSArray<NSArray<NSNumber *> *> Grid;

static Grid *nextGeneration(Grid *grid) {
    NSMutableArray *rows = [NSMutableArray arrayWithCapacity:kSide];
    for (NSInteger y = 0; y < kSide; y++) {
        NSMutableArray *row = [NSMutableArray arrayWithCapacity:kSide];
        for (NSInteger x = 0; x < kSide; x++) {
            NSInteger neighbours = 0;
            for (NSInteger dy = -1; dy <= 1; dy++) {
                for (NSInteger dx = -1; dx <= 1; dx++) {
                    if (dx == 0 && dy == 0) continue;
                    if (grid[(y + dy + kSide) % kSide][(x + dx + kSide) % kSide].boolValue) neighbours++;
                }
            }
            BOOL lives = neighbours == 3 || (neighbours == 2 && grid[y][x].boolValue);
            [row addObject:@(lives)];
        }
        [rows addObject:row];
    }
    return rows;
}

int main(void) {
    NSMutableArray *first = [NSMutableArray array];
    NSInteger seed = 5, population = 0;
    for (NSInteger y = 0; y < kSide; y++) {
        NSMutableArray *row = [NSMutableArray array];
        for (NSInteger x = 0; x < kSide; x++) {
            seed = seed * 16807 % 2147483647;
            [row addObject:seed % 3 == 0 ? @YES : @NO];
        }
        [first addObject:row];
    }
    Grid *grid = first;
    for (NSInteger generation = 0; generation < kGenerations; generation++) grid = nextGeneration(grid);
    for (NSArray *row in grid) {
        for (NSNumber *cell in row) population += cell.boolValue;
    }
    printf("population %ld\n", (long)population);
}

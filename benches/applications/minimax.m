// Alpha-beta search of noughts and crosses, copying the board object for every move.
#import <Foundation/Foundation.h>

static const NSInteger kRounds = 6;

typedef enum { MarkNone = 0, MarkCross = 1, MarkNought = -1 } Mark;

static const int kLines[8][3] = {{0, 1, 2}, {3, 4, 5}, {6, 7, 8}, {0, 3, 6}, {1, 4, 7}, {2, 5, 8}, {0, 4, 8}, {2, 4, 6}};

@interface Board : NSObject <NSCopying> {
    Mark _squares[9];
}
@property (nonatomic) Mark turn;
@end

@implementation Board
- (id)copyWithZone:(NSZone *)zone {
    Board *copy = [[[self class] allocWithZone:zone] init];
    memcpy(copy->_squares, _squares, sizeof(_squares));
    copy.turn = self.turn;
    return copy;
}

- (Mark)winner {
    for (int i = 0; i < 8; i++) {
        const int *line = kLines[i];
        Mark first = _squares[line[0]];
        if (first != MarkNone && first == _squares[line[1]] && first == _squares[line[2]]) return first;
    }
    return MarkNone;
}

- (NSArray<NSNumber *> *)legalMoves {
    NSMutableArray *moves = [NSMutableArray array];
    for (int square = 0; square < 9; square++) {
        if (_squares[square] == MarkNone) [moves addObject:@(square)];
    }
    return moves;
}

- (Board *)boardByPlaying:(int)square {
    Board *next = [self copy];
    next->_squares[square] = self.turn;
    next.turn = self.turn == MarkCross ? MarkNought : MarkCross;
    return next;
}
@end

@interface Player : NSObject
@property (nonatomic) long positions;
@end

@implementation Player
- (int)score:(Board *)board depth:(int)depth alpha:(int)alpha beta:(int)beta {
    self.positions++;
    if ([board winner] != MarkNone) return depth - 10;
    NSArray *moves = [board legalMoves];
    if (moves.count == 0) return 0;
    for (NSNumber *move in moves) {
        int value = -[self score:[board boardByPlaying:move.intValue] depth:depth + 1 alpha:-beta beta:-alpha];
        alpha = MAX(alpha, value);
        if (alpha >= beta) break;
    }
    return alpha;
}
@end

int main(void) {
    Player *player = [Player new];
    long total = 0, wins = 0;
    for (NSInteger round = 0; round < kRounds; round++) {
        Board *empty = [Board new];
        empty.turn = round % 2 ? MarkNought : MarkCross;
        for (int first = 0; first < 9; first++) {
            @autoreleasepool {
                Board *opening = [empty boardByPlaying:first];
                for (NSNumber *reply in [opening legalMoves]) {
                    int score = [player score:[opening boardByPlaying:[reply intValue]] depth:0 alpha:-100 beta:100];
                    total += score;
                    if (score > 0) wins++;
                }
            }
        }
    }
    printf("positions %ld\ntotal %ld\nwins %ld\n", player.positions, total, wins);
}

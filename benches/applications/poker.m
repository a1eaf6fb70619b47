// Shuffle a deck of card objects, deal five-card hands and classify them with counted sets.
#import <Foundation/Foundation.h>

static const NSInteger kRounds = 12000;

typedef NS_ENUM(NSInteger, Suit) { SuitClubs, SuitDiamonds, SuitHearts, SuitSpades };
typedef NS_ENUM(NSInteger, HandKind) {
    HandHighCard, HandPair, HandTwoPair, HandTrips, HandStraight, HandFlush, HandFullHouse, HandQuads, HandKindCount
};

@interface Card : NSObject
@property (nonatomic, readonly) Suit suit;
@property (nonatomic, readonly) NSInteger rank;
@end

@implementation Card
+ (instancetype)cardWithRank:(NSInteger)rank suit:(Suit)suit {
    Card *card = [self new];
    card->_rank = rank;
    card->_suit = suit;
    return card;
}
- (NSComparisonResult)compareRank:(Card *)other {
    if (self.rank < other.rank) return NSOrderedAscending;
    if (self.rank > other.rank) return NSOrderedDescending;
    return NSOrderedSame;
}
@end

@interface NSMutableArray (Shuffling)
- (void)shuffle;
@end

@implementation NSMutableArray (Shuffling)
- (void)shuffle {
    static uint64_t seed = 52;
    for (NSUInteger i = self.count; i > 1; i--) {
        seed = seed * 16807 % 2147483647;
        [self exchangeObjectAtIndex:i - 1 withObjectAtIndex:seed % i];
    }
}
@end

static HandKind classify(NSArray<Card *> *cards) {
    NSArray<Card *> *hand = [cards sortedArrayUsingSelector:@selector(compareRank:)];
    NSCountedSet *ranks = [[NSCountedSet alloc] init];
    NSMutableSet *suits = [NSMutableSet set];
    for (Card *card in hand) {
        [ranks addObject:@(card.rank)];
        [suits addObject:@(card.suit)];
    }
    NSUInteger most = 0;
    for (NSNumber *rank in ranks) most = MAX(most, [ranks countForObject:rank]);
    switch (ranks.count) {
        case 2: return most == 4 ? HandQuads : HandFullHouse;
        case 3: return most == 3 ? HandTrips : HandTwoPair;
        case 4: return HandPair;
        default: break;
    }
    if (suits.count == 1) return HandFlush;
    return hand.lastObject.rank - hand.firstObject.rank == 4 ? HandStraight : HandHighCard;
}

int main(void) {
    static const char *names[] = {"high card", "pair", "two pair", "trips", "straight", "flush", "full house", "quads"};
    NSMutableArray<Card *> *pack = [NSMutableArray arrayWithCapacity:52];
    for (Suit suit = SuitClubs; suit <= SuitSpades; suit++) {
        for (NSInteger rank = 2; rank <= 14; rank++) [pack addObject:[Card cardWithRank:rank suit:suit]];
    }
    int tally[HandKindCount] = {0};
    for (NSInteger round = 0; round < kRounds; round++) {
        @autoreleasepool {
            NSMutableArray<Card *> *deck = [pack mutableCopy];
            [deck shuffle];
            while (deck.count >= 5) {
                NSRange top = NSMakeRange(deck.count - 5, 5);
                tally[classify([deck subarrayWithRange:top])]++;
                [deck removeObjectsInRange:top];
            }
        }
    }
    for (int kind = 0; kind < HandKindCount; kind++) printf("%s %d\n", names[kind], tally[kind]);
}

// A second-order Markov chain learns from a text and writes new sentences.
#import <Foundation/Foundation.h>

static const NSInteger kCorpusWords = 4000, kSentences = 300, kRounds = 180;

@interface Dice : NSObject
+ (Dice *)sharedDice;
- (NSUInteger)roll:(NSUInteger)sides;
@end

@implementation Dice {
    uint64_t _state;
}
+ (Dice *)sharedDice {
    static Dice *dice = nil;
    if (dice == nil) {
        dice = [[Dice alloc] init];
        dice->_state = 1234;
    }
    return dice;
}
- (NSUInteger)roll:(NSUInteger)sides {
    _state = _state * 48271 % 2147483647;
    return (NSUInteger)(_state % sides);
}
@end

@interface NSArray (Random)
- (id)randomObject;
@end

@implementation NSArray (Random)
- (id)randomObject { return self.count ? self[[[Dice sharedDice] roll:self.count]] : nil; }
@end

@interface MarkovChain : NSObject
@property NSMutableDictionary<NSString *, NSMutableArray<NSString *> *> *followers;
- (void)learn:(NSString *)text;
- (NSString *)sentence;
@end

@implementation MarkovChain
- (instancetype)init {
    self = [super init];
    if (self) self.followers = [NSMutableDictionary new];
    return self;
}

- (NSString *)keyForWindow:(NSArray *)window { return [window componentsJoinedByString:@" "]; }

- (void)learn:(NSString *)text {
    NSMutableArray *window = [@[ @"^", @"^" ] mutableCopy];
    for (NSString *word in [text componentsSeparatedByString:@" "]) {
        NSString *key = [self keyForWindow:window];
        NSMutableArray *options = self.followers[key];
        if (!options) self.followers[key] = options = [NSMutableArray new];
        [options addObject:word];
        if ([word hasSuffix:@"."]) {
            window = [@[ @"^", @"^" ] mutableCopy];
        } else {
            [window removeObjectAtIndex:0];
            [window addObject:word];
        }
    }
}

- (NSString *)sentence {
    NSMutableArray<NSString *> *words = [NSMutableArray new];
    NSArray *window = @[ @"^", @"^" ];
    while (words.count < 30) {
        NSString *word = [self.followers[[self keyForWindow:window]] randomObject];
        if (!word) break;
        [words addObject:words.count == 0 ? word.capitalizedString : word];
        if ([word hasSuffix:@"."]) break;
        window = @[ window.lastObject, word ];
    }
    return [words componentsJoinedByString:@" "];
}
@end

int main(void) {
    NSString *source = @"the a and of to cat dog bird sat ran flew on under near mat tree house green small quickly slept. sang. left.";
    NSArray *vocabulary = [source componentsSeparatedByString:@" "];
    NSUInteger states = 0, letters = 0, cats = 0;
    for (NSInteger round = 0; round < kRounds; round++) {
        @autoreleasepool {
            NSMutableArray *corpus = [NSMutableArray arrayWithCapacity:kCorpusWords];
            for (NSInteger i = 0; i < kCorpusWords; i++) [corpus addObject:[vocabulary randomObject]];
            MarkovChain *chain = [MarkovChain new];
            [chain learn:[corpus componentsJoinedByString:@" "]];
            states += chain.followers.count;
            for (NSInteger i = 0; i < kSentences; i++) {
                NSString *sentence = [chain sentence];
                letters += sentence.length;
                if ([sentence containsString:@"cat"]) cats++;
            }
        }
    }
    printf("states %lu\nletters %lu\ncats %lu\n", (unsigned long)states, (unsigned long)letters, (unsigned long)cats);
}

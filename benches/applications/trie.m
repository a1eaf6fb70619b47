// A trie with a dictionary in each node stores made-up words and completes prefixes.
#import <Foundation/Foundation.h>

static const NSInteger kWords = 4000, kRounds = 24;

@interface TrieNode : NSObject
@property (nonatomic, readonly) NSMutableDictionary<NSNumber *, TrieNode *> *children;
@property (nonatomic) NSUInteger uses;
@end

@implementation TrieNode
- (instancetype)init {
    if ((self = [super init])) _children = [NSMutableDictionary dictionary];
    return self;
}

- (void)insert:(NSString *)word {
    TrieNode *node = self;
    for (NSUInteger i = 0; i < word.length; i++) {
        NSNumber *key = @([word characterAtIndex:i]);
        if (node.children[key] == nil) node.children[key] = [[TrieNode alloc] init];
        node = node.children[key];
    }
    node.uses++;
}

- (TrieNode *)nodeForPrefix:(NSString *)prefix {
    TrieNode *node = self;
    for (NSUInteger i = 0; node && i < prefix.length; i++) node = node.children[@([prefix characterAtIndex:i])];
    return node;
}

- (void)collect:(NSString *)prefix into:(NSMutableArray *)results {
    if (self.uses > 0) [results addObject:prefix];
    [self.children enumerateKeysAndObjectsUsingBlock:^(NSNumber *key, TrieNode *child, BOOL *stop) {
        [child collect:[prefix stringByAppendingFormat:@"%C", key.unsignedShortValue] into:results];
    }];
}

- (NSArray<NSString *> *)completionsFor:(NSString *)prefix limit:(NSUInteger)limit {
    NSMutableArray *results = [NSMutableArray array];
    [[self nodeForPrefix:prefix] collect:prefix into:results];
    [results sortUsingSelector:@selector(compare:)];
    return [results subarrayWithRange:NSMakeRange(0, MIN(limit, results.count))];
}
@end

static long seed = 5;
static long nextRandom(long limit) {
    seed = seed * 16807 % 2147483647;
    return seed % limit;
}

static NSString *randomWord(long syllables) {
    NSArray *parts = @[ @"an", @"ber", @"ca", @"con", @"de", @"ing", @"lo", @"ma", @"pre", @"ri", @"st", @"tu" ];
    NSString *word = @"";
    while (syllables--) word = [word stringByAppendingString:parts[nextRandom(parts.count)]];
    return word;
}

int main(void) {
    unsigned long known = 0, offered = 0, letters = 0;
    for (NSInteger round = 0; round < kRounds; round++) {
        @autoreleasepool {
            TrieNode *root = [TrieNode new];
            for (NSInteger i = 0; i < kWords; i++) [root insert:randomWord(2 + nextRandom(3))];
            for (NSInteger i = 0; i < kWords; i++) known += [root nodeForPrefix:randomWord(3)].uses;
            for (int i = 0; i < 150; i++) {
                for (NSString *word in [root completionsFor:randomWord(2) limit:5]) {
                    offered++;
                    letters += word.length;
                }
            }
        }
    }
    printf("known %lu\noffered %lu\nletters %lu\n", known, offered, letters);
}

// LZW compression: turn a text into codes with a growing dictionary of phrases, then expand it again.
#import <Foundation/Foundation.h>

static const NSInteger kWords = 3000, kRounds = 105;
static const NSUInteger kTableLimit = 4096;

static NSArray<NSNumber *> *compress(NSString *text) {
    NSMutableDictionary<NSString *, NSNumber *> *table = [NSMutableDictionary dictionary];
    for (int c = 32; c < 127; c++) table[[NSString stringWithFormat:@"%c", c]] = @(c - 32);
    NSMutableArray *codes = [NSMutableArray array];
    NSString *phrase = @"";
    for (NSUInteger i = 0; i < text.length; i++) {
        NSString *letter = [text substringWithRange:NSMakeRange(i, 1)];
        NSString *longer = [phrase stringByAppendingString:letter];
        if (table[longer]) {
            phrase = longer;
        } else {
            [codes addObject:table[phrase]];
            NSUInteger next = table.count;
            if (next < kTableLimit) table[longer] = @(next);
            phrase = letter;
        }
    }
    if (phrase.length > 0) [codes addObject:table[phrase]];
    return codes;
}

static NSString *expand(NSArray<NSNumber *> *codes) {
    NSMutableArray<NSString *> *table = [NSMutableArray array];
    for (unichar c = 32; c < 127; c++) [table addObject:[NSString stringWithCharacters:&c length:1]];
    NSMutableString *text = [NSMutableString string];
    NSString *previous = nil;
    for (NSNumber *boxed in codes) {
        NSUInteger code = boxed.unsignedIntegerValue;
        NSString *entry = code < table.count ? table[code] : [previous stringByAppendingString:[previous substringToIndex:1]];
        [text appendString:entry];
        if (previous && table.count < kTableLimit) {
            [table addObject:[previous stringByAppendingString:[entry substringToIndex:1]]];
        }
        previous = entry;
    }
    return text;
}

int main(void) {
    NSArray *vocabulary = [@"it was the best of times worst age wisdom foolishness epoch belief season light darkness spring hope"
        componentsSeparatedByString:@" "];
    long seed = 9, count = 0, checksum = 0, intact = 0;
    for (NSInteger round = 0; round < kRounds; round++) {
        @autoreleasepool {
            NSMutableArray *words = [NSMutableArray array];
            for (NSInteger i = 0; i < kWords; i++) {
                seed = seed * 16807 % 2147483647;
                [words addObject:vocabulary[seed % vocabulary.count]];
            }
            NSString *text = [words componentsJoinedByString:@" "];
            NSArray *codes = compress(text);
            count += codes.count;
            for (NSNumber *code in codes) checksum = (checksum * 31 + code.longValue) % 1000003;
            if ([expand(codes) isEqualToString:text]) intact++;
        }
    }
    printf("codes %ld\nchecksum %ld\nintact %ld\n", count, checksum, intact);
}

// Characters and substrings: a hand-written tokenizer runs over a long text.
#import <Foundation/Foundation.h>

static const NSInteger kLines = 2000, kRounds = 60;

static BOOL isWordCharacter(unichar character) {
    return (character >= 'a' && character <= 'z') || (character >= '0' && character <= '9');
}

static NSArray<NSString *> *tokenize(NSString *text) {
    NSMutableArray<NSString *> *tokens = [NSMutableArray array];
    NSUInteger position = 0, length = text.length;
    while (position < length) {
        NSUInteger start = position;
        unichar character = [text characterAtIndex:position++];
        if (character == ' ' || character == '\n') continue;
        if (isWordCharacter(character)) {
            while (position < length && isWordCharacter([text characterAtIndex:position])) position++;
        }
        [tokens addObject:[text substringWithRange:NSMakeRange(start, position - start)]];
    }
    return tokens;
}

int main(void) {
    NSMutableString *text = [NSMutableString string];
    for (NSInteger line = 0; line < kLines; line++) {
        [text appendFormat:@"let total%ld = (price * %ld) + tax;\n", (long)line, (long)(line * 37)];
    }
    NSInteger keywords = 0, characters = 0;
    for (NSInteger round = 0; round < kRounds; round++) {
        @autoreleasepool {
            for (NSString *token in tokenize(text)) {
                if ([token isEqualToString:@"let"]) keywords++;
                characters += token.length;
            }
        }
    }
    printf("keywords %ld characters %ld\n", (long)keywords, (long)characters);
}

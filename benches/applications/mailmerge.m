// Fill placeholders in letter templates from customer dictionaries, with named filters and HTML escaping.
#import <Foundation/Foundation.h>

static const NSInteger kCustomers = 200, kRounds = 320;

typedef NSString *(^Filter)(NSString *);

@interface NSString (HTML)
- (NSString *)escapedForHTML;
@end

@implementation NSString (HTML)
- (NSString *)escapedForHTML {
    NSString *text = [self stringByReplacingOccurrencesOfString:@"&" withString:@"&amp;"];
    text = [text stringByReplacingOccurrencesOfString:@"<" withString:@"&lt;"];
    return [text stringByReplacingOccurrencesOfString:@">" withString:@"&gt;"];
}
@end

@interface Renderer : NSObject
@property (nonatomic) NSUInteger missing;
@end

@implementation Renderer

+ (NSDictionary<NSString *, Filter> *)filters {
    static NSDictionary *filters;
    static dispatch_once_t once;
    dispatch_once(&once, ^{
        filters = @{
            @"upper" : ^(NSString *text) { return text.uppercaseString; },
            @"initial" : ^(NSString *text) { return [[text substringToIndex:1] stringByAppendingString:@"."]; },
            @"money" : ^(NSString *text) { return [NSString stringWithFormat:@"$%.2f", text.doubleValue / 100]; },
        };
    });
    return filters;
}

- (NSString *)expand:(NSString *)tag with:(NSDictionary *)values {
    NSArray<NSString *> *parts = [tag componentsSeparatedByString:@"|"];
    NSCharacterSet *spaces = [NSCharacterSet whitespaceCharacterSet];
    id value = values[[parts[0] stringByTrimmingCharactersInSet:spaces]];
    if (!value || value == [NSNull null]) {
        self.missing++;
        return @"";
    }
    NSString *text = [value isKindOfClass:[NSNumber class]] ? [value stringValue] : value;
    for (NSUInteger i = 1; i < parts.count; i++) {
        Filter filter = [[self class] filters][[parts[i] stringByTrimmingCharactersInSet:spaces]];
        if (filter) text = filter(text);
    }
    return [text escapedForHTML];
}

- (NSString *)render:(NSString *)source with:(NSDictionary *)values {
    NSMutableString *output = [NSMutableString string];
    NSString *rest = source;
    for (;;) {
        NSRange open = [rest rangeOfString:@"{{"];
        if (open.location == NSNotFound) break;
        NSRange close = [rest rangeOfString:@"}}"];
        [output appendString:[rest substringToIndex:open.location]];
        NSString *tag = [rest substringWithRange:NSMakeRange(NSMaxRange(open), close.location - NSMaxRange(open))];
        [output appendString:[self expand:tag with:values]];
        rest = [rest substringFromIndex:NSMaxRange(close)];
    }
    [output appendString:rest];
    return [output copy];
}

@end

int main(void) {
    NSArray *templates = @[
        @"<p>Dear {{ first }} {{ last }}, your order {{ order }} for {{ total | money }} has left {{ shop }}. {{ note }}</p>",
        @"<h1>{{ shop | upper }}</h1><p>{{ first | initial | upper }} {{ last }} still owes {{ total | money }}.</p>",
    ];
    NSArray *firsts = @[ @"Ada", @"Brian", @"chloe", @"Dev", @"Elena" ], *lasts = @[ @"Ng", @"Okafor", @"Petrov" ];
    Renderer *renderer = [[Renderer alloc] init];
    NSUInteger length = 0, escaped = 0;
    NSString *letter;
    for (NSInteger round = 0; round < kRounds; round++) {
        @autoreleasepool {
            for (NSInteger i = 0; i < kCustomers; i++) {
                NSDictionary *customer = @{
                    @"first" : firsts[i % 5], @"last" : lasts[i % 3], @"order" : @(round * 1000 + i),
                    @"total" : @(i * 137 + round), @"shop" : i % 7 ? @"Corner Books" : @"Salt & Pepper",
                    @"note" : i % 4 ? (id)[NSNull null] : @"<fragile>",
                };
                letter = [renderer render:templates[(i + round) % 2] with:customer];
                length += letter.length;
                if ([letter containsString:@"&amp;"]) escaped++;
            }
        }
    }
    printf("length %lu\nescaped %lu\nmissing %lu\n%s\n", length, escaped, renderer.missing, letter.UTF8String);
}

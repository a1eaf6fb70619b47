// Match an app's links against path patterns, gather their parameters and call handler blocks.
#import <Foundation/Foundation.h>

static const NSInteger kLinks = 500, kRounds = 230;
static NSString *const kScheme = @"shop://";

typedef void (^LinkHandler)(NSDictionary<NSString *, NSString *> *parameters);

@interface LinkPattern : NSObject
@property (nonatomic, copy) NSArray<NSString *> *segments;
@property (nonatomic, copy) LinkHandler handler;
@end

@implementation LinkPattern
- (nullable NSMutableDictionary *)match:(NSArray<NSString *> *)path {
    if (path.count != self.segments.count) return nil;
    NSMutableDictionary *parameters = [NSMutableDictionary dictionary];
    __block BOOL matches = YES;
    [self.segments enumerateObjectsUsingBlock:^(NSString *segment, NSUInteger idx, BOOL *stop) {
        if ([segment hasPrefix:@":"]) {
            parameters[[segment substringFromIndex:1]] = path[idx];
        } else if (![segment isEqualToString:path[idx].lowercaseString]) {
            matches = NO;
            *stop = YES;
        }
    }];
    return matches ? parameters : nil;
}
@end

@interface Navigator : NSObject
+ (instancetype)sharedNavigator;
- (void)on:(NSString *)pattern run:(LinkHandler)handler;
- (BOOL)open:(NSString *)link error:(NSError **)error;
@end

@interface Navigator ()
@property (nonatomic, strong) NSMutableArray<LinkPattern *> *patterns;
@end

@implementation Navigator
+ (instancetype)sharedNavigator {
    static Navigator *shared = nil;
    if (shared == nil) {
        shared = [[Navigator alloc] init];
        shared.patterns = [NSMutableArray array];
    }
    return shared;
}

- (void)on:(NSString *)text run:(LinkHandler)handler {
    LinkPattern *pattern = [LinkPattern new];
    pattern.segments = [text componentsSeparatedByString:@"/"];
    pattern.handler = handler;
    [self.patterns addObject:pattern];
}

- (BOOL)open:(NSString *)link error:(NSError **)error {
    NSArray<NSString *> *halves = [[link substringFromIndex:kScheme.length] componentsSeparatedByString:@"?"];
    NSArray *path = [halves.firstObject componentsSeparatedByString:@"/"];
    for (LinkPattern *pattern in self.patterns) {
        NSMutableDictionary *parameters = [pattern match:path];
        if (!parameters) continue;
        if (halves.count > 1) {
            for (NSString *pair in [halves[1] componentsSeparatedByString:@"&"]) {
                NSArray *sides = [pair componentsSeparatedByString:@"="];
                [parameters setObject:[sides[1] stringByReplacingOccurrencesOfString:@"+" withString:@" "] forKey:sides[0]];
            }
        }
        pattern.handler(parameters);
        return YES;
    }
    if (error) {
        NSString *reason = [NSString stringWithFormat:@"No screen for %@", link];
        *error = [NSError errorWithDomain:@"Navigator" code:404 userInfo:@{NSLocalizedDescriptionKey : reason}];
    }
    return NO;
}
@end

int main(void) {
    __block long products = 0, reviews = 0, searches = 0, carts = 0;
    long complaints = 0;
    Navigator *navigator = [Navigator sharedNavigator];
    [navigator on:@"cart/:step" run:^(NSDictionary *p) { carts += [p[@"step"] intValue]; }];
    [navigator on:@"products/:id" run:^(NSDictionary *p) { products += [p[@"id"] integerValue]; }];
    [navigator on:@"products/:id/reviews/:page" run:^(NSDictionary *p) { reviews += [p[@"id"] intValue] % 7 + [p[@"page"] intValue]; }];
    [navigator on:@"search" run:^(NSDictionary *p) { searches += [p[@"q"] length] + [p[@"limit"] integerValue]; }];
    for (NSInteger round = 0; round < kRounds; round++) {
        @autoreleasepool {
            for (int i = 0; i < kLinks; i++) {
                int n = (int)round * 13 + i;
                NSString *link;
                switch (n % 5) {
                    case 0: link = [NSString stringWithFormat:@"shop://products/%d?from=mail", n]; break;
                    case 1: link = [NSString stringWithFormat:@"shop://Products/%d/reviews/%d", n, i % 9]; break;
                    case 2: link = [NSString stringWithFormat:@"shop://search?q=red+shoes+%d&limit=%d", n, i % 50]; break;
                    case 3: link = [NSString stringWithFormat:@"shop://cart/%d", i % 3]; break;
                    default: link = [NSString stringWithFormat:@"shop://offers/%d", n]; break;
                }
                NSError *error = nil;
                if (![[Navigator sharedNavigator] open:link error:&error]) complaints += error.localizedDescription.length;
            }
        }
    }
    printf("products %ld\nreviews %ld\nsearches %ld\ncarts %ld\ncomplaints %ld\n", products, reviews, searches, carts, complaints);
}

// A small Lisp whose lists are arrays, symbols are strings and functions are blocks.
#import <Foundation/Foundation.h>

static const NSInteger kRounds = 170;

typedef id (^Function)(NSArray *arguments);

@interface Environment : NSObject
@property (strong, nonatomic) NSMutableDictionary *bindings;
@property (strong, nonatomic) Environment *parent;
@end

@implementation Environment
+ (instancetype)environmentWithParent:(Environment *)parent {
    Environment *environment = [[self alloc] init];
    environment.bindings = [NSMutableDictionary dictionary];
    environment.parent = parent;
    return environment;
}
- (id)objectForKeyedSubscript:(NSString *)name { return self.bindings[name] ?: self.parent[name]; }
- (void)setObject:(id)value forKeyedSubscript:(NSString *)name { self.bindings[name] = value; }
@end

static NSMutableArray *Tokenize(NSString *source) {
    source = [source stringByReplacingOccurrencesOfString:@"(" withString:@" ( "];
    source = [source stringByReplacingOccurrencesOfString:@")" withString:@" ) "];
    NSMutableArray *tokens = [[source componentsSeparatedByString:@" "] mutableCopy];
    [tokens removeObject:@""];
    return tokens;
}

static id Read(NSMutableArray<NSString *> *tokens) {
    NSString *token = tokens.firstObject;
    [tokens removeObjectAtIndex:0];
    if ([token isEqualToString:@"("]) {
        NSMutableArray *list = [NSMutableArray array];
        while (![tokens.firstObject isEqualToString:@")"]) [list addObject:Read(tokens)];
        [tokens removeObjectAtIndex:0];
        return list;
    }
    if (isdigit([token characterAtIndex:0])) return @(token.integerValue);
    return token;
}

static id Evaluate(id expression, Environment *environment) {
    if ([expression isKindOfClass:[NSString class]]) return environment[expression];
    if (![expression isKindOfClass:[NSArray class]]) return expression;
    NSArray *list = expression;
    id head = list[0];
    if ([head isEqual:@"if"]) {
        return Evaluate([Evaluate(list[1], environment) boolValue] ? list[2] : list[3], environment);
    } else if ([head isEqual:@"define"]) {
        environment[list[1]] = Evaluate(list[2], environment);
        return @0;
    } else if ([head isEqual:@"lambda"]) {
        NSArray *parameters = list[1];
        Function function = ^id(NSArray *arguments) {
            Environment *inner = [Environment environmentWithParent:environment];
            for (NSUInteger i = 0; i < parameters.count; i++) inner[parameters[i]] = arguments[i];
            return Evaluate(list[2], inner);
        };
        return function;
    }
    Function function = Evaluate(head, environment);
    NSMutableArray *arguments = [NSMutableArray array];
    for (id argument in [list subarrayWithRange:NSMakeRange(1, list.count - 1)]) {
        [arguments addObject:Evaluate(argument, environment)];
    }
    return function(arguments);
}

int main(void) {
    Environment *global = [Environment environmentWithParent:nil];
    global[@"+"] = ^id(NSArray *a) { return @([a[0] integerValue] + [a[1] integerValue]); };
    global[@"-"] = ^id(NSArray *a) { return @([a[0] integerValue] - [a[1] integerValue]); };
    global[@"*"] = ^id(NSArray *a) { return @([a[0] integerValue] * [a[1] integerValue]); };
    global[@"<"] = ^id(NSArray *a) { return @([a[0] integerValue] < [a[1] integerValue]); };
    global[@"cons"] = ^id(NSArray *a) { return @[ a[0], a[1] ]; };
    global[@"car"] = ^id(NSArray *a) { return a[0][0]; };
    global[@"cdr"] = ^id(NSArray *a) { return a[0][1]; };
    global[@"null?"] = ^id(NSArray *a) { return @(a[0] == [NSNull null]); };
    global[@"nil"] = [NSNull null];
    NSArray *program = @[
        @"(define fib (lambda (n) (if (< n 2) n (+ (fib (- n 1)) (fib (- n 2))))))",
        @"(define range (lambda (a b) (if (< a b) (cons a (range (+ a 1) b)) nil)))",
        @"(define map (lambda (f l) (if (null? l) nil (cons (f (car l)) (map f (cdr l))))))",
        @"(define fold (lambda (f z l) (if (null? l) z (fold f (f z (car l)) (cdr l)))))",
        @"(define scale (lambda (k) (lambda (x) (* k x))))",
    ];
    for (NSString *line in program) Evaluate(Read(Tokenize(line)), global);
    long fibs = 0, sums = 0;
    for (int round = 0; round < kRounds; round++) {
        @autoreleasepool {
            fibs += [Evaluate(Read(Tokenize(@"(fold + 0 (map fib (range 0 12)))")), global) longValue];
            NSString *source = [NSString stringWithFormat:@"(fold + 0 (map (scale %d) (range 0 100)))", round % 10];
            sums += [Evaluate(Read(Tokenize(source)), global) longValue];
        }
    }
    printf("fibs %ld\nsums %ld\n", fibs, sums);
}

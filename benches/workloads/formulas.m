// A tree-walking evaluator: a protocol, four node classes, and variables in a dictionary.
#import <Foundation/Foundation.h>

static const NSInteger kDepth = 9, kRounds = 6000;

typedef NSDictionary<NSString *, NSNumber *> Variables;

@protocol Formula <NSObject>
- (NSInteger)valueWith:(Variables *)variables;
@end

@interface Literal : NSObject <Formula>
@property (nonatomic) NSInteger value;
@end

@implementation Literal
- (NSInteger)valueWith:(Variables *)variables { return self.value; }
@end

@interface Variable : NSObject <Formula>
@property (nonatomic, copy) NSString *name;
@end

@implementation Variable
- (NSInteger)valueWith:(Variables *)variables { return variables[self.name].integerValue; }
@end

@interface Sum : NSObject <Formula>
@property (nonatomic, strong) id<Formula> left, right;
@end

@implementation Sum
- (NSInteger)valueWith:(Variables *)variables {
    return [self.left valueWith:variables] + [self.right valueWith:variables];
}
@end

@interface Product : Sum
@end

@implementation Product
- (NSInteger)valueWith:(Variables *)variables {
    return [self.left valueWith:variables] * [self.right valueWith:variables] % 10007;
}
@end

static NSInteger seed = 3;

static id<Formula> randomFormula(NSInteger depth) {
    seed = seed * 16807 % 2147483647;
    if (depth > 0) {
        Sum *node = seed % 2 ? [Sum new] : [Product new];
        node.left = randomFormula(depth - 1);
        node.right = randomFormula(depth - 1);
        return node;
    }
    if (seed % 2) {
        Literal *literal = [Literal new];
        literal.value = seed % 100;
        return literal;
    }
    Variable *variable = [Variable new];
    variable.name = @[ @"width", @"height", @"depth" ][seed % 3];
    return variable;
}

int main(void) {
    id<Formula> formula = randomFormula(kDepth);
    NSInteger total = 0;
    for (NSInteger round = 0; round < kRounds; round++) {
        total += [formula valueWith:@{@"width" : @(round), @"height" : @(round % 17), @"depth" : @3}];
    }
    printf("total %ld\n", (long)total);
}

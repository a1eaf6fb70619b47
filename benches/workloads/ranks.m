// Recursive methods over linked objects: a balanced search tree with a visitor block.
#import <Foundation/Foundation.h>

static const NSInteger kRounds = 30, kKeys = 6000;

@interface Node : NSObject
@property (nonatomic) NSInteger key, height;
@property (nonatomic, strong) Node *left, *right;
@end

@implementation Node
- (Node *)measured {
    self.height = MAX(self.left.height, self.right.height) + 1;
    return self;
}
- (Node *)rotatedLeft {
    Node *top = self.right;
    self.right = top.left;
    top.left = [self measured];
    return [top measured];
}
- (Node *)rotatedRight {
    Node *top = self.left;
    self.left = top.right;
    top.right = [self measured];
    return [top measured];
}
+ (Node *)insert:(NSInteger)key into:(Node *)node {
    if (!node) {
        node = [Node new];
        node.key = key;
    } else if (key < node.key) {
        node.left = [self insert:key into:node.left];
    } else if (key > node.key) {
        node.right = [self insert:key into:node.right];
    }
    NSInteger tilt = node.left.height - node.right.height;
    if (tilt > 1 && key > node.left.key) node.left = [node.left rotatedLeft];
    if (tilt < -1 && key < node.right.key) node.right = [node.right rotatedRight];
    return tilt > 1 ? [node rotatedRight] : tilt < -1 ? [node rotatedLeft] : [node measured];
}
- (void)visit:(void (^)(Node *))visitor {
    [self.left visit:visitor];
    visitor(self);
    [self.right visit:visitor];
}
@end

int main(void) {
    __block NSInteger checksum = 0;
    NSInteger seed = 17;
    for (NSInteger round = 0; round < kRounds; round++) {
        Node *root = nil;
        for (NSInteger i = 0; i < kKeys; i++) {
            seed = seed * 16807 % 2147483647;
            root = [Node insert:seed % 100000 into:root];
        }
        [root visit:^(Node *node) { checksum = (checksum * 31 + node.key + node.height) % 1000000007; }];
    }
    printf("checksum %ld\n", checksum);
}

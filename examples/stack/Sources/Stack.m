#import "Stack.h"

@implementation Stack {
    NSMutableArray *_elements;
}

- (instancetype)init {
    if ((self = [super init])) _elements = [NSMutableArray array];
    return self;
}

- (NSUInteger)count {
    return _elements.count;
}

- (void)push:(id)element {
    [_elements addObject:element];
}

- (id)pop {
    if (self.count == 0) [NSException raise:NSRangeException format:@"the stack is empty"];
    id top = _elements.lastObject;
    [_elements removeLastObject];
    return top;
}

@end

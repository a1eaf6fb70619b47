// An operation that runs blocks: the first on its own thread, and any others beside it.

@implementation NSBlockOperation {
    NSMutableArray<dispatch_block_t> *_blocks;
}

+ (instancetype)blockOperationWithBlock:(void (^)(void))block {
    NSBlockOperation *operation = [self new];
    [operation addExecutionBlock:block];
    return operation;
}

- (void)addExecutionBlock:(void (^)(void))block {
    if (!block || _isRunning || _hasRun) {
        [NSException raise:NSInvalidArgumentException
                    format:@"*** -[NSBlockOperation addExecutionBlock:]: %s",
                           block ? "blocks cannot be added after the operation has started executing or finished"
                                 : "block is nil"];
    }
    if (!_blocks) _blocks = [NSMutableArray new];
    [_blocks addObject:[block copy]];
}

- (NSArray<void (^)(void)> *)executionBlocks { return [_blocks copy] ?: @[]; }

- (void)main {
    NSArray<dispatch_block_t> *blocks = _blocks;
    if (blocks.count == 1) return blocks[0]();
    dispatch_group_t others = dispatch_group_create();
    for (NSUInteger i = 1; i < blocks.count; i++) {
        dispatch_group_async(others, dispatch_get_global_queue(0, 0), blocks[i]);
    }
    if (blocks.count) blocks[0]();
    dispatch_group_wait(others, DISPATCH_TIME_FOREVER);
}

@end

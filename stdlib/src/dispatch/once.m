// Blocks that run once. The token doubles as the lock on which later callers wait.

/// A token's value after its block has run, as on a Mac.
static const dispatch_once_t onceIsDone = ~0l;

static void performOnce(dispatch_once_t *token, dispatch_block_t block) {
    if (_MOBJCLockOwner(token) == _MOBJCThreadID()) {
        _MOBJCStop(@"deadlock: dispatch_once was entered again from its own block");
    }
    _MOBJCLock(token, plainLock, DISPATCH_TIME_FOREVER, "a dispatch_once", NULL);
    @try {
        if (*token != onceIsDone) block();
        *token = onceIsDone;
    } @finally {
        _MOBJCUnlock(token);
    }
}

void dispatch_once(dispatch_once_t *token, dispatch_block_t block) {
    if (*token != onceIsDone) performOnce(token, block);
}

void dispatch_once_f(dispatch_once_t *token, void *context, dispatch_function_t function) {
    if (*token != onceIsDone) performOnce(token, blockCalling(function, context));
}

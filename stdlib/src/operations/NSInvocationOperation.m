// An operation that sends one message, and keeps its result or its exception.

NSExceptionName const NSInvocationOperationVoidResultException = @"NSInvocationOperationVoidResultException";
NSExceptionName const NSInvocationOperationCancelledException = @"NSInvocationOperationCancelledException";

@implementation NSInvocationOperation {
    id _returnedObject, _thrown;
}

- (instancetype)initWithTarget:(id)target selector:(SEL)selector object:(id)argument {
    NSMethodSignature *signature = [target methodSignatureForSelector:selector];
    if (!signature) return nil;
    NSInvocation *invocation = [NSInvocation invocationWithMethodSignature:signature];
    invocation.target = target;
    invocation.selector = selector;
    if (signature.numberOfArguments > 2) [invocation setArgument:&argument atIndex:2];
    return [self initWithInvocation:invocation];
}

- (instancetype)initWithInvocation:(NSInvocation *)invocation {
    [invocation retainArguments];
    if ((self = [super init])) _invocation = invocation;
    return self;
}

- (void)main {
    @try {
        [_invocation invoke];
    } @catch (id exception) {
        _thrown = exception;
        return;
    }
    const char *type = _invocation.methodSignature.methodReturnType;
    if (*type == 'v') return;
    NSMutableData *value = [NSMutableData dataWithLength:_invocation.methodSignature.methodReturnLength];
    [_invocation getReturnValue:value.mutableBytes];
    BOOL isObject = *type == '@' || *type == '#';
    _returnedObject =
        isObject ? (__bridge id) * (void **)value.mutableBytes : [NSValue valueWithBytes:value.bytes objCType:type];
}

- (id)result {
    if (_thrown) @throw _thrown;
    if (self.isCancelled) {
        [NSException raise:NSInvocationOperationCancelledException
                    format:@"*** -[NSInvocationOperation result]: operation was cancelled"];
    }
    if (self.isFinished && *_invocation.methodSignature.methodReturnType == 'v') {
        [NSException raise:NSInvocationOperationVoidResultException
                    format:@"*** -[NSInvocationOperation result]: void result"];
    }
    return _returnedObject;
}

@end

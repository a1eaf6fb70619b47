// What a proxy does until a subclass says where its messages go.

/// Forwards one of the NSObject protocol's questions, whose only argument is at `argument`.
static BOOL askThroughProxy(NSProxy *proxy, SEL question, void *argument) {
    NSMethodSignature *signature = [NSObject instanceMethodSignatureForSelector:question];
    NSInvocation *invocation = [NSInvocation invocationWithMethodSignature:signature];
    invocation.target = proxy;
    invocation.selector = question;
    [invocation setArgument:argument atIndex:2];
    [proxy forwardInvocation:invocation];
    BOOL answer = NO;
    [invocation getReturnValue:&answer];
    return answer;
}

@implementation NSProxy

- (BOOL)isKindOfClass:(Class)aClass {
    return askThroughProxy(self, _cmd, &aClass);
}

- (BOOL)isMemberOfClass:(Class)aClass {
    return askThroughProxy(self, _cmd, &aClass);
}

- (BOOL)conformsToProtocol:(Protocol *)protocol {
    return askThroughProxy(self, _cmd, &protocol);
}

- (BOOL)respondsToSelector:(SEL)selector {
    return askThroughProxy(self, _cmd, &selector);
}

- (NSMethodSignature *)methodSignatureForSelector:(SEL)selector {
    [NSException raise:NSInvalidArgumentException format:@"*** -[NSProxy methodSignatureForSelector:] called!"];
    return nil;
}

- (void)forwardInvocation:(NSInvocation *)invocation {
    [NSException raise:NSInvalidArgumentException format:@"*** -[NSProxy forwardInvocation:] called!"];
}

- (void)doesNotRecognizeSelector:(SEL)selector {
    [NSException raise:NSInvalidArgumentException
                format:@"*** -[NSProxy doesNotRecognizeSelector:%s] called!", sel_getName(selector)];
}

@end

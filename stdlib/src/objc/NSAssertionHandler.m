// What `NSAssert` calls when its condition fails.

NSString *const NSAssertionHandlerKey = @"NSAssertionHandler";

@implementation NSAssertionHandler

+ (NSAssertionHandler *)currentHandler {
    NSMutableDictionary *perThread = NSThread.currentThread.threadDictionary;
    if (!perThread[NSAssertionHandlerKey]) perThread[NSAssertionHandlerKey] = [NSAssertionHandler new];
    return perThread[NSAssertionHandlerKey];
}

- (void)handleFailureInMethod:(SEL)selector
                       object:(id)object
                         file:(NSString *)file
                   lineNumber:(NSInteger)line
                  description:(NSString *)format, ... {
    NSLog(@"*** Assertion failure in %c[%s %s], %@:%ld", object_isClass(object) ? '+' : '-',
          class_getName([object class]), sel_getName(selector), file.lastPathComponent, line);
    va_list arguments;
    va_start(arguments, format);
    [NSException raise:NSInternalInconsistencyException format:format arguments:arguments];
    va_end(arguments);
}

- (void)handleFailureInFunction:(NSString *)function
                           file:(NSString *)file
                     lineNumber:(NSInteger)line
                    description:(NSString *)format, ... {
    NSLog(@"*** Assertion failure in %@, %@:%ld", function, file.lastPathComponent, line);
    va_list arguments;
    va_start(arguments, format);
    [NSException raise:NSInternalInconsistencyException format:format arguments:arguments];
    va_end(arguments);
}

@end

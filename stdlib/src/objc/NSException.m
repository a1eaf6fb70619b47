// NSException, and the handlers for an uncaught one and for a collection that changes during for-in.

NSExceptionName const NSGenericException = @"NSGenericException";
NSExceptionName const NSRangeException = @"NSRangeException";
NSExceptionName const NSInvalidArgumentException = @"NSInvalidArgumentException";
NSExceptionName const NSInternalInconsistencyException = @"NSInternalInconsistencyException";
NSExceptionName const NSMallocException = @"NSMallocException";
NSExceptionName const NSObjectInaccessibleException = @"NSObjectInaccessibleException";
NSExceptionName const NSObjectNotAvailableException = @"NSObjectNotAvailableException";
NSExceptionName const NSDestinationInvalidException = @"NSDestinationInvalidException";
NSExceptionName const NSInvalidSendPortException = @"NSInvalidSendPortException";
NSExceptionName const NSInvalidReceivePortException = @"NSInvalidReceivePortException";
NSExceptionName const NSPortTimeoutException = @"NSPortTimeoutException";
NSExceptionName const NSPortSendException = @"NSPortSendException";
NSExceptionName const NSPortReceiveException = @"NSPortReceiveException";
NSExceptionName const NSOldStyleException = @"NSOldStyleException";

/// The calls in progress where `exception` was last thrown, or nil.
NSArray<NSString *> *_MOBJCThrowSite(id exception);

/// Bytecode has no return addresses, so each frame stands as its number.
static NSArray<NSNumber *> *returnAddresses(NSUInteger frameCount) {
    NSMutableArray *addresses = [NSMutableArray array];
    while (addresses.count < frameCount) [addresses addObject:@(addresses.count)];
    return addresses;
}

@implementation NSException

+ (NSException *)exceptionWithName:(NSExceptionName)name reason:(NSString *)reason userInfo:(NSDictionary *)userInfo {
    return [[self alloc] initWithName:name reason:reason userInfo:userInfo];
}

- (instancetype)initWithName:(NSExceptionName)name reason:(NSString *)reason userInfo:(NSDictionary *)userInfo {
    _name = [name copy];
    _reason = [reason copy];
    _userInfo = [userInfo copy];
    return self;
}

+ (void)raise:(NSExceptionName)name format:(NSString *)format, ... {
    va_list arguments;
    va_start(arguments, format);
    [self raise:name format:format arguments:arguments];
}

+ (void)raise:(NSExceptionName)name format:(NSString *)format arguments:(va_list)arguments {
    NSString *reason = format ? [[NSString alloc] initWithFormat:format arguments:arguments] : nil;
    [[self exceptionWithName:name reason:reason userInfo:nil] raise];
}

- (void)raise {
    @throw self;
}

- (NSArray<NSString *> *)callStackSymbols {
    return _MOBJCThrowSite(self);
}

- (NSArray<NSNumber *> *)callStackReturnAddresses {
    return self.callStackSymbols ? returnAddresses(self.callStackSymbols.count) : nil;
}

- (NSString *)description {
    return self.reason ?: self.name ?: [super description];
}

- (id)copyWithZone:(NSZone *)zone {
    return self;
}

+ (BOOL)supportsSecureCoding {
    return YES;
}

- (void)encodeWithCoder:(NSCoder *)coder {
    [coder encodeObject:_name forKey:@"NS.name"];
    [coder encodeObject:_reason forKey:@"NS.reason"];
    [coder encodeObject:_userInfo forKey:@"NS.userinfo"];
}

- (instancetype)initWithCoder:(NSCoder *)coder {
    return [self initWithName:[coder decodeObjectForKey:@"NS.name"]
                       reason:[coder decodeObjectForKey:@"NS.reason"]
                     userInfo:[coder decodeObjectForKey:@"NS.userinfo"]];
}

@end

static objc_uncaught_exception_handler uncaughtHandler;

objc_uncaught_exception_handler objc_setUncaughtExceptionHandler(objc_uncaught_exception_handler handler) {
    objc_uncaught_exception_handler previous = uncaughtHandler;
    uncaughtHandler = handler;
    return previous;
}

NSUncaughtExceptionHandler *NSGetUncaughtExceptionHandler(void) {
    return (NSUncaughtExceptionHandler *)uncaughtHandler;
}

void NSSetUncaughtExceptionHandler(NSUncaughtExceptionHandler *handler) {
    uncaughtHandler = (objc_uncaught_exception_handler)handler;
}

NSString *_MOBJCDescribeUncaught(id thrown) {
    if (uncaughtHandler) uncaughtHandler(thrown);
    if (![thrown isKindOfClass:[NSException class]]) return [thrown description] ?: @"nil";
    NSException *exception = thrown;
    return [NSString stringWithFormat:@"%@: %@", exception.name, exception.reason];
}

void objc_exception_throw(id exception) {
    @throw exception;
}

static void (*_MOBJCMutationHandler)(id collection);

void objc_setEnumerationMutationHandler(void (*handler)(id collection)) {
    _MOBJCMutationHandler = handler;
}

void objc_enumerationMutation(id collection) {
    if (_MOBJCMutationHandler) {
        _MOBJCMutationHandler(collection);
        return;
    }
    [NSException raise:NSGenericException
                format:@"*** Collection <%s: %p> was mutated while being enumerated.", object_getClassName(collection),
                       collection];
}

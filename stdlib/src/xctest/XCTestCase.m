// Finds tests and runs one at a time. `mobjc test` calls the functions, each on its own, so that it can
// go on after a fault.

// Ends a test early. It is no NSException, so that the test's own handlers let it pass.
@interface _XCTInterruption : NSObject
@end

@implementation _XCTInterruption
@end

@interface XCTestCase () {
  @public
    NSMutableArray *_teardownBlocks;
    NSMutableArray *_unwaitedExpectations;
    BOOL _needsTearDown;
    BOOL _stopsAtFailure;
}
@end

static XCTestCase *_XCTCurrent;
static NSMutableArray<NSString *> *_XCTFailures;
static NSMutableArray<NSString *> *_XCTSkips;

@implementation XCTest
- (NSString *)name { return NSStringFromClass([self class]); }
- (NSUInteger)testCaseCount { return 1; }
- (BOOL)setUpWithError:(NSError **)error { return YES; }
- (void)setUp {}
- (void)tearDown {}
- (BOOL)tearDownWithError:(NSError **)error { return YES; }
@end

static void _XCTAddFailure(NSString *text) {
    _XCTFailures = _XCTFailures ?: [NSMutableArray new];
    [_XCTFailures addObject:text];
}

// Any other exception goes on to the runner, which reports it with its backtrace.
static void _XCTUntilInterrupted(void (^stage)(void)) {
    @try {
        stage();
    } @catch (_XCTInterruption *interruption) {
    }
}

static void _XCTTearDown(XCTestCase *test) {
    if (!test || !test->_needsTearDown) return;
    test->_needsTearDown = NO;
    for (void (^block)(void) in [test->_teardownBlocks reverseObjectEnumerator]) _XCTUntilInterrupted(block);
    _XCTUntilInterrupted(^{
        [test tearDown];
        NSError *error;
        if (![test tearDownWithError:&error]) _XCTAddFailure([NSString stringWithFormat:@"error: tear-down failed: %@", error]);
    });
}

@implementation XCTestCase

+ (instancetype)testCaseWithSelector:(SEL)selector {
    return [[self alloc] initWithSelector:selector];
}

- (instancetype)initWithSelector:(SEL)selector {
    self = [self init];
    _invocation = [NSInvocation invocationWithMethodSignature:[self methodSignatureForSelector:selector]];
    _invocation.selector = selector;
    return self;
}

+ (void)setUp {}
+ (void)tearDown {}

- (SEL)selector { return self.invocation.selector; }
- (BOOL)continueAfterFailure { return !_stopsAtFailure; }
- (void)setContinueAfterFailure:(BOOL)continues { _stopsAtFailure = !continues; }

- (NSString *)name {
    return [NSString stringWithFormat:@"-[%@ %@]", [self class], NSStringFromSelector(self.selector)];
}

- (void)invokeTest {
    _needsTearDown = YES;
    _XCTUntilInterrupted(^{
        NSError *error;
        if (![self setUpWithError:&error]) return _XCTAddFailure([NSString stringWithFormat:@"error: set-up failed: %@", error]);
        [self setUp];
        @autoreleasepool {
            [self.invocation invokeWithTarget:self];
        }
        if (self->_unwaitedExpectations.count > 0) {
            _XCTAddFailure([@"error: the test did not wait for " stringByAppendingString:_XCTDescribeExpectations(self->_unwaitedExpectations)]);
        }
    });
    _XCTTearDown(self);
}

- (void)addTeardownBlock:(void (^)(void))block {
    _teardownBlocks = _teardownBlocks ?: [NSMutableArray new];
    [_teardownBlocks addObject:[block copy]];
}

- (void)recordFailureWithDescription:(NSString *)description
                              inFile:(NSString *)filePath
                              atLine:(NSUInteger)lineNumber
                            expected:(BOOL)expected {
    NSString *place = filePath ? [NSString stringWithFormat:@"%@:%lu: ", filePath, lineNumber] : @"";
    _XCTAddFailure([NSString stringWithFormat:@"%@error: %@", place, description]);
    if (_stopsAtFailure && NSThread.isMainThread) @throw [_XCTInterruption new];
}

- (void)measureBlock:(void (^)(void))block {
    block();
}

@end

@implementation SenTestCase
@end

static BOOL _XCTIsTest(Method method) {
    return strncmp(sel_getName(method_getName(method)), "test", 4) == 0 && method_getNumberOfArguments(method) == 2 &&
           method_getTypeEncoding(method)[0] == 'v';
}

// Each as "Class method", in Xcode's order. A class also runs the tests that it inherits.
NSArray<NSString *> *_XCTAllTests(void) {
    NSMutableSet<NSString *> *tests = [NSMutableSet set];
    unsigned int classCount;
    Class *classes = objc_copyClassList(&classCount);
    for (unsigned int i = 0; i < classCount; i++) {
        Class ancestor = classes[i];
        while (ancestor && ancestor != [XCTestCase class]) ancestor = class_getSuperclass(ancestor);
        for (Class owner = classes[i]; ancestor && owner != ancestor; owner = class_getSuperclass(owner)) {
            unsigned int methodCount;
            Method *methods = class_copyMethodList(owner, &methodCount);
            for (unsigned int j = 0; j < methodCount; j++) {
                if (!_XCTIsTest(methods[j])) continue;
                [tests addObject:[NSString stringWithFormat:@"%s %s", class_getName(classes[i]), sel_getName(method_getName(methods[j]))]];
            }
            free(methods);
        }
    }
    free(classes);
    return [tests.allObjects sortedArrayUsingSelector:@selector(caseInsensitiveCompare:)];
}

void _XCTSetUpClass(const char *name) {
    _XCTUntilInterrupted(^{ [objc_getClass(name) setUp]; });
}

void _XCTTearDownClass(const char *name) {
    _XCTUntilInterrupted(^{ [objc_getClass(name) tearDown]; });
}

void _XCTRunTest(const char *name) {
    NSArray<NSString *> *parts = [@(name) componentsSeparatedByString:@" "];
    _XCTCurrent = [NSClassFromString(parts[0]) testCaseWithSelector:NSSelectorFromString(parts[1])];
    [_XCTCurrent invokeTest];
}

// Does what is still due after an exception or fault.
void _XCTTearDownTest(void) {
    _XCTTearDown(_XCTCurrent);
    _XCTCurrent = nil;
}

NSArray<NSString *> *_XCTTakeFailures(void) {
    NSArray *failures = _XCTFailures ?: @[];
    _XCTFailures = nil;
    return failures;
}

NSArray<NSString *> *_XCTTakeSkips(void) {
    NSArray *skips = _XCTSkips ?: @[];
    _XCTSkips = nil;
    return skips;
}

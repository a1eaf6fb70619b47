// Test cases: the stages of one test, and the failures that it records.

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

static XCTestCase *currentTest;
static NSMutableArray<NSString *> *testFailures;
static NSMutableArray<NSString *> *testSkips;

@implementation XCTest
- (NSString *)name { return NSStringFromClass([self class]); }
- (NSUInteger)testCaseCount { return 1; }
- (BOOL)setUpWithError:(NSError **)error { return YES; }
- (void)setUp {}
- (void)tearDown {}
- (BOOL)tearDownWithError:(NSError **)error { return YES; }
@end

static void addTestFailure(NSString *text) {
    testFailures = testFailures ?: [NSMutableArray new];
    [testFailures addObject:text];
}

static NSString *reportOfIssue(XCTIssue *issue) {
    NSMutableString *report = [NSMutableString string];
    XCTSourceCodeLocation *location = issue.sourceCodeContext.location;
    if (location) [report appendFormat:@"%@:%ld: ", location.filePath, location.lineNumber];
    [report appendFormat:@"error: %@", issue.compactDescription];
    if (testActivities) [report appendFormat:@" (in %@)", [testActivities componentsJoinedByString:@" > "]];
    return report;
}

// Any other exception goes on to the runner, which reports it with its backtrace.
static void untilInterrupted(void (^stage)(void)) {
    @try {
        stage();
    } @catch (_XCTInterruption *interruption) {
    }
}

static void tearDownTest(XCTestCase *test) {
    if (!test || !test->_needsTearDown) return;
    test->_needsTearDown = NO;
    for (void (^block)(void) in [test->_teardownBlocks reverseObjectEnumerator]) untilInterrupted(block);
    untilInterrupted(^{
        [test tearDown];
        NSError *error;
        if (![test tearDownWithError:&error]) {
            addTestFailure([NSString stringWithFormat:@"error: tear-down failed: %@", error]);
        }
    });
}

static NSInvocation *invocationOfTest(NSMethodSignature *signature, SEL selector) {
    NSInvocation *invocation = [NSInvocation invocationWithMethodSignature:signature];
    invocation.selector = selector;
    return invocation;
}

@implementation XCTestCase

+ (instancetype)testCaseWithSelector:(SEL)selector {
    return [[self alloc] initWithSelector:selector];
}

- (instancetype)initWithSelector:(SEL)selector {
    return [self initWithInvocation:invocationOfTest([self methodSignatureForSelector:selector], selector)];
}

+ (instancetype)testCaseWithInvocation:(NSInvocation *)invocation {
    return [[self alloc] initWithInvocation:invocation];
}

- (instancetype)initWithInvocation:(NSInvocation *)invocation {
    self = [self init];
    _invocation = invocation;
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
    untilInterrupted(^{
        NSError *error;
        if (![self setUpWithError:&error]) {
            return addTestFailure([NSString stringWithFormat:@"error: set-up failed: %@", error]);
        }
        [self setUp];
        @autoreleasepool {
            [self.invocation invokeWithTarget:self];
        }
        if (self->_unwaitedExpectations.count > 0) {
            addTestFailure([@"error: the test did not wait for "
                stringByAppendingString:describeExpectations(self->_unwaitedExpectations)]);
        }
    });
    tearDownTest(self);
}

- (void)addTeardownBlock:(void (^)(void))block {
    _teardownBlocks = _teardownBlocks ?: [NSMutableArray new];
    [_teardownBlocks addObject:[block copy]];
}

// A subclass may override either of these two, and hears of every failure through it.

- (void)recordIssue:(XCTIssue *)issue {
    XCTSourceCodeLocation *location = issue.sourceCodeContext.location;
    [self recordFailureWithDescription:issue.compactDescription inFile:location.filePath atLine:location.lineNumber
                              expected:issue.type != XCTIssueTypeUncaughtException];
}

- (void)recordFailureWithDescription:(NSString *)description
                              inFile:(NSString *)filePath
                              atLine:(NSUInteger)lineNumber
                            expected:(BOOL)expected {
    XCTIssue *issue = issueOfFailure(description, filePath, lineNumber);
    if (!absorbExpectedIssue(issue)) addTestFailure(reportOfIssue(issue));
    if (_stopsAtFailure && NSThread.isMainThread) @throw [_XCTInterruption new];
}

- (void)measureBlock:(void (^)(void))block {
    block();
}

@end

@implementation SenTestCase
@end

// Suites, and the tests that a class has unless it says otherwise.

static BOOL isTestMethod(Method method) {
    return strncmp(sel_getName(method_getName(method)), "test", 4) == 0 && method_getNumberOfArguments(method) == 2 &&
           method_getTypeEncoding(method)[0] == 'v';
}

/// In Xcode's order. A class also runs the tests that it inherits.
static NSArray<NSString *> *testMethodNames(Class testCaseClass) {
    NSMutableSet<NSString *> *names = [NSMutableSet set];
    for (Class owner = testCaseClass; owner != [XCTestCase class]; owner = class_getSuperclass(owner)) {
        unsigned int count;
        Method *methods = class_copyMethodList(owner, &count);
        for (unsigned int i = 0; i < count; i++) {
            if (isTestMethod(methods[i])) [names addObject:NSStringFromSelector(method_getName(methods[i]))];
        }
        free(methods);
    }
    return [names.allObjects sortedArrayUsingSelector:@selector(caseInsensitiveCompare:)];
}

@implementation XCTestSuite {
    NSString *_name;
    NSMutableArray<XCTest *> *_tests;
}

+ (instancetype)testSuiteWithName:(NSString *)name { return [[self alloc] initWithName:name]; }

+ (instancetype)testSuiteForTestCaseClass:(Class)testCaseClass {
    XCTestSuite *suite = [self testSuiteWithName:NSStringFromClass(testCaseClass)];
    for (NSInvocation *invocation in [testCaseClass testInvocations]) {
        [suite addTest:[testCaseClass testCaseWithInvocation:invocation]];
    }
    return suite;
}

- (instancetype)init { return [self initWithName:nil]; }

- (instancetype)initWithName:(NSString *)name {
    _name = [name copy];
    _tests = [NSMutableArray array];
    return self;
}

- (NSString *)name { return _name; }
- (NSArray *)tests { return [_tests copy]; }
- (void)addTest:(XCTest *)test { [_tests addObject:test]; }
- (NSUInteger)testCaseCount { return [[_tests valueForKeyPath:@"@sum.testCaseCount"] unsignedIntegerValue]; }

@end

@implementation XCTestCase (XCTestSuiteExtensions)

+ (XCTestSuite *)defaultTestSuite { return [XCTestSuite testSuiteForTestCaseClass:self]; }

+ (NSArray<NSInvocation *> *)testInvocations {
    NSMutableArray *invocations = [NSMutableArray array];
    for (NSString *name in testMethodNames(self)) {
        SEL selector = NSSelectorFromString(name);
        [invocations addObject:invocationOfTest([self instanceMethodSignatureForSelector:selector], selector)];
    }
    return invocations;
}

@end

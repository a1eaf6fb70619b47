// Finds tests and runs one at a time. `mobjc test` calls each function on its own, so that it can go on after a fault.

/// The cases that suites have made, by their names. Any other is made only when it is to run.
static NSMutableDictionary<NSString *, XCTestCase *> *casesOfSuites;

/// The subclasses of XCTestCase, in Xcode's order. None is sent a message.
static NSArray<NSString *> *testClassNames(void) {
    NSMutableArray<NSString *> *names = [NSMutableArray array];
    unsigned int count;
    Class *classes = objc_copyClassList(&count);
    for (unsigned int i = 0; i < count; i++) {
        Class ancestor = class_getSuperclass(classes[i]);
        while (ancestor && ancestor != [XCTestCase class]) ancestor = class_getSuperclass(ancestor);
        if (ancestor) [names addObject:@(class_getName(classes[i]))];
    }
    free(classes);
    return [names sortedArrayUsingSelector:@selector(caseInsensitiveCompare:)];
}

static BOOL overridesTestCase(Class kind, SEL selector) {
    return class_getClassMethod(kind, selector) != class_getClassMethod([XCTestCase class], selector);
}

/// A method that comes again is named "method#2", and so on.
static void listCasesOf(XCTest *test, NSString *className, NSMutableArray<NSString *> *names, NSCountedSet *seen) {
    if ([test isKindOfClass:[XCTestSuite class]]) {
        for (XCTest *part in ((XCTestSuite *)test).tests) listCasesOf(part, className, names, seen);
    } else if (test) {
        NSString *name = [NSString stringWithFormat:@"%@ %s", className, sel_getName(((XCTestCase *)test).selector)];
        [seen addObject:name];
        if ([seen countForObject:name] > 1) name = [name stringByAppendingFormat:@"#%lu", [seen countForObject:name]];
        [names addObject:name];
        casesOfSuites[name] = (XCTestCase *)test;
    }
}

// Each as "Class method".
NSArray<NSString *> *_XCTAllTests(void) {
    NSMutableArray<NSString *> *names = [NSMutableArray array];
    casesOfSuites = [NSMutableDictionary dictionary];
    for (NSString *className in testClassNames()) {
        Class kind = objc_getClass(className.UTF8String);
        if (overridesTestCase(kind, @selector(defaultTestSuite)) ||
            overridesTestCase(kind, @selector(testInvocations))) {
            listCasesOf([kind defaultTestSuite], className, names, [NSCountedSet set]);
            continue;
        }
        for (NSString *method in testMethodNames(kind)) {
            [names addObject:[NSString stringWithFormat:@"%@ %@", className, method]];
        }
    }
    return names;
}

void _XCTSetUpClass(const char *name) {
    untilInterrupted(^{ [objc_getClass(name) setUp]; });
}

void _XCTTearDownClass(const char *name) {
    untilInterrupted(^{ [objc_getClass(name) tearDown]; });
}

void _XCTRunTest(const char *name) {
    NSArray<NSString *> *parts = [@(name) componentsSeparatedByString:@" "];
    currentTest =
        casesOfSuites[@(name)] ?: [NSClassFromString(parts[0]) testCaseWithSelector:NSSelectorFromString(parts[1])];
    [currentTest invokeTest];
    closeFailureScopes(0);
}

// Does what is still due after an exception or fault.
void _XCTTearDownTest(void) {
    testActivities = nil;
    failureScopes = nil;
    tearDownTest(currentTest);
    currentTest = nil;
}

NSArray<NSString *> *_XCTTakeFailures(void) {
    NSArray *failures = testFailures ?: @[];
    testFailures = nil;
    return failures;
}

NSArray<NSString *> *_XCTTakeSkips(void) {
    NSArray *skips = testSkips ?: @[];
    testSkips = nil;
    return skips;
}

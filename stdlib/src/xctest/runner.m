// Finds tests and runs one at a time. `mobjc test` calls each function on its own, so that it can go on after a fault.

static BOOL isTestMethod(Method method) {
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
                if (!isTestMethod(methods[j])) continue;
                [tests addObject:[NSString stringWithFormat:@"%s %s", class_getName(classes[i]),
                                                            sel_getName(method_getName(methods[j]))]];
            }
            free(methods);
        }
    }
    free(classes);
    return [tests.allObjects sortedArrayUsingSelector:@selector(caseInsensitiveCompare:)];
}

void _XCTSetUpClass(const char *name) {
    untilInterrupted(^{ [objc_getClass(name) setUp]; });
}

void _XCTTearDownClass(const char *name) {
    untilInterrupted(^{ [objc_getClass(name) tearDown]; });
}

void _XCTRunTest(const char *name) {
    NSArray<NSString *> *parts = [@(name) componentsSeparatedByString:@" "];
    currentTest = [NSClassFromString(parts[0]) testCaseWithSelector:NSSelectorFromString(parts[1])];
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

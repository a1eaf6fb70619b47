// Failures that a test expects. Each call opens a scope, and an issue goes to the innermost one that wants it.

@implementation XCTExpectedFailureOptions

+ (XCTExpectedFailureOptions *)nonStrictOptions {
    XCTExpectedFailureOptions *options = [self new];
    options.strict = NO;
    return options;
}

- (instancetype)init {
    _enabled = _strict = YES;
    return self;
}

@end

@interface _XCTFailureScope : NSObject
@property (nonatomic) NSString *reason;
@property (nonatomic) XCTExpectedFailureOptions *options;
@property (nonatomic) BOOL hasMatched;
@end

@implementation _XCTFailureScope
@end

/// The innermost last.
static NSMutableArray<_XCTFailureScope *> *failureScopes;

/// Whether some scope expects `issue`, which is then no failure.
static BOOL absorbExpectedIssue(XCTIssue *issue) {
    for (_XCTFailureScope *scope in failureScopes.reverseObjectEnumerator) {
        XCTExpectedFailureOptions *options = scope.options;
        if (options.isEnabled && (!options.issueMatcher || options.issueMatcher(issue))) return scope.hasMatched = YES;
    }
    return NO;
}

/// Closes scopes until `depth` are left.
static void closeFailureScopes(NSUInteger depth) {
    while (failureScopes.count > depth) {
        _XCTFailureScope *scope = failureScopes.lastObject;
        [failureScopes removeLastObject];
        if (scope.hasMatched || !scope.options.isEnabled || !scope.options.isStrict || testSkips) continue;
        addTestFailure([NSString stringWithFormat:@"error: expected the failure \"%@\", but none came", scope.reason]);
    }
}

void XCTExpectFailureWithOptions(NSString *reason, XCTExpectedFailureOptions *options) {
    _XCTFailureScope *scope = [_XCTFailureScope new];
    scope.reason = reason ?: @"";
    scope.options = options ?: [XCTExpectedFailureOptions new];
    if (!failureScopes) failureScopes = [NSMutableArray array];
    [failureScopes addObject:scope];
}

void XCTExpectFailureWithOptionsInBlock(NSString *reason, XCTExpectedFailureOptions *options, void (^block)(void)) {
    NSUInteger depth = failureScopes.count;
    XCTExpectFailureWithOptions(reason, options);
    @try {
        block();
    } @finally {
        closeFailureScopes(depth);
    }
}

void XCTExpectFailure(NSString *reason) {
    XCTExpectFailureWithOptions(reason, nil);
}

void XCTExpectFailureInBlock(NSString *reason, void (^block)(void)) {
    XCTExpectFailureWithOptionsInBlock(reason, nil, block);
}

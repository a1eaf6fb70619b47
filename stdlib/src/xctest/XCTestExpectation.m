// Expectations. A wait runs the run loop in short turns, and looks at them in between.

NSErrorDomain const XCTestErrorDomain = @"com.apple.XCTestErrorDomain";

static const NSTimeInterval waitTurn = 0.001;

@interface XCTestExpectation () {
  @public
    NSUInteger _fulfillments;
    // Rises with each expectation that is met, for `enforceOrder:`.
    NSUInteger _rank;
    // For those that watch something: asked at each turn, and run after the wait.
    BOOL (^_poll)(void);
    void (^_cleanUp)(void);
}
@end

@implementation XCTestExpectation

- (instancetype)init {
    return [self initWithDescription:@"no description"];
}

- (instancetype)initWithDescription:(NSString *)expectationDescription {
    self = [super init];
    _expectationDescription = [expectationDescription copy];
    _expectedFulfillmentCount = 1;
    return self;
}

- (NSString *)description {
    return _expectationDescription;
}

- (void)fulfill {
    static NSUInteger met;
    if (++_fulfillments == _expectedFulfillmentCount) _rank = ++met;
    if (_fulfillments > _expectedFulfillmentCount && _assertForOverFulfill) {
        [NSException raise:NSInternalInconsistencyException
                    format:@"API violation - multiple calls made to -[XCTestExpectation fulfill] for %@.", self];
    }
}

@end

@implementation XCTNSNotificationExpectation

- (instancetype)initWithName:(NSNotificationName)name {
    return [self initWithName:name object:nil];
}

- (instancetype)initWithName:(NSNotificationName)name object:(id)object {
    return [self initWithName:name object:object notificationCenter:NSNotificationCenter.defaultCenter];
}

- (instancetype)initWithName:(NSNotificationName)name
                      object:(id)object
          notificationCenter:(NSNotificationCenter *)center {
    self = [self initWithDescription:[NSString stringWithFormat:@"the notification %@", name]];
    id observer = [center addObserverForName:name object:object queue:nil usingBlock:^(NSNotification *note) {
        if (!self->_rank && (!self.handler || self.handler(note))) [self fulfill];
    }];
    _cleanUp = ^{ [center removeObserver:observer]; };
    return self;
}

@end

@implementation XCTNSPredicateExpectation

- (instancetype)initWithPredicate:(NSPredicate *)predicate object:(id)object {
    self = [self initWithDescription:predicate.description];
    __weak XCTNSPredicateExpectation *weakSelf = self;
    _poll = ^BOOL { return [predicate evaluateWithObject:object] && (!weakSelf.handler || weakSelf.handler()); };
    return self;
}

@end

@implementation XCTKVOExpectation

- (instancetype)initWithKeyPath:(NSString *)keyPath object:(id)object {
    return [self initWithKeyPath:keyPath object:object expectedValue:nil];
}

- (instancetype)initWithKeyPath:(NSString *)keyPath object:(id)object expectedValue:(id)value {
    self = [self initWithDescription:[NSString stringWithFormat:@"a change of %@", keyPath]];
    _expectedValue = value;
    [object addObserver:self forKeyPath:keyPath options:NSKeyValueObservingOptionNew | NSKeyValueObservingOptionOld
                context:NULL];
    _cleanUp = ^{ [object removeObserver:self forKeyPath:keyPath]; };
    if (value && [value isEqual:[object valueForKeyPath:keyPath]]) [self fulfill];
    return self;
}

- (void)observeValueForKeyPath:(NSString *)keyPath
                      ofObject:(id)object
                        change:(NSDictionary *)change
                       context:(void *)context {
    if (_rank) return;
    if (_handler ? _handler(object, change)
                 : !_expectedValue || [_expectedValue isEqual:[object valueForKeyPath:keyPath]]) {
        [self fulfill];
    }
}

@end

static NSString *describeExpectations(NSArray<XCTestExpectation *> *expectations) {
    return [NSString stringWithFormat:@"\"%@\"", [expectations componentsJoinedByString:@"\", \""]];
}

// How the wait would end now. `culprits` receives the expectations to blame.
static XCTWaiterResult standingOfWait(NSArray<XCTestExpectation *> *expectations, BOOL enforceOrder,
                                      NSMutableArray *culprits) {
    [culprits removeAllObjects];
    NSUInteger lastRank = 0;
    for (XCTestExpectation *expectation in expectations) {
        if (!expectation->_rank && expectation->_poll && expectation->_poll()) [expectation fulfill];
        BOOL isEarly = enforceOrder && (culprits.count > 0 || expectation->_rank < lastRank);
        if (expectation->_rank && (expectation.inverted || isEarly)) {
            [culprits setArray:@[ expectation ]];
            return expectation.inverted ? XCTWaiterResultInvertedFulfillment : XCTWaiterResultIncorrectOrder;
        }
        if (!expectation->_rank && !expectation.inverted) [culprits addObject:expectation];
        lastRank = MAX(lastRank, expectation->_rank);
    }
    return culprits.count > 0 ? XCTWaiterResultTimedOut : XCTWaiterResultCompleted;
}

static XCTWaiterResult waitForTestExpectations(NSArray<XCTestExpectation *> *expectations, NSTimeInterval seconds,
                                               BOOL enforceOrder, NSMutableArray *culprits) {
    BOOL hasInverted = NO;
    for (XCTestExpectation *expectation in expectations) hasInverted |= expectation.inverted;
    XCTWaiterResult result;
    // Time is counted in turns, so that a slow machine cannot fail a test.
    for (NSTimeInterval waited = 0;; waited += waitTurn) {
        result = standingOfWait(expectations, enforceOrder, culprits);
        BOOL isOpen = result == XCTWaiterResultTimedOut || (result == XCTWaiterResultCompleted && hasInverted);
        if (!isOpen || waited > seconds) break;
        [NSThread sleepForTimeInterval:waitTurn];
        [NSRunLoop.currentRunLoop runMode:NSDefaultRunLoopMode beforeDate:NSDate.distantPast];
    }
    for (XCTestExpectation *expectation in expectations) {
        if (expectation->_cleanUp) expectation->_cleanUp();
        expectation->_cleanUp = nil;
    }
    if (currentTest) [currentTest->_unwaitedExpectations removeObjectsInArray:expectations];
    return result;
}

@implementation XCTWaiter

+ (XCTWaiterResult)waitForExpectations:(NSArray *)expectations timeout:(NSTimeInterval)seconds {
    return [self waitForExpectations:expectations timeout:seconds enforceOrder:NO];
}

+ (XCTWaiterResult)waitForExpectations:(NSArray *)expectations
                               timeout:(NSTimeInterval)seconds
                          enforceOrder:(BOOL)enforceOrder {
    return waitForTestExpectations(expectations, seconds, enforceOrder, [NSMutableArray array]);
}

- (XCTWaiterResult)waitForExpectations:(NSArray *)expectations timeout:(NSTimeInterval)seconds {
    return [XCTWaiter waitForExpectations:expectations timeout:seconds];
}

@end

static NSError *waitOrFail(NSArray *expectations, NSTimeInterval seconds, BOOL enforceOrder) {
    NSMutableArray *culprits = [NSMutableArray array];
    XCTWaiterResult result = waitForTestExpectations(expectations, seconds, enforceOrder, culprits);
    if (result == XCTWaiterResultCompleted) return nil;
    NSString *problem = result == XCTWaiterResultIncorrectOrder ? @"fulfilled out of order"
                        : result == XCTWaiterResultInvertedFulfillment
                            ? @"fulfilled, although inverted"
                            : [NSString stringWithFormat:@"not fulfilled within %g seconds", seconds];
    recordTestFailure(
        [NSString stringWithFormat:@"asynchronous wait failed: %@ %@", describeExpectations(culprits), problem], nil,
        0);
    XCTestErrorCode code =
        result == XCTWaiterResultTimedOut ? XCTestErrorCodeTimeoutWhileWaiting : XCTestErrorCodeFailureWhileWaiting;
    return [NSError errorWithDomain:XCTestErrorDomain code:code userInfo:nil];
}

@implementation XCTestCase (AsynchronousTesting)

- (id)_awaiting:(XCTestExpectation *)expectation {
    expectation.assertForOverFulfill = YES;
    _unwaitedExpectations = _unwaitedExpectations ?: [NSMutableArray new];
    [_unwaitedExpectations addObject:expectation];
    return expectation;
}

- (XCTestExpectation *)expectationWithDescription:(NSString *)description {
    return [self _awaiting:[[XCTestExpectation alloc] initWithDescription:description]];
}

- (XCTestExpectation *)expectationForNotification:(NSNotificationName)name
                                           object:(id)object
                                          handler:(XCNotificationExpectationHandler)handler {
    XCTNSNotificationExpectation *expectation = [[XCTNSNotificationExpectation alloc] initWithName:name object:object];
    expectation.handler = handler;
    return [self _awaiting:expectation];
}

- (XCTestExpectation *)expectationForPredicate:(NSPredicate *)predicate
                           evaluatedWithObject:(id)object
                                       handler:(XCPredicateExpectationHandler)handler {
    XCTNSPredicateExpectation *expectation = [[XCTNSPredicateExpectation alloc] initWithPredicate:predicate
                                                                                           object:object];
    expectation.handler = handler;
    return [self _awaiting:expectation];
}

- (XCTestExpectation *)keyValueObservingExpectationForObject:(id)object
                                                     keyPath:(NSString *)keyPath
                                               expectedValue:(id)value {
    return [self _awaiting:[[XCTKVOExpectation alloc] initWithKeyPath:keyPath object:object expectedValue:value]];
}

- (XCTestExpectation *)keyValueObservingExpectationForObject:(id)object
                                                     keyPath:(NSString *)keyPath
                                                     handler:(XCKeyValueObservingExpectationHandler)handler {
    XCTKVOExpectation *expectation = [[XCTKVOExpectation alloc] initWithKeyPath:keyPath object:object];
    expectation.handler = handler;
    return [self _awaiting:expectation];
}

- (void)waitForExpectations:(NSArray *)expectations {
    [self waitForExpectations:expectations timeout:INFINITY];
}

- (void)waitForExpectationsWithTimeout:(NSTimeInterval)seconds handler:(XCWaitCompletionHandler)handler {
    if (_unwaitedExpectations.count == 0) {
        [NSException raise:NSInternalInconsistencyException
                    format:@"API violation - call made to wait without any expectations having been set."];
    }
    NSError *error = waitOrFail([_unwaitedExpectations copy], seconds, NO);
    if (handler) handler(error);
}

- (void)waitForExpectations:(NSArray *)expectations timeout:(NSTimeInterval)seconds {
    [self waitForExpectations:expectations timeout:seconds enforceOrder:NO];
}

- (void)waitForExpectations:(NSArray *)expectations timeout:(NSTimeInterval)seconds enforceOrder:(BOOL)enforceOrder {
    waitOrFail(expectations, seconds, enforceOrder);
}

@end

// Test cases and their stages.

#import <XCTest/XCTIssue.h>

@interface XCTest : NSObject
@property (readonly, copy) NSString *name;
@property (readonly) NSUInteger testCaseCount;
- (BOOL)setUpWithError:(NSError **)error;
- (void)setUp;
- (void)tearDown;
- (BOOL)tearDownWithError:(NSError **)error;
@end

// Each method of a subclass whose name begins with "test", and that takes and returns nothing, is a test.
@interface XCTestCase : XCTest
+ (instancetype)testCaseWithSelector:(SEL)selector;
- (instancetype)initWithSelector:(SEL)selector;
+ (instancetype)testCaseWithInvocation:(NSInvocation *)invocation;
- (instancetype)initWithInvocation:(NSInvocation *)invocation;
+ (void)setUp;
+ (void)tearDown;
@property (readonly) SEL selector;
@property (strong) NSInvocation *invocation;
@property BOOL continueAfterFailure;
- (void)invokeTest;
- (void)addTeardownBlock:(void (^)(void))block;
- (void)recordIssue:(XCTIssue *)issue;
- (void)recordFailureWithDescription:(NSString *)description
                              inFile:(NSString *)filePath
                              atLine:(NSUInteger)lineNumber
                            expected:(BOOL)expected;
// Runs the block once. Nothing is measured.
- (void)measureBlock:(void (^)(void))block;
@end

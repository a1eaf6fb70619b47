// Suites, by which a class chooses its own tests: one method with several inputs, for example.

#import <XCTest/XCTestCase.h>

@interface XCTestSuite : XCTest
+ (instancetype)testSuiteWithName:(NSString *)name;
+ (instancetype)testSuiteForTestCaseClass:(Class)testCaseClass;
- (instancetype)initWithName:(NSString *)name;
- (void)addTest:(XCTest *)test;
@property (readonly, copy) NSArray<__kindof XCTest *> *tests;
@end

/// A subclass may override either.
@interface XCTestCase (XCTestSuiteExtensions)
@property (class, readonly) XCTestSuite *defaultTestSuite;
@property (class, readonly, copy) NSArray<NSInvocation *> *testInvocations;
@end

#import <XCTest/XCTest.h>
#import "Stack.h"

@interface StackTests : XCTestCase
@property (nonatomic, strong) Stack<NSString *> *stack;
@end

@implementation StackTests

- (void)setUp {
    self.stack = [Stack new];
}

- (void)testPopsLastFirst {
    [self.stack push:@"first"];
    [self.stack push:@"second"];
    XCTAssertEqualObjects([self.stack pop], @"second");
    XCTAssertEqual(self.stack.count, 1);
}

- (void)testRefusesToPopWhenEmpty {
    XCTAssertThrowsSpecificNamed([self.stack pop], NSException, NSRangeException);
}

@end

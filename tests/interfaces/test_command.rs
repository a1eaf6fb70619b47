//! `mobjc test`, on snapshots and on XCTest cases.

use crate::workplace::Workplace;

#[test]
fn records_a_snapshot_and_shows_a_later_difference() {
    let place = Workplace::with(&[("tests/greet.mobjc", r#"puts("hello"); NSLog(@"%@", [NSObject new]); return 4;"#)]);
    place.run(&["test", "tests"]).says(1, &["no snapshot yet"]);
    place.run(&["test", "--update", "tests"]).says(0, &["1 updated"]);
    let recorded = ["out", "err", "exit"].map(|extension| place.read(&format!("tests/greet.{extension}")));
    assert_eq!(recorded, ["hello\n", "<NSObject: 0x<1>>\n", "4\n"]);
    place.run(&["test", "tests"]).says(0, &["1 passed, 0 failed"]);

    place.write("tests/greet.out", "goodbye\n");
    place.run(&["test", "tests"]).says(1, &["-goodbye", "+hello"]);
}

#[test]
fn a_snapshot_of_a_report_survives_a_move() {
    let place = Workplace::with(&[("old/range.mobjc", "@[][1];")]);
    place.run(&["test", "--update", "old"]).says(0, &["1 updated"]);
    std::fs::rename(place.path("old"), place.path("new")).unwrap();
    place.run(&["test", "new"]).says(0, &["1 passed"]);
}

#[test]
fn filters_by_name_and_fails_without_a_test() {
    let place = Workplace::with(&[("good.mobjc", "puts(\"a\");"), ("good.out", "a\n"), ("bad.mobjc", "puts(\"b\");")]);
    place.run(&["test", ".", "--filter", "good"]).says(0, &["1 passed, 0 failed"]);
    place.run(&["test", ".", "--filter", "absent"]).says(1, &["found no test"]);
}

#[test]
fn stops_a_hung_test() {
    let place = Workplace::with(&[("hang.mobjc", "for (;;) {}")]);
    place.run(&["test", ".", "--timeout", "0.3"]).says(1, &["timed out"]);
}

const MIXED_CASES: &str = r#"#import <XCTest/XCTest.h>
@interface Mixed : XCTestCase
@property int prepared;
@end
@implementation Mixed
- (void)setUp { self.prepared = 5; }
- (void)testEqual { XCTAssertEqual(self.prepared, 6, @"<&\"%d", 1); }
- (void)testFault { int *nowhere = NULL; *nowhere = 1; }
- (void)testThrow { [NSException raise:@"Oops" format:@"it broke"]; }
- (void)testSkip { XCTSkip(@"not today"); }
- (void)testWait {
    XCTestExpectation *done = [self expectationWithDescription:@"done"];
    dispatch_async(dispatch_get_main_queue(), ^{ [done fulfill]; });
    [self waitForExpectationsWithTimeout:30 handler:nil];
    XCTAssertEqual(self.prepared, 5);
}
@end"#;

#[test]
fn a_failure_exception_or_fault_fails_one_xctest_case_alone() {
    let place = Workplace::with(&[("Mixed.m", MIXED_CASES)]);
    let phrases =
        ["Mixed.m:7", "\"5\"", "\"6\"", "null pointer", "it broke", "not today", "1 passed, 3 failed, 1 skipped"];
    place.run(&["test", ".", "--junit", "report.xml"]).says(1, &phrases);
    let report = place.read("report.xml");
    assert!(report.contains("&lt;&amp;") && report.contains(r#"failures="3""#), "{report}");
}

#[test]
fn the_example_library_passes_its_tests() {
    let example = concat!(env!("CARGO_MANIFEST_DIR"), "/examples/stack");
    Workplace::with(&[]).run(&["test", example]).says(0, &["2 passed, 0 failed"]);
}

const ASYNCHRONOUS_CASES: &str = r#"#import <XCTest/XCTest.h>
@interface Waits : XCTestCase
@property int level;
@end
@implementation Waits
- (void)testFaultOnMainQueue {
    dispatch_async(dispatch_get_main_queue(), ^{ *(int *)NULL = 1; });
    [self waitForExpectations:@[ [self expectationWithDescription:@"never"] ] timeout:1];
}
- (void)testInvertedBesidePlain {
    XCTestExpectation *plain = [XCTestExpectation new], *inverted = [XCTestExpectation new];
    inverted.inverted = YES;
    [plain fulfill];
    dispatch_after(dispatch_time(0, NSEC_PER_SEC / 50), dispatch_get_main_queue(), ^{ [inverted fulfill]; });
    NSArray *both = @[ plain, inverted ];
    XCTAssertEqual([XCTWaiter waitForExpectations:both timeout:5], XCTWaiterResultInvertedFulfillment);
}
- (void)testMessages { XCTAssertTrue(NO, "a C string, %d", 3); XCTFail(); XCTAssertNil(self, nil); }
- (void)testWatchers {
    NSPredicate *isHigh = [NSPredicate predicateWithFormat:@"level > 1"];
    NSArray *all = @[
        [[XCTNSNotificationExpectation alloc] initWithName:@"Rose"],
        [self expectationForNotification:@"Rose" object:self handler:nil],
        [self expectationForPredicate:isHigh evaluatedWithObject:self handler:nil],
        [self keyValueObservingExpectationForObject:self keyPath:@"level" expectedValue:@2],
    ];
    dispatch_async(dispatch_get_main_queue(), ^{
        self.level = 2;
        [NSNotificationCenter.defaultCenter postNotificationName:@"Rose" object:self];
    });
    [self waitForExpectations:all];
}
@end"#;

#[test]
fn waits_go_on_working_after_a_fault_on_a_queue() {
    let place = Workplace::with(&[("Waits.m", ASYNCHRONOUS_CASES)]);
    place.run(&["test", "."]).says(1, &["null pointer", "- a C string, 3", "== nil) failed", "2 passed, 2 failed"]);
    place.run(&["test", ".", "--filter", "Waits/testWatchers"]).says(0, &["1 passed, 0 failed"]);
}

const EXPECTED_FAILURES: &str = r#"#import <XCTest/XCTest.h>
@interface Known : XCTestCase
@end
@implementation Known
- (void)testComes { XCTExpectFailure(@"a known bug"); XCTAssertEqual(1, 2); }
- (void)testMayCome { XCTExpectFailureWithOptions(@"flaky", XCTExpectedFailureOptions.nonStrictOptions); }
- (void)testNeverComes { XCTExpectFailure(@"mended"); }
- (void)testOutsideBlock {
    XCTExpectFailureInBlock(@"only here", ^{ XCTFail(@"inside"); });
    [XCTContext runActivityNamed:@"second step" block:^(id<XCTActivity> activity) {
        [self recordIssue:[[XCTIssue alloc] initWithType:XCTIssueTypeAssertionFailure compactDescription:@"outside"]];
    }];
}
@end"#;

#[test]
fn an_expected_failure_must_come_and_covers_only_its_scope() {
    let phrases = ["\"mended\", but none came", "outside (in second step)", "2 passed, 2 failed"];
    Workplace::with(&[("Known.m", EXPECTED_FAILURES)]).run(&["test", "."]).says(1, &phrases);
}

const SUITE_OF_CASES: &str = r#"#import <XCTest/XCTest.h>
@interface Squares : XCTestCase
@property int root;
@end
@implementation Squares
+ (XCTestSuite *)defaultTestSuite {
    XCTestSuite *suite = [XCTestSuite testSuiteWithName:@"roots"];
    for (int root = 1; root <= 2; root++) {
        XCTestSuite *round = [super defaultTestSuite];
        [round.tests setValue:@(root) forKey:@"root"];
        [suite addTest:round];
    }
    return suite;
}
- (void)testIsDouble { XCTAssertEqual(self.root * self.root, self.root * 2); }
@end"#;

#[test]
fn a_suite_runs_one_method_with_several_inputs() {
    let phrases = ["FAILED  -[Squares testIsDouble]", "ok      -[Squares testIsDouble#2]", "1 passed, 1 failed"];
    Workplace::with(&[("Squares.m", SUITE_OF_CASES)]).run(&["test", "."]).says(1, &phrases);
}

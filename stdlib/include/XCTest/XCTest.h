// Unit tests, as `mobjc test` runs them.

#import <Foundation/Foundation.h>
#import <UIKit/UIKit.h>
#import <XCTest/XCTestAssertions.h>
#import <XCTest/XCTestCase.h>
#import <XCTest/XCTestSuite.h>
#import <XCTest/XCTestExpectation.h>
#import <XCTest/XCTIssue.h>
#import <XCTest/XCTContext.h>

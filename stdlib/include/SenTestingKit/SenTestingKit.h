// XCTest under the names of its forerunner.

#import <XCTest/XCTest.h>

@interface SenTestCase : XCTestCase
@end

#define STFail XCTFail
#define STAssertTrue XCTAssertTrue
#define STAssertFalse XCTAssertFalse
#define STAssertTrueNoThrow XCTAssertTrue
#define STAssertFalseNoThrow XCTAssertFalse
#define STAssertNil XCTAssertNil
#define STAssertNotNil XCTAssertNotNil
#define STAssertEqualObjects XCTAssertEqualObjects
#define STAssertEqualsWithAccuracy XCTAssertEqualWithAccuracy
#define STAssertThrows XCTAssertThrows
#define STAssertThrowsSpecific XCTAssertThrowsSpecific
#define STAssertThrowsSpecificNamed XCTAssertThrowsSpecificNamed
#define STAssertNoThrow XCTAssertNoThrow
#define STAssertNoThrowSpecific XCTAssertNoThrowSpecific
#define STAssertNoThrowSpecificNamed XCTAssertNoThrowSpecificNamed

// Unlike XCTAssertEqual, it compares boxed values, so it also takes structs.
BOOL _STAreEqual(const void *first, const char *firstEncoding, const void *second, const char *secondEncoding);
#define STAssertEquals(a, b, ...)                                                                          \
    _XCTCompare("(" #a ") equal to (" #b ")", a, b,                                                        \
                _STAreEqual(&_first, @encode(__typeof__(_first)), &_second, @encode(__typeof__(_second))), \
                "is not equal to", ##__VA_ARGS__)

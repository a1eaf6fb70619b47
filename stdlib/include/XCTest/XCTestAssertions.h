// The assertions. Each takes an optional format and its arguments last.

#import <Foundation/Foundation.h>

// `details` and `condition` are followed by an _XCTMessage.
void _XCTFail(const char *file, unsigned long line, const char *assertion, NSString *details, ...);
void _XCTSkip(const char *condition, ...);
NSString *_XCTThrowing(id exception);
NSString *_XCTShow(const void *value, const char *encoding);
NSString *_XCTRelating(id first, const char *relation, id second);
NSString *_XCTMisthrown(id exception, Class wanted, NSString *name, BOOL shouldThrow);

// Whether the user's format is a C string literal, then the format, which may be nil, and its arguments.
#define _XCTMessage(...) (#__VA_ARGS__[0] == '"'), __VA_ARGS__

// `check` sets `_details` if the assertion fails. An exception fails it too.
#define _XCTCheck(assertion, check, ...)                                                  \
    ({                                                                                    \
        NSString *_details = nil;                                                         \
        @try {                                                                            \
            check;                                                                        \
        } @catch (id _exception) {                                                        \
            _details = _XCTThrowing(_exception);                                          \
        }                                                                                 \
        if (_details) _XCTFail(__FILE__, __LINE__, assertion, _details, _XCTMessage(__VA_ARGS__ __VA_OPT__(,) nil)); \
    })

#define _XCTShown(variable) _XCTShow(&variable, @encode(__typeof__(variable)))

#define _XCTCompare(assertion, a, b, holds, otherwise, ...)                                                    \
    _XCTCheck(assertion, ({                                                                                    \
                  __auto_type _first = (a);                                                                    \
                  __auto_type _second = (b);                                                                   \
                  if (!(holds)) _details = _XCTRelating(_XCTShown(_first), otherwise, _XCTShown(_second));     \
              }), ##__VA_ARGS__)

#define _XCTCompareObjects(assertion, a, b, holds, otherwise, ...)                    \
    _XCTCheck(assertion, ({                                                           \
                  id _first = (a), _second = (b);                                     \
                  if (!(holds)) _details = _XCTRelating(_first, otherwise, _second);  \
              }), ##__VA_ARGS__)

#define _XCTIsNear(accuracy) \
    (_first == _second || (_first > _second ? _first - _second : _second - _first) <= (accuracy))

#define _XCTCheckThrow(assertion, expression, wanted, name, shouldThrow, ...)          \
    _XCTCheck(assertion, ({                                                            \
                  @try {                                                               \
                      (void)(expression);                                              \
                      _details = shouldThrow ? @"nothing was thrown" : nil;            \
                  } @catch (id _thrown) {                                              \
                      _details = _XCTMisthrown(_thrown, wanted, name, shouldThrow);    \
                  }                                                                    \
              }), ##__VA_ARGS__)

#define XCTFail(...) _XCTFail(__FILE__, __LINE__, NULL, @"", _XCTMessage(__VA_ARGS__ __VA_OPT__(,) nil))

#define XCTAssertTrue(a, ...) _XCTCheck("(" #a ") is true", _details = (a) ? nil : @"", ##__VA_ARGS__)
#define XCTAssertFalse(a, ...) _XCTCheck("(" #a ") is false", _details = (a) ? @"" : nil, ##__VA_ARGS__)
#define XCTAssert XCTAssertTrue
#define XCTAssertNotNil(a, ...) _XCTCheck("(" #a ") != nil", _details = (a) ? nil : @"", ##__VA_ARGS__)
#define XCTAssertNil(a, ...) \
    _XCTCheck("(" #a ") == nil", ({ \
                  id _value = (a); \
                  _details = _value ? _XCTRelating(_value, NULL, nil) : nil; \
              }), ##__VA_ARGS__)

#define XCTAssertEqual(a, b, ...) \
    _XCTCompare("(" #a ") equal to (" #b ")", a, b, _first == _second, "is not equal to", ##__VA_ARGS__)
#define XCTAssertNotEqual(a, b, ...) \
    _XCTCompare("(" #a ") not equal to (" #b ")", a, b, _first != _second, "is equal to", ##__VA_ARGS__)
#define XCTAssertGreaterThan(a, b, ...) \
    _XCTCompare("(" #a ") greater than (" #b ")", a, b, _first > _second, "is not greater than", ##__VA_ARGS__)
#define XCTAssertGreaterThanOrEqual(a, b, ...) \
    _XCTCompare("(" #a ") greater than or equal to (" #b ")", a, b, _first >= _second, "is less than", ##__VA_ARGS__)
#define XCTAssertLessThan(a, b, ...) \
    _XCTCompare("(" #a ") less than (" #b ")", a, b, _first < _second, "is not less than", ##__VA_ARGS__)
#define XCTAssertLessThanOrEqual(a, b, ...) \
    _XCTCompare("(" #a ") less than or equal to (" #b ")", a, b, _first <= _second, "is greater than", ##__VA_ARGS__)
#define XCTAssertEqualWithAccuracy(a, b, accuracy, ...) \
    _XCTCompare("(" #a ") equal to (" #b ") +/- (" #accuracy ")", a, b, _XCTIsNear(accuracy), \
                "is not equal to", ##__VA_ARGS__)
#define XCTAssertNotEqualWithAccuracy(a, b, accuracy, ...) \
    _XCTCompare("(" #a ") not equal to (" #b ") +/- (" #accuracy ")", a, b, !_XCTIsNear(accuracy), \
                "is equal to", ##__VA_ARGS__)

#define XCTAssertEqualObjects(a, b, ...) \
    _XCTCompareObjects("(" #a ") equal to (" #b ")", a, b, _first == _second || [_first isEqual:_second], \
                       "is not equal to", ##__VA_ARGS__)
#define XCTAssertNotEqualObjects(a, b, ...) \
    _XCTCompareObjects("(" #a ") not equal to (" #b ")", a, b, _first != _second && ![_first isEqual:_second], \
                       "is equal to", ##__VA_ARGS__)
#define XCTAssertIdentical(a, b, ...) \
    _XCTCompareObjects("(" #a ") identical to (" #b ")", a, b, _first == _second, "is not identical to", ##__VA_ARGS__)
#define XCTAssertNotIdentical(a, b, ...) \
    _XCTCompareObjects("(" #a ") not identical to (" #b ")", a, b, _first != _second, "is identical to", ##__VA_ARGS__)

#define XCTAssertThrows(a, ...) _XCTCheckThrow("(" #a ") throws", a, Nil, nil, YES, ##__VA_ARGS__)
#define XCTAssertThrowsSpecific(a, type, ...) \
    _XCTCheckThrow("(" #a ") throws <" #type ">", a, [type class], nil, YES, ##__VA_ARGS__)
#define XCTAssertThrowsSpecificNamed(a, type, name, ...) \
    _XCTCheckThrow("(" #a ") throws <" #type ", " #name ">", a, [type class], name, YES, ##__VA_ARGS__)
#define XCTAssertNoThrow(a, ...) _XCTCheckThrow("(" #a ") does not throw", a, Nil, nil, NO, ##__VA_ARGS__)
#define XCTAssertNoThrowSpecific(a, type, ...) \
    _XCTCheckThrow("(" #a ") does not throw <" #type ">", a, [type class], nil, NO, ##__VA_ARGS__)
#define XCTAssertNoThrowSpecificNamed(a, type, name, ...) \
    _XCTCheckThrow("(" #a ") does not throw <" #type ", " #name ">", a, [type class], name, NO, ##__VA_ARGS__)

#define XCTSkip(...) _XCTSkip("skipped", _XCTMessage(__VA_ARGS__ __VA_OPT__(,) nil))
#define XCTSkipIf(a, ...) ((a) ? _XCTSkip("(" #a ") is true", _XCTMessage(__VA_ARGS__ __VA_OPT__(,) nil)) : (void)0)
#define XCTSkipUnless(a, ...) \
    ((a) ? (void)0 : _XCTSkip("(" #a ") is false", _XCTMessage(__VA_ARGS__ __VA_OPT__(,) nil)))

// Failures as objects, and those that a test expects.

#import <Foundation/Foundation.h>

typedef NS_ENUM(NSInteger, XCTIssueType) {
    XCTIssueTypeAssertionFailure,
    XCTIssueTypeThrownError,
    XCTIssueTypeUncaughtException,
    XCTIssueTypePerformanceRegression,
    XCTIssueTypeSystem,
    XCTIssueTypeUnmatchedExpectedFailure,
};

@interface XCTSourceCodeLocation : NSObject
- (instancetype)initWithFilePath:(NSString *)path lineNumber:(NSInteger)line;
- (instancetype)initWithFileURL:(NSURL *)url lineNumber:(NSInteger)line;
@property (readonly) NSURL *fileURL;
@property (readonly) NSInteger lineNumber;
@end

@interface XCTSourceCodeContext : NSObject
- (instancetype)initWithLocation:(nullable XCTSourceCodeLocation *)location;
@property (nullable, readonly) XCTSourceCodeLocation *location;
@end

@interface XCTIssue : NSObject
- (instancetype)initWithType:(XCTIssueType)type compactDescription:(NSString *)description;
- (instancetype)initWithType:(XCTIssueType)type
          compactDescription:(NSString *)description
         detailedDescription:(nullable NSString *)details
           sourceCodeContext:(XCTSourceCodeContext *)context
             associatedError:(nullable NSError *)error
                 attachments:(NSArray *)attachments;
@property (readonly) XCTIssueType type;
@property (readonly, copy) NSString *compactDescription;
@property (nullable, readonly, copy) NSString *detailedDescription;
@property (readonly) XCTSourceCodeContext *sourceCodeContext;
@property (nullable, readonly) NSError *associatedError;
@property (readonly, copy) NSArray *attachments;
@end

@interface XCTExpectedFailureOptions : NSObject
+ (XCTExpectedFailureOptions *)nonStrictOptions;
/// Says which issues are the expected ones. Without it, all are.
@property (copy) BOOL (^issueMatcher)(XCTIssue *issue);
@property (getter=isEnabled) BOOL enabled;
/// Whether the test fails if no such issue comes.
@property (getter=isStrict) BOOL strict;
@end

// The first two hold for the rest of the test.
void XCTExpectFailure(NSString *reason);
void XCTExpectFailureWithOptions(NSString *reason, XCTExpectedFailureOptions *options);
void XCTExpectFailureInBlock(NSString *reason, void (^block)(void));
void XCTExpectFailureWithOptionsInBlock(NSString *reason, XCTExpectedFailureOptions *options, void (^block)(void));

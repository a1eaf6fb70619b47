// Failures as objects.

@interface XCTSourceCodeLocation ()
/// As the compiler gave it, which is shorter to read than the URL's.
@property (readonly) NSString *filePath;
@end

@implementation XCTSourceCodeLocation

- (instancetype)initWithFilePath:(NSString *)path lineNumber:(NSInteger)line {
    _filePath = [path copy];
    _lineNumber = line;
    return self;
}

- (instancetype)initWithFileURL:(NSURL *)url lineNumber:(NSInteger)line {
    return [self initWithFilePath:url.path lineNumber:line];
}

- (NSURL *)fileURL {
    return optionalFileURL(_filePath);
}

@end

@implementation XCTSourceCodeContext

- (instancetype)initWithLocation:(XCTSourceCodeLocation *)location {
    _location = location;
    return self;
}

@end

@implementation XCTIssue

- (instancetype)initWithType:(XCTIssueType)type compactDescription:(NSString *)description {
    return [self initWithType:type compactDescription:description detailedDescription:nil
            sourceCodeContext:[XCTSourceCodeContext new]
              associatedError:nil
                  attachments:@[]];
}

- (instancetype)initWithType:(XCTIssueType)type
          compactDescription:(NSString *)description
         detailedDescription:(NSString *)details
           sourceCodeContext:(XCTSourceCodeContext *)context
             associatedError:(NSError *)error
                 attachments:(NSArray *)attachments {
    _type = type;
    _compactDescription = [description copy];
    _detailedDescription = [details copy];
    _sourceCodeContext = context;
    _associatedError = error;
    _attachments = [attachments copy];
    return self;
}

- (NSString *)description {
    return _compactDescription;
}

@end

/// `file` may be nil.
static XCTIssue *issueOfFailure(NSString *description, NSString *file, NSUInteger line) {
    XCTSourceCodeLocation *location =
        file ? [[XCTSourceCodeLocation alloc] initWithFilePath:file lineNumber:line] : nil;
    return [[XCTIssue alloc] initWithType:XCTIssueTypeAssertionFailure compactDescription:description
                      detailedDescription:nil
                        sourceCodeContext:[[XCTSourceCodeContext alloc] initWithLocation:location]
                          associatedError:nil
                              attachments:@[]];
}

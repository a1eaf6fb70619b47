// Named steps of a test.

@interface XCActivityRecord : NSObject <XCTActivity>
@property (copy) NSString *name;
@end

@implementation XCActivityRecord
@end

/// The names of those under way, the outermost first.
static NSArray<NSString *> *testActivities;

@implementation XCTContext

+ (void)runActivityNamed:(NSString *)name block:(void (^)(id<XCTActivity> activity))block {
    XCActivityRecord *activity = [XCActivityRecord new];
    activity.name = name;
    NSArray *outer = testActivities;
    testActivities = [outer ?: @[] arrayByAddingObject:name];
    @try {
        block(activity);
    } @finally {
        testActivities = outer;
    }
}

@end

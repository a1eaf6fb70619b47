// Named steps of a test. A failure says in which ones it happened.

#import <Foundation/Foundation.h>

@protocol XCTActivity <NSObject>
@property (readonly, copy) NSString *name;
@end

@interface XCTContext : NSObject
+ (void)runActivityNamed:(NSString *)name block:(void (^)(id<XCTActivity> activity))block;
@end

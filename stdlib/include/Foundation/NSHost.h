// The name of this machine. No other host is looked up.

#import <Foundation/NSObject.h>

@class NSArray<ObjectType>;

@interface NSHost : NSObject
+ (instancetype)currentHost;
@property (readonly, copy) NSString *name;
@property (readonly, copy) NSString *localizedName;
@property (readonly, copy) NSArray<NSString *> *names;
@end

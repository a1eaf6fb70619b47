// A universally unique identifier.

#include <uuid/uuid.h>
#import <Foundation/NSObject.h>

@interface NSUUID : NSObject <NSCopying, NSSecureCoding>
+ (instancetype)UUID;
- (instancetype)init;
- (nullable instancetype)initWithUUIDString:(NSString *)string;
- (instancetype)initWithUUIDBytes:(const unsigned char *)bytes;
- (void)getUUIDBytes:(unsigned char *)bytes;
- (NSComparisonResult)compare:(NSUUID *)other;
@property (readonly, copy) NSString *UUIDString;
@end

// What Foundation adds to the root class: copying, coding, zones and bridging.

#import <objc/NSObject.h>
#import <Foundation/NSObjCRuntime.h>

@class NSCoder;

@protocol NSCopying
- (id)copyWithZone:(NSZone *)zone;
@end

@protocol NSMutableCopying
- (id)mutableCopyWithZone:(NSZone *)zone;
@end

@protocol NSCoding
- (void)encodeWithCoder:(NSCoder *)coder;
- (instancetype)initWithCoder:(NSCoder *)coder;
@end

@protocol NSSecureCoding <NSCoding>
@property (class, readonly) BOOL supportsSecureCoding;
@end

@protocol NSDiscardableContent
- (BOOL)beginContentAccess;
- (void)endContentAccess;
- (void)discardContentIfPossible;
- (BOOL)isContentDiscarded;
@end

@interface NSObject (NSCoderMethods)
+ (NSInteger)version;
+ (void)setVersion:(NSInteger)version;
- (Class)classForCoder;
- (id)replacementObjectForCoder:(NSCoder *)coder;
- (id)awakeAfterUsingCoder:(NSCoder *)coder NS_REPLACES_RECEIVER;
@end

@interface NSObject (NSScripting)
- (NSString *)className;
- (BOOL)isEqualTo:(id)object;
- (BOOL)isNotEqualTo:(id)object;
- (BOOL)isLessThan:(id)object;
- (BOOL)isLessThanOrEqualTo:(id)object;
- (BOOL)isGreaterThan:(id)object;
- (BOOL)isGreaterThanOrEqualTo:(id)object;
@end

NSZone *NSDefaultMallocZone(void);
void *NSZoneMalloc(NSZone *zone, NSUInteger size);
void *NSZoneCalloc(NSZone *zone, NSUInteger count, NSUInteger size);
void *NSZoneRealloc(NSZone *zone, void *pointer, NSUInteger size);
void NSZoneFree(NSZone *zone, void *pointer);
id NSAllocateObject(Class aClass, NSUInteger extraBytes, NSZone *zone) NS_RETURNS_RETAINED;
void NSDeallocateObject(id object);

const void *CFBridgingRetain(id object);
id CFBridgingRelease(const void *object);

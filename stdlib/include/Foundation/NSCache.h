// Values by key, of which the least recently used go when a limit is passed.

#import <Foundation/NSObject.h>

@class NSCache<KeyType, ObjectType>;

@protocol NSCacheDelegate <NSObject>
@optional
- (void)cache:(NSCache *)cache willEvictObject:(id)object;
@end

@interface NSCache<KeyType, ObjectType> : NSObject
@property (copy) NSString *name;
@property (weak) id<NSCacheDelegate> delegate;
/// Zero is no limit.
@property (nonatomic) NSUInteger countLimit;
@property (nonatomic) NSUInteger totalCostLimit;
@property BOOL evictsObjectsWithDiscardedContent;

- (ObjectType)objectForKey:(KeyType)key;
- (void)setObject:(ObjectType)object forKey:(KeyType)key;
- (void)setObject:(ObjectType)object forKey:(KeyType)key cost:(NSUInteger)cost;
- (void)removeObjectForKey:(KeyType)key;
- (void)removeAllObjects;
@end

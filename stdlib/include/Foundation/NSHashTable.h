// A set that can hold its members weakly, or compare them by identity.

#import <Foundation/NSEnumerator.h>
#import <Foundation/NSPointerFunctions.h>

@class NSSet<ObjectType>;

typedef NSUInteger NSHashTableOptions;

enum : NSUInteger {
    NSHashTableStrongMemory = NSPointerFunctionsStrongMemory,
    NSHashTableWeakMemory = NSPointerFunctionsWeakMemory,
    NSHashTableCopyIn = NSPointerFunctionsCopyIn,
    NSHashTableObjectPointerPersonality = NSPointerFunctionsObjectPointerPersonality,
};

@interface NSHashTable<ObjectType> : NSObject <NSCopying, NSFastEnumeration>
+ (NSHashTable<ObjectType> *)weakObjectsHashTable;
+ (id)hashTableWithWeakObjects;
+ (NSHashTable<ObjectType> *)hashTableWithOptions:(NSPointerFunctionsOptions)options;
- (instancetype)initWithOptions:(NSPointerFunctionsOptions)options capacity:(NSUInteger)capacity;
- (instancetype)initWithPointerFunctions:(NSPointerFunctions *)functions capacity:(NSUInteger)capacity;

@property (readonly) NSUInteger count;
@property (readonly, copy) NSArray<ObjectType> *allObjects;
@property (readonly, copy) NSSet<ObjectType> *setRepresentation;
@property (nonatomic, readonly) ObjectType anyObject;
- (ObjectType)member:(ObjectType)object;
- (BOOL)containsObject:(ObjectType)object;
- (NSEnumerator<ObjectType> *)objectEnumerator;
- (BOOL)intersectsHashTable:(NSHashTable<ObjectType> *)other;
- (BOOL)isSubsetOfHashTable:(NSHashTable<ObjectType> *)other;
- (BOOL)isEqualToHashTable:(NSHashTable<ObjectType> *)other;

- (void)addObject:(ObjectType)object;
- (void)removeObject:(ObjectType)object;
- (void)removeAllObjects;
- (void)unionHashTable:(NSHashTable<ObjectType> *)other;
- (void)minusHashTable:(NSHashTable<ObjectType> *)other;
- (void)intersectHashTable:(NSHashTable<ObjectType> *)other;
@end

void *NSHashGet(NSHashTable *table, const void *member);
void NSHashInsert(NSHashTable *table, const void *member);
void NSHashInsertKnownAbsent(NSHashTable *table, const void *member);
void NSHashRemove(NSHashTable *table, const void *member);
NSUInteger NSCountHashTable(NSHashTable *table);
void NSResetHashTable(NSHashTable *table);
NSArray *NSAllHashTableObjects(NSHashTable *table);

// The removals and insertions that turn one array or ordered set into another.

#import <Foundation/NSOrderedSet.h>

typedef NS_ENUM(NSInteger, NSCollectionChangeType) { NSCollectionChangeInsert, NSCollectionChangeRemove };

typedef NS_OPTIONS(NSUInteger, NSOrderedCollectionDifferenceCalculationOptions) {
    NSOrderedCollectionDifferenceCalculationOmitInsertedObjects = 1 << 0,
    NSOrderedCollectionDifferenceCalculationOmitRemovedObjects = 1 << 1,
    NSOrderedCollectionDifferenceCalculationInferMoves = 1 << 2,
};

@interface NSOrderedCollectionChange<ObjectType> : NSObject
+ (instancetype)changeWithObject:(ObjectType)object type:(NSCollectionChangeType)type index:(NSUInteger)index;
+ (instancetype)changeWithObject:(ObjectType)object
                            type:(NSCollectionChangeType)type
                           index:(NSUInteger)index
                 associatedIndex:(NSUInteger)associatedIndex;
- (instancetype)initWithObject:(ObjectType)object type:(NSCollectionChangeType)type index:(NSUInteger)index;
- (instancetype)initWithObject:(ObjectType)object
                          type:(NSCollectionChangeType)type
                         index:(NSUInteger)index
               associatedIndex:(NSUInteger)associatedIndex;

@property (readonly, strong) ObjectType object;
@property (readonly) NSCollectionChangeType changeType;
/// In the old collection for a removal, in the new one for an insertion.
@property (readonly) NSUInteger index;
/// The other end of a move, or `NSNotFound`.
@property (readonly) NSUInteger associatedIndex;
@end

/// For-in gives the changes in an order in which they can be applied.
@interface NSOrderedCollectionDifference<ObjectType> : NSObject <NSFastEnumeration>
- (instancetype)initWithChanges:(NSArray<NSOrderedCollectionChange<ObjectType> *> *)changes;
- (instancetype)initWithInsertIndexes:(NSIndexSet *)inserts
                      insertedObjects:(NSArray<ObjectType> *)inserted
                        removeIndexes:(NSIndexSet *)removes
                       removedObjects:(NSArray<ObjectType> *)removed;
- (instancetype)initWithInsertIndexes:(NSIndexSet *)inserts
                      insertedObjects:(NSArray<ObjectType> *)inserted
                        removeIndexes:(NSIndexSet *)removes
                       removedObjects:(NSArray<ObjectType> *)removed
                    additionalChanges:(NSArray<NSOrderedCollectionChange<ObjectType> *> *)changes;

@property (readonly, strong) NSArray<NSOrderedCollectionChange<ObjectType> *> *insertions;
@property (readonly, strong) NSArray<NSOrderedCollectionChange<ObjectType> *> *removals;
@property (readonly) BOOL hasChanges;
- (instancetype)inverseDifference;
- (NSOrderedCollectionDifference *)differenceByTransformingChangesWithBlock:
    (NSOrderedCollectionChange * (^)(NSOrderedCollectionChange<ObjectType> *change))block;
@end

@interface NSArray<ObjectType> (NSArrayDiffing)
- (NSOrderedCollectionDifference<ObjectType> *)differenceFromArray:(NSArray<ObjectType> *)old;
- (NSOrderedCollectionDifference<ObjectType> *)differenceFromArray:(NSArray<ObjectType> *)old
                                                       withOptions:
                                                           (NSOrderedCollectionDifferenceCalculationOptions)options;
- (NSOrderedCollectionDifference<ObjectType> *)differenceFromArray:(NSArray<ObjectType> *)old
                                                       withOptions:
                                                           (NSOrderedCollectionDifferenceCalculationOptions)options
                                              usingEquivalenceTest:(BOOL (^)(ObjectType first, ObjectType second))test;
/// Nil if the difference does not fit.
- (NSArray<ObjectType> *)arrayByApplyingDifference:(NSOrderedCollectionDifference<ObjectType> *)difference;
@end

@interface NSMutableArray<ObjectType> (NSArrayDiffing)
- (void)applyDifference:(NSOrderedCollectionDifference<ObjectType> *)difference;
@end

@interface NSOrderedSet<ObjectType> (NSOrderedSetDiffing)
- (NSOrderedCollectionDifference<ObjectType> *)differenceFromOrderedSet:(NSOrderedSet<ObjectType> *)old;
- (NSOrderedSet<ObjectType> *)orderedSetByApplyingDifference:(NSOrderedCollectionDifference<ObjectType> *)difference;
@end

@interface NSMutableOrderedSet<ObjectType> (NSOrderedSetDiffing)
- (void)applyDifference:(NSOrderedCollectionDifference<ObjectType> *)difference;
@end

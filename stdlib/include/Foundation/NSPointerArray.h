// An array that can hold NULL, plain pointers, and objects weakly.

#import <Foundation/NSEnumerator.h>
#import <Foundation/NSPointerFunctions.h>

@interface NSPointerArray : NSObject <NSCopying, NSFastEnumeration>
+ (NSPointerArray *)strongObjectsPointerArray;
+ (NSPointerArray *)weakObjectsPointerArray;
+ (id)pointerArrayWithStrongObjects;
+ (id)pointerArrayWithWeakObjects;
+ (NSPointerArray *)pointerArrayWithOptions:(NSPointerFunctionsOptions)options;
- (instancetype)initWithOptions:(NSPointerFunctionsOptions)options;
+ (NSPointerArray *)pointerArrayWithPointerFunctions:(NSPointerFunctions *)functions;
- (instancetype)initWithPointerFunctions:(NSPointerFunctions *)functions;

/// Setting it pads with NULL, or cuts the end off.
@property NSUInteger count;
@property (readonly, copy) NSArray *allObjects;
- (void *)pointerAtIndex:(NSUInteger)index;
- (void)addPointer:(void *)pointer;
- (void)insertPointer:(void *)pointer atIndex:(NSUInteger)index;
- (void)replacePointerAtIndex:(NSUInteger)index withPointer:(void *)pointer;
- (void)removePointerAtIndex:(NSUInteger)index;
/// Removes every NULL.
- (void)compact;
@end

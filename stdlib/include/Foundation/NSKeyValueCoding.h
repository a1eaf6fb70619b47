// Reaching an object's values by name.

#import <Foundation/NSArray.h>
#import <Foundation/NSDictionary.h>
#import <Foundation/NSException.h>
#import <Foundation/NSOrderedSet.h>
#import <Foundation/NSSet.h>

@class NSError, NSString;

extern NSExceptionName const NSUndefinedKeyException;

typedef NSString *NSKeyValueOperator;

extern NSKeyValueOperator const NSAverageKeyValueOperator;
extern NSKeyValueOperator const NSCountKeyValueOperator;
extern NSKeyValueOperator const NSDistinctUnionOfArraysKeyValueOperator;
extern NSKeyValueOperator const NSDistinctUnionOfObjectsKeyValueOperator;
extern NSKeyValueOperator const NSDistinctUnionOfSetsKeyValueOperator;
extern NSKeyValueOperator const NSMaximumKeyValueOperator;
extern NSKeyValueOperator const NSMinimumKeyValueOperator;
extern NSKeyValueOperator const NSSumKeyValueOperator;
extern NSKeyValueOperator const NSUnionOfArraysKeyValueOperator;
extern NSKeyValueOperator const NSUnionOfObjectsKeyValueOperator;
extern NSKeyValueOperator const NSUnionOfSetsKeyValueOperator;

@interface NSObject (NSKeyValueCoding)
@property (class, readonly) BOOL accessInstanceVariablesDirectly;

- (id)valueForKey:(NSString *)key;
- (void)setValue:(id)value forKey:(NSString *)key;
- (BOOL)validateValue:(inout id *)value forKey:(NSString *)key error:(out NSError **)error;
- (NSMutableArray *)mutableArrayValueForKey:(NSString *)key;
- (NSMutableOrderedSet *)mutableOrderedSetValueForKey:(NSString *)key;
- (NSMutableSet *)mutableSetValueForKey:(NSString *)key;

- (id)valueForKeyPath:(NSString *)keyPath;
- (void)setValue:(id)value forKeyPath:(NSString *)keyPath;
- (BOOL)validateValue:(inout id *)value forKeyPath:(NSString *)keyPath error:(out NSError **)error;
- (NSMutableArray *)mutableArrayValueForKeyPath:(NSString *)keyPath;
- (NSMutableOrderedSet *)mutableOrderedSetValueForKeyPath:(NSString *)keyPath;
- (NSMutableSet *)mutableSetValueForKeyPath:(NSString *)keyPath;

- (id)valueForUndefinedKey:(NSString *)key;
- (void)setValue:(id)value forUndefinedKey:(NSString *)key;
- (void)setNilValueForKey:(NSString *)key;

- (NSDictionary<NSString *, id> *)dictionaryWithValuesForKeys:(NSArray<NSString *> *)keys;
- (void)setValuesForKeysWithDictionary:(NSDictionary<NSString *, id> *)values;
@end

@interface NSArray<ObjectType> (NSKeyValueCoding)
- (id)valueForKey:(NSString *)key;
- (void)setValue:(id)value forKey:(NSString *)key;
@end

@interface NSOrderedSet<ObjectType> (NSKeyValueCoding)
- (id)valueForKey:(NSString *)key;
- (void)setValue:(id)value forKey:(NSString *)key;
@end

@interface NSSet<ObjectType> (NSKeyValueCoding)
- (id)valueForKey:(NSString *)key;
- (void)setValue:(id)value forKey:(NSString *)key;
@end

@interface NSDictionary<KeyType, ObjectType> (NSKeyValueCoding)
- (ObjectType)valueForKey:(NSString *)key;
@end

@interface NSMutableDictionary<KeyType, ObjectType> (NSKeyValueCoding)
- (void)setValue:(ObjectType)value forKey:(NSString *)key;
@end

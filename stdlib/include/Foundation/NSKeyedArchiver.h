// Keyed archives, in Apple's property-list format.

#import <Foundation/NSCoder.h>
#import <Foundation/NSPropertyList.h>

@class NSKeyedArchiver, NSKeyedUnarchiver, NSMutableData;

extern NSExceptionName const NSInvalidArchiveOperationException;
extern NSExceptionName const NSInvalidUnarchiveOperationException;
extern NSString *const NSKeyedArchiveRootObjectKey;

@protocol NSKeyedArchiverDelegate <NSObject>
@optional
- (nullable id)archiver:(NSKeyedArchiver *)archiver willEncodeObject:(id)object;
- (void)archiver:(NSKeyedArchiver *)archiver didEncodeObject:(nullable id)object;
- (void)archiverWillFinish:(NSKeyedArchiver *)archiver;
- (void)archiverDidFinish:(NSKeyedArchiver *)archiver;
@end

@protocol NSKeyedUnarchiverDelegate <NSObject>
@optional
- (nullable Class)unarchiver:(NSKeyedUnarchiver *)unarchiver
    cannotDecodeObjectOfClassName:(NSString *)name
                  originalClasses:(NSArray<NSString *> *)classNames;
- (nullable id)unarchiver:(NSKeyedUnarchiver *)unarchiver didDecodeObject:(nullable id)object;
- (void)unarchiverWillFinish:(NSKeyedUnarchiver *)unarchiver;
- (void)unarchiverDidFinish:(NSKeyedUnarchiver *)unarchiver;
@end

@interface NSKeyedArchiver : NSCoder
+ (nullable NSData *)archivedDataWithRootObject:(id)object requiringSecureCoding:(BOOL)isSecure error:(NSError **)error;
+ (NSData *)archivedDataWithRootObject:(id)object;
+ (BOOL)archiveRootObject:(id)object toFile:(NSString *)path;
- (instancetype)initRequiringSecureCoding:(BOOL)isSecure;
- (instancetype)initForWritingWithMutableData:(NSMutableData *)data;
@property (nullable, weak) id<NSKeyedArchiverDelegate> delegate;
@property NSPropertyListFormat outputFormat;
@property BOOL requiresSecureCoding;
@property (readonly, strong) NSData *encodedData;
- (void)finishEncoding;
+ (void)setClassName:(nullable NSString *)name forClass:(Class)aClass;
- (void)setClassName:(nullable NSString *)name forClass:(Class)aClass;
+ (nullable NSString *)classNameForClass:(Class)aClass;
- (nullable NSString *)classNameForClass:(Class)aClass;
@end

@interface NSKeyedUnarchiver : NSCoder
+ (nullable id)unarchivedObjectOfClass:(Class)aClass fromData:(NSData *)data error:(NSError **)error;
+ (nullable id)unarchivedObjectOfClasses:(NSSet<Class> *)classes fromData:(NSData *)data error:(NSError **)error;
+ (nullable NSArray *)unarchivedArrayOfObjectsOfClass:(Class)aClass fromData:(NSData *)data error:(NSError **)error;
+ (nullable NSArray *)unarchivedArrayOfObjectsOfClasses:(NSSet<Class> *)classes
                                               fromData:(NSData *)data
                                                  error:(NSError **)error;
+ (nullable NSDictionary *)unarchivedDictionaryWithKeysOfClass:(Class)keyClass
                                                objectsOfClass:(Class)objectClass
                                                      fromData:(NSData *)data
                                                         error:(NSError **)error;
+ (NSDictionary *)unarchivedDictionaryWithKeysOfClasses:(NSSet *)keyClasses
                                       objectsOfClasses:(NSSet *)objectClasses
                                               fromData:(NSData *)data
                                                  error:(NSError **)error;
+ (nullable id)unarchiveTopLevelObjectWithData:(NSData *)data error:(NSError **)error;
+ (nullable id)unarchiveObjectWithData:(NSData *)data;
+ (nullable id)unarchiveObjectWithFile:(NSString *)path;
- (nullable instancetype)initForReadingFromData:(NSData *)data error:(NSError **)error;
- (instancetype)initForReadingWithData:(NSData *)data;
@property (nullable, weak) id<NSKeyedUnarchiverDelegate> delegate;
@property BOOL requiresSecureCoding;
@property NSDecodingFailurePolicy decodingFailurePolicy;
- (void)finishDecoding;
+ (void)setClass:(nullable Class)aClass forClassName:(NSString *)name;
- (void)setClass:(nullable Class)aClass forClassName:(NSString *)name;
+ (nullable Class)classForClassName:(NSString *)name;
- (nullable Class)classForClassName:(NSString *)name;
@end

@interface NSObject (NSKeyedArchiving)
+ (Class)classForKeyedUnarchiver;
- (nullable Class)classForKeyedArchiver;
- (nullable id)replacementObjectForKeyedArchiver:(NSKeyedArchiver *)archiver;
@end

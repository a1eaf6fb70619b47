// Property lists to objects and back, and arrays and dictionaries in files.

#import <Foundation/NSArray.h>
#import <Foundation/NSDictionary.h>
#import <Foundation/NSString.h>

@class NSData, NSError, NSInputStream, NSOutputStream, NSURL;

typedef NS_OPTIONS(NSUInteger, NSPropertyListMutabilityOptions) {
    NSPropertyListImmutable = 0,
    NSPropertyListMutableContainers = 1,
    NSPropertyListMutableContainersAndLeaves = 2,
};

typedef NS_ENUM(NSUInteger, NSPropertyListFormat) {
    NSPropertyListOpenStepFormat = 1,
    NSPropertyListXMLFormat_v1_0 = 100,
    NSPropertyListBinaryFormat_v1_0 = 200,
};

typedef NSPropertyListMutabilityOptions NSPropertyListReadOptions;
typedef NSUInteger NSPropertyListWriteOptions;

@interface NSPropertyListSerialization : NSObject
+ (BOOL)propertyList:(id)list isValidForFormat:(NSPropertyListFormat)format;
+ (nullable id)propertyListWithData:(NSData *)data
                            options:(NSPropertyListReadOptions)options
                             format:(nullable NSPropertyListFormat *)format
                              error:(NSError **)error;
+ (nullable id)propertyListWithStream:(NSInputStream *)stream
                              options:(NSPropertyListReadOptions)options
                               format:(nullable NSPropertyListFormat *)format
                                error:(NSError **)error;
+ (nullable NSData *)dataWithPropertyList:(id)list
                                   format:(NSPropertyListFormat)format
                                  options:(NSPropertyListWriteOptions)options
                                    error:(NSError **)error;
+ (NSInteger)writePropertyList:(id)list
                      toStream:(NSOutputStream *)stream
                        format:(NSPropertyListFormat)format
                       options:(NSPropertyListWriteOptions)options
                         error:(NSError **)error;
+ (nullable id)propertyListFromData:(NSData *)data
                   mutabilityOption:(NSPropertyListMutabilityOptions)options
                             format:(nullable NSPropertyListFormat *)format
                   errorDescription:(NSString *__strong *)problem;
+ (nullable NSData *)dataFromPropertyList:(id)list
                                   format:(NSPropertyListFormat)format
                         errorDescription:(NSString *__strong *)problem;
@end

@interface NSString (NSPropertyListParsing)
- (id)propertyList;
- (NSDictionary *)propertyListFromStringsFileFormat;
@end

@interface NSArray<ObjectType> (NSFileContents)
+ (nullable instancetype)arrayWithContentsOfFile:(NSString *)path;
+ (nullable instancetype)arrayWithContentsOfURL:(NSURL *)url;
+ (nullable instancetype)arrayWithContentsOfURL:(NSURL *)url error:(NSError **)error;
- (nullable instancetype)initWithContentsOfFile:(NSString *)path;
- (nullable instancetype)initWithContentsOfURL:(NSURL *)url;
- (nullable instancetype)initWithContentsOfURL:(NSURL *)url error:(NSError **)error;
- (BOOL)writeToFile:(NSString *)path atomically:(BOOL)isAtomic;
- (BOOL)writeToURL:(NSURL *)url atomically:(BOOL)isAtomic;
- (BOOL)writeToURL:(NSURL *)url error:(NSError **)error;
@end

@interface NSDictionary<KeyType, ObjectType> (NSFileContents)
+ (nullable instancetype)dictionaryWithContentsOfFile:(NSString *)path;
+ (nullable instancetype)dictionaryWithContentsOfURL:(NSURL *)url;
+ (nullable instancetype)dictionaryWithContentsOfURL:(NSURL *)url error:(NSError **)error;
- (nullable instancetype)initWithContentsOfFile:(NSString *)path;
- (nullable instancetype)initWithContentsOfURL:(NSURL *)url;
- (nullable instancetype)initWithContentsOfURL:(NSURL *)url error:(NSError **)error;
- (BOOL)writeToFile:(NSString *)path atomically:(BOOL)isAtomic;
- (BOOL)writeToURL:(NSURL *)url atomically:(BOOL)isAtomic;
- (BOOL)writeToURL:(NSURL *)url error:(NSError **)error;
@end

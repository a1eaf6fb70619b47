// Exceptions and assertions.

#import <Foundation/NSObject.h>

@class NSArray<ObjectType>, NSDictionary<KeyType, ObjectType>, NSNumber;

extern NSExceptionName const NSGenericException;
extern NSExceptionName const NSRangeException;
extern NSExceptionName const NSInvalidArgumentException;
extern NSExceptionName const NSInternalInconsistencyException;
extern NSExceptionName const NSMallocException;
extern NSExceptionName const NSObjectInaccessibleException;
extern NSExceptionName const NSObjectNotAvailableException;
extern NSExceptionName const NSDestinationInvalidException;
extern NSExceptionName const NSInvalidSendPortException;
extern NSExceptionName const NSInvalidReceivePortException;
extern NSExceptionName const NSPortTimeoutException;
extern NSExceptionName const NSPortSendException;
extern NSExceptionName const NSPortReceiveException;
extern NSExceptionName const NSOldStyleException;

@interface NSException : NSObject <NSCopying, NSSecureCoding>
+ (NSException *)exceptionWithName:(NSExceptionName)name reason:(NSString *)reason userInfo:(NSDictionary *)userInfo;
- (instancetype)initWithName:(NSExceptionName)name reason:(NSString *)reason userInfo:(NSDictionary *)userInfo;
@property (readonly, copy) NSExceptionName name;
@property (readonly, copy) NSString *reason;
@property (readonly, copy) NSDictionary *userInfo;
@property (readonly, copy) NSArray<NSNumber *> *callStackReturnAddresses;
@property (readonly, copy) NSArray<NSString *> *callStackSymbols;
- (void)raise;
+ (void)raise:(NSExceptionName)name format:(NSString *)format, ... NS_FORMAT_FUNCTION(2, 3);
+ (void)raise:(NSExceptionName)name format:(NSString *)format arguments:(va_list)arguments;
@end

typedef void NSUncaughtExceptionHandler(NSException *exception);

NSUncaughtExceptionHandler *NSGetUncaughtExceptionHandler(void);
void NSSetUncaughtExceptionHandler(NSUncaughtExceptionHandler *handler);

extern NSString *const NSAssertionHandlerKey;

@interface NSAssertionHandler : NSObject
@property (class, readonly, strong) NSAssertionHandler *currentHandler;
- (void)handleFailureInMethod:(SEL)selector
                       object:(id)object
                         file:(NSString *)file
                   lineNumber:(NSInteger)line
                  description:(NSString *)format, ...;
- (void)handleFailureInFunction:(NSString *)function
                           file:(NSString *)file
                     lineNumber:(NSInteger)line
                    description:(NSString *)format, ...;
@end

// Whether NS_BLOCK_ASSERTIONS is defined where an assertion is written: an undefined name is left as it is spelt.
#define _MOBJC_SPELLING(...) #__VA_ARGS__
#define _MOBJC_EXPANSION(...) _MOBJC_SPELLING(__VA_ARGS__)
#define _MOBJC_ASSERTS (sizeof(_MOBJC_EXPANSION(NS_BLOCK_ASSERTIONS)) == sizeof("NS_BLOCK_ASSERTIONS"))

#define NSAssert(condition, ...) \
    do { \
        if (_MOBJC_ASSERTS && !(condition)) { \
            [[NSAssertionHandler currentHandler] handleFailureInMethod:_cmd \
                                                                object:self \
                                                                  file:@(__FILE__) \
                                                            lineNumber:__LINE__ \
                                                           description:__VA_ARGS__]; \
        } \
    } while (0)

#define NSCAssert(condition, ...) \
    do { \
        if (_MOBJC_ASSERTS && !(condition)) { \
            [[NSAssertionHandler currentHandler] handleFailureInFunction:@(__PRETTY_FUNCTION__) \
                                                                    file:@(__FILE__) \
                                                              lineNumber:__LINE__ \
                                                             description:__VA_ARGS__]; \
        } \
    } while (0)

#define NSParameterAssert(condition) NSAssert((condition), @"Invalid parameter not satisfying: %s", #condition)
#define NSCParameterAssert(condition) NSCAssert((condition), @"Invalid parameter not satisfying: %s", #condition)

#define NSAssert1(...) NSAssert(__VA_ARGS__)
#define NSAssert2(...) NSAssert(__VA_ARGS__)
#define NSAssert3(...) NSAssert(__VA_ARGS__)
#define NSAssert4(...) NSAssert(__VA_ARGS__)
#define NSAssert5(...) NSAssert(__VA_ARGS__)
#define NSCAssert1(...) NSCAssert(__VA_ARGS__)
#define NSCAssert2(...) NSCAssert(__VA_ARGS__)
#define NSCAssert3(...) NSCAssert(__VA_ARGS__)
#define NSCAssert4(...) NSCAssert(__VA_ARGS__)
#define NSCAssert5(...) NSCAssert(__VA_ARGS__)

// Threads, and sending a message on another one.

#import <Foundation/NSDate.h>
#import <Foundation/NSNotification.h>

@class NSArray<ObjectType>, NSMutableDictionary<KeyType, ObjectType>, NSNumber;

extern NSNotificationName const NSWillBecomeMultiThreadedNotification;
extern NSNotificationName const NSThreadWillExitNotification;

@interface NSThread : NSObject
@property (class, readonly, strong) NSThread *currentThread;
@property (class, readonly, strong) NSThread *mainThread;
@property (class, readonly) BOOL isMainThread;
@property (class, readonly, copy) NSArray<NSString *> *callStackSymbols;
@property (class, readonly, copy) NSArray<NSNumber *> *callStackReturnAddresses;
+ (BOOL)isMultiThreaded;
+ (void)detachNewThreadWithBlock:(void (^)(void))block;
+ (void)detachNewThreadSelector:(SEL)selector toTarget:(id)target withObject:(id)argument;
+ (void)sleepForTimeInterval:(NSTimeInterval)interval;
+ (void)sleepUntilDate:(NSDate *)date;
+ (void)exit;
+ (double)threadPriority;
+ (BOOL)setThreadPriority:(double)priority;

- (instancetype)init;
- (instancetype)initWithBlock:(void (^)(void))block;
- (instancetype)initWithTarget:(id)target selector:(SEL)selector object:(id)argument;
@property (copy) NSString *name;
@property NSUInteger stackSize;
@property double threadPriority;
@property NSQualityOfService qualityOfService;
@property (readonly, retain) NSMutableDictionary *threadDictionary;
@property (readonly) BOOL isMainThread;
@property (readonly, getter=isExecuting) BOOL executing;
@property (readonly, getter=isFinished) BOOL finished;
@property (readonly, getter=isCancelled) BOOL cancelled;
- (void)start;
- (void)main;
- (void)cancel;
@end

@interface NSObject (NSThreadPerformAdditions)
- (void)performSelectorInBackground:(SEL)selector withObject:(id)argument;
- (void)performSelectorOnMainThread:(SEL)selector withObject:(id)argument waitUntilDone:(BOOL)wait;
- (void)performSelectorOnMainThread:(SEL)selector
                         withObject:(id)argument
                      waitUntilDone:(BOOL)wait
                              modes:(NSArray<NSString *> *)modes;
- (void)performSelector:(SEL)selector onThread:(NSThread *)thread withObject:(id)argument waitUntilDone:(BOOL)wait;
- (void)performSelector:(SEL)selector
               onThread:(NSThread *)thread
             withObject:(id)argument
          waitUntilDone:(BOOL)wait
                  modes:(NSArray<NSString *> *)modes;
@end

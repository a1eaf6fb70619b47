// Units of work with dependencies, and the queues that run them.

#include <dispatch/dispatch.h>
#import <Foundation/NSObject.h>

@class NSArray<ObjectType>, NSInvocation;

typedef NS_ENUM(NSInteger, NSOperationQueuePriority) {
    NSOperationQueuePriorityVeryLow = -8,
    NSOperationQueuePriorityLow = -4,
    NSOperationQueuePriorityNormal = 0,
    NSOperationQueuePriorityHigh = 4,
    NSOperationQueuePriorityVeryHigh = 8,
};

enum : NSInteger { NSOperationQueueDefaultMaxConcurrentOperationCount = -1 };

extern NSExceptionName const NSInvocationOperationVoidResultException;
extern NSExceptionName const NSInvocationOperationCancelledException;

@interface NSOperation : NSObject
@property (copy) NSString *name;
@property NSOperationQueuePriority queuePriority;
@property NSQualityOfService qualityOfService;
@property (copy) void (^completionBlock)(void);
@property (readonly, getter=isReady) BOOL ready;
@property (readonly, getter=isExecuting) BOOL executing;
@property (readonly, getter=isFinished) BOOL finished;
@property (readonly, getter=isCancelled) BOOL cancelled;
@property (readonly, getter=isConcurrent) BOOL concurrent;
@property (readonly, getter=isAsynchronous) BOOL asynchronous;
@property (readonly, copy) NSArray<NSOperation *> *dependencies;
- (void)addDependency:(NSOperation *)operation;
- (void)removeDependency:(NSOperation *)operation;
- (void)start;
- (void)main;
- (void)cancel;
- (void)waitUntilFinished;
@end

@interface NSBlockOperation : NSOperation
+ (instancetype)blockOperationWithBlock:(void (^)(void))block;
- (void)addExecutionBlock:(void (^)(void))block;
@property (readonly, copy) NSArray<void (^)(void)> *executionBlocks;
@end

@interface NSInvocationOperation : NSOperation
- (instancetype)initWithTarget:(id)target selector:(SEL)selector object:(id)argument;
- (instancetype)initWithInvocation:(NSInvocation *)invocation;
@property (readonly, retain) NSInvocation *invocation;
@property (readonly, retain) id result;
@end

@interface NSOperationQueue : NSObject
@property (class, readonly, strong) NSOperationQueue *currentQueue;
@property (class, readonly, strong) NSOperationQueue *mainQueue;
@property (copy) NSString *name;
@property NSInteger maxConcurrentOperationCount;
@property (getter=isSuspended) BOOL suspended;
@property NSQualityOfService qualityOfService;
@property (strong) dispatch_queue_t underlyingQueue;
@property (readonly, copy) NSArray<__kindof NSOperation *> *operations;
@property (readonly) NSUInteger operationCount;
- (void)addOperation:(NSOperation *)operation;
- (void)addOperations:(NSArray<NSOperation *> *)operations waitUntilFinished:(BOOL)wait;
- (void)addOperationWithBlock:(void (^)(void))block;
- (void)addBarrierBlock:(void (^)(void))barrier;
- (void)cancelAllOperations;
- (void)waitUntilAllOperationsAreFinished;
@end

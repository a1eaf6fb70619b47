// How far some work has got, as a tree in which each child stands for a share of its parent.

#import <Foundation/NSObject.h>

@class NSDictionary<KeyType, ObjectType>, NSProgress;

@protocol NSProgressReporting <NSObject>
@property (readonly) NSProgress *progress;
@end

@interface NSProgress : NSObject
+ (nullable NSProgress *)currentProgress;
/// A child of the current progress, if there is one.
+ (NSProgress *)progressWithTotalUnitCount:(int64_t)count;
+ (NSProgress *)discreteProgressWithTotalUnitCount:(int64_t)count;
+ (NSProgress *)progressWithTotalUnitCount:(int64_t)count parent:(NSProgress *)parent pendingUnitCount:(int64_t)share;
- (instancetype)initWithParent:(nullable NSProgress *)parent userInfo:(nullable NSDictionary *)userInfo;

- (void)addChild:(NSProgress *)child withPendingUnitCount:(int64_t)share;
- (void)becomeCurrentWithPendingUnitCount:(int64_t)share;
- (void)resignCurrent;
- (void)performAsCurrentWithPendingUnitCount:(int64_t)share usingBlock:(void (^)(void))work;

@property (nonatomic) int64_t totalUnitCount, completedUnitCount;
@property (readonly) double fractionCompleted;
@property (readonly, getter=isIndeterminate) BOOL indeterminate;
@property (readonly, getter=isFinished) BOOL finished;
@property (nonatomic, copy) NSString *localizedDescription, *localizedAdditionalDescription;
@property (readonly, copy) NSDictionary<NSString *, id> *userInfo;
- (void)setUserInfoObject:(nullable id)object forKey:(NSString *)key;

@property (getter=isCancellable) BOOL cancellable;
@property (getter=isPausable) BOOL pausable;
@property (readonly, getter=isCancelled) BOOL cancelled;
@property (readonly, getter=isPaused) BOOL paused;
/// Each runs on a global queue.
@property (nullable, copy) void (^cancellationHandler)(void), (^pausingHandler)(void), (^resumingHandler)(void);
- (void)cancel;
- (void)pause;
- (void)resume;
@end

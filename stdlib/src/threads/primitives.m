// What everything concurrent is built on. A thread switches only when it waits or runs the program's
// own code, so the library tests a condition and then waits with no lock and no race.

/// Stops the program with a fault.
__attribute__((noreturn)) void _MOBJCStop(NSString *headline);

uint64_t _MOBJCThreadID(void);
/// Starts a thread, and returns its ID.
uint64_t _MOBJCSpawn(dispatch_block_t body);
/// Ends the calling thread, which is not the main one, at once.
__attribute__((noreturn)) void _MOBJCEndThread(void);
void _MOBJCYield(void);
/// Moves the scheduler's clock on by one turn of a loop that serves events, so that a busy one meets its deadlines.
void _MOBJCCountTurn(void);
/// Waits until `key` is woken, or else gives NO at the deadline. A deadlock report says "waits for `what` `name`".
BOOL _MOBJCWait(const void *key, dispatch_time_t deadline, const char *what, const char *name);
/// Waits until `key` is woken, or else gives NO when no other thread can go on, now or later.
BOOL _MOBJCWaitWhileOthersWork(const void *key);
/// Wakes up to `count` waiting threads, and says how many.
size_t _MOBJCWake(const void *key, size_t count);

/// Whether the thread that holds a lock may take it again.
typedef NS_ENUM(BOOL, _MOBJCLockKind) { plainLock, recursiveLock };

/// Any address can serve as a lock. This gives NO at the deadline.
BOOL _MOBJCLock(const void *key, _MOBJCLockKind kind, dispatch_time_t deadline, const char *what, const char *name);
/// Gives NO, and does nothing, unless the calling thread holds the lock.
BOOL _MOBJCUnlock(const void *key);
/// Frees the lock, whoever holds it.
void _MOBJCBreakLock(const void *key);
/// The ID of the thread that holds the lock, or 0.
uint64_t _MOBJCLockOwner(const void *key);
void _MOBJCAbandonLocks(uint64_t thread);

/// The place of an entry in a timeline.
typedef struct { dispatch_time_t time; uint64_t serial; } _MOBJCAppointment;

/// Objects by the time at which they fall due, and then by arrival.
@interface _MOBJCTimeline : NSObject
+ (instancetype)timeline;
- (_MOBJCAppointment)add:(id)object at:(dispatch_time_t)time;
/// Does nothing for an entry that is gone.
- (void)cancel:(_MOBJCAppointment)appointment;
/// DISPATCH_TIME_FOREVER if it is empty.
- (dispatch_time_t)nextTime;
- (NSUInteger)count;
/// Removes the first entry if it is due.
- (id)takeDue;
@end

enum { mainThreadID = 1 };

static void wakeAllWaiters(const void *key) { _MOBJCWake(key, SIZE_MAX); }

static dispatch_time_t deadlineAfter(double seconds) {
    if (seconds >= 1e9) return DISPATCH_TIME_FOREVER;
    return dispatch_time(DISPATCH_TIME_NOW, seconds > 0 ? (int64_t)ceil(seconds * NSEC_PER_SEC) : 0);
}

/// Sends a message whose result, if it has one, is no business of the caller's.
static void sendAndIgnoreResult(id target, SEL selector, id argument) {
    ((void (*)(id, SEL, id))objc_msgSend)(target, selector, argument);
}

/// Files an object by its identity, without keeping it alive.
static NSNumber *identityKey(__unsafe_unretained id object) { return @((uintptr_t)(__bridge void *)object); }

// Undo and redo, by recording the messages that would reverse each change.

#import <Foundation/NSNotification.h>

extern NSNotificationName const NSUndoManagerWillUndoChangeNotification;
extern NSNotificationName const NSUndoManagerDidUndoChangeNotification;
extern NSNotificationName const NSUndoManagerWillRedoChangeNotification;
extern NSNotificationName const NSUndoManagerDidRedoChangeNotification;
extern NSNotificationName const NSUndoManagerDidOpenUndoGroupNotification;
extern NSNotificationName const NSUndoManagerWillCloseUndoGroupNotification;
extern NSNotificationName const NSUndoManagerDidCloseUndoGroupNotification;

/// It does not keep its targets alive.
@interface NSUndoManager : NSObject
- (void)registerUndoWithTarget:(id)target selector:(SEL)selector object:(nullable id)argument;
- (void)registerUndoWithTarget:(id)target handler:(void (^)(id target))handler;
/// The next message to the result is recorded for `target`.
- (id)prepareWithInvocationTarget:(id)target;
- (void)disableUndoRegistration;
- (void)enableUndoRegistration;
@property (readonly, getter=isUndoRegistrationEnabled) BOOL undoRegistrationEnabled;

/// Everything that is registered until the run loop turns is then one group, which is undone at once.
@property BOOL groupsByEvent;
@property (readonly) NSInteger groupingLevel;
- (void)beginUndoGrouping;
- (void)endUndoGrouping;

@property (readonly) BOOL canUndo, canRedo;
@property (readonly) NSUInteger undoCount, redoCount;
@property (readonly, getter=isUndoing) BOOL undoing;
@property (readonly, getter=isRedoing) BOOL redoing;
- (void)undo;
- (void)redo;

/// Zero is no limit.
@property (nonatomic) NSUInteger levelsOfUndo;
- (void)removeAllActions;
- (void)removeAllActionsWithTarget:(id)target;

- (void)setActionName:(NSString *)name;
@property (readonly, copy) NSString *undoActionName, *redoActionName, *undoMenuItemTitle, *redoMenuItemTitle;
- (NSString *)undoMenuTitleForUndoActionName:(NSString *)name;
- (NSString *)redoMenuTitleForUndoActionName:(NSString *)name;
@end

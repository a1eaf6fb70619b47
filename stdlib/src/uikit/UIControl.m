// Controls, and the pairs of target and action that they share with gesture recognizers.

@interface _MOBJCTargetAction : NSObject {
  @public
    __weak id target;
    /// Without one, the action goes up the responder chain.
    BOOL hasTarget;
    SEL action;
    UIControlEvents events;
}
@end

@implementation _MOBJCTargetAction
@end

static NSArray<_MOBJCTargetAction *> *addingTargetAction(NSArray *pairs, id target, SEL action,
                                                         UIControlEvents events) {
    _MOBJCTargetAction *pair = [_MOBJCTargetAction new];
    pair->target = target;
    pair->hasTarget = target != nil;
    pair->action = action;
    pair->events = events;
    return [pairs ?: @[] arrayByAddingObject:pair];
}

@implementation UIControl {
    NSArray<_MOBJCTargetAction *> *_targetActions;
}

- (instancetype)initWithFrame:(CGRect)frame {
    _enabled = YES;
    return [super initWithFrame:frame];
}

- (UIControlState)state {
    return (self.isHighlighted ? UIControlStateHighlighted : 0) | (self.isEnabled ? 0 : UIControlStateDisabled) |
           (self.isSelected ? UIControlStateSelected : 0);
}

- (void)addTarget:(id)target action:(SEL)action forControlEvents:(UIControlEvents)events {
    for (_MOBJCTargetAction *pair in _targetActions) {
        if (pair->target == target && pair->action == action) events &= ~pair->events;
    }
    if (events) _targetActions = addingTargetAction(_targetActions, target, action, events);
}

- (void)removeTarget:(id)target action:(SEL)action forControlEvents:(UIControlEvents)events {
    for (_MOBJCTargetAction *pair in _targetActions) {
        if ((!target || pair->target == target) && (!action || pair->action == action)) pair->events &= ~events;
    }
}

- (NSSet *)allTargets {
    NSMutableSet *targets = [NSMutableSet new];
    for (_MOBJCTargetAction *pair in _targetActions) {
        if (pair->events) [targets addObject:pair->target ?: NSNull.null];
    }
    return targets;
}

- (NSArray<NSString *> *)actionsForTarget:(id)target forControlEvent:(UIControlEvents)event {
    NSMutableArray *actions = [NSMutableArray new];
    for (_MOBJCTargetAction *pair in _targetActions) {
        if (pair->target == target && pair->events & event) [actions addObject:NSStringFromSelector(pair->action)];
    }
    return actions.count ? actions : nil;
}

- (void)sendActionsForControlEvents:(UIControlEvents)events {
    for (_MOBJCTargetAction *pair in _targetActions) {
        id target = pair->target;
        if (pair->events & events && (target || !pair->hasTarget)) {
            [self sendAction:pair->action to:target forEvent:nil];
        }
    }
}

- (void)sendAction:(SEL)action to:(id)target forEvent:(UIEvent *)event {
    [UIApplication.sharedApplication sendAction:action to:target from:self forEvent:event];
}

@end

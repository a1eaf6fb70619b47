// Gesture recognizers. There are no touches, so the program sets their state itself.

@interface UIGestureRecognizer ()
@property (nonatomic, readwrite, weak) UIView *view;
@end

@implementation UIGestureRecognizer {
    NSArray<_MOBJCTargetAction *> *_targetActions;
}

- (instancetype)init { return [self initWithTarget:nil action:NULL]; }

- (instancetype)initWithTarget:(id)target action:(SEL)action {
    if (target) [self addTarget:target action:action];
    return self;
}

- (void)addTarget:(id)target action:(SEL)action {
    _targetActions = addingTargetAction(_targetActions, target, action, 0);
}

- (void)setState:(UIGestureRecognizerState)state {
    _state = state;
    if (state == UIGestureRecognizerStatePossible || state == UIGestureRecognizerStateFailed) return;
    for (_MOBJCTargetAction *pair in _targetActions) sendAndIgnoreResult(pair->target, pair->action, self);
}

@end

@implementation UITapGestureRecognizer
- (instancetype)initWithTarget:(id)target action:(SEL)action {
    _numberOfTapsRequired = 1;
    return [super initWithTarget:target action:action];
}
@end

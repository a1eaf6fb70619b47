// Controls and gesture recognizers.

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
        if (pair->events & events && (target || !pair->hasTarget))
            [self sendAction:pair->action to:target forEvent:nil];
    }
}

- (void)sendAction:(SEL)action to:(id)target forEvent:(UIEvent *)event {
    [UIApplication.sharedApplication sendAction:action to:target from:self forEvent:event];
}

@end

static id valueForControlState(NSDictionary<NSNumber *, id> *values, UIControlState state) {
    return values[@(state)] ?: values[@(UIControlStateNormal)];
}

@implementation UIButton {
    NSMutableDictionary<NSNumber *, id> *_titles, *_titleColors, *_images;
    UILabel *_label;
}

+ (instancetype)buttonWithType:(UIButtonType)type {
    UIButton *button = [[self alloc] initWithFrame:CGRectZero];
    button->_buttonType = type;
    return button;
}

- (instancetype)initWithFrame:(CGRect)frame {
    _titles = [NSMutableDictionary new];
    _titleColors = [NSMutableDictionary new];
    _images = [NSMutableDictionary new];
    return [super initWithFrame:frame];
}

- (UILabel *)titleLabel {
    if (!_label) [self addSubview:_label = [UILabel new]];
    _label.text = self.currentTitle;
    return _label;
}

- (NSString *)currentTitle { return [self titleForState:self.state]; }
- (void)setTitle:(NSString *)title forState:(UIControlState)state { _titles[@(state)] = [title copy]; }
- (void)setTitleColor:(UIColor *)color forState:(UIControlState)state { _titleColors[@(state)] = color; }
- (void)setImage:(UIImage *)image forState:(UIControlState)state { _images[@(state)] = image; }
- (NSString *)titleForState:(UIControlState)state { return valueForControlState(_titles, state); }
- (UIColor *)titleColorForState:(UIControlState)state {
    return valueForControlState(_titleColors, state) ?: UIColor.whiteColor;
}
- (UIImage *)imageForState:(UIControlState)state { return valueForControlState(_images, state); }

@end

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

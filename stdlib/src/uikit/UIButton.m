// Buttons, which keep a title, a colour and an image for each state.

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

// The views that would show something: labels and image views.

@implementation UILabel
- (instancetype)initWithFrame:(CGRect)frame {
    self = [super initWithFrame:frame];
    _font = [UIFont systemFontOfSize:17];
    _textColor = UIColor.blackColor;
    _textAlignment = NSTextAlignmentNatural;
    _numberOfLines = 1;
    self.userInteractionEnabled = NO;
    return self;
}
@end

@implementation UIImageView
- (instancetype)initWithFrame:(CGRect)frame {
    self = [super initWithFrame:frame];
    self.userInteractionEnabled = NO;
    return self;
}

- (instancetype)initWithImage:(UIImage *)image {
    self = [self initWithFrame:CGRectZero];
    self.image = image;
    return self;
}
@end

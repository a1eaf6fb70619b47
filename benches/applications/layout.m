// A tree of stack views and labels is measured, laid out at many widths and hit-tested.
#import <Foundation/Foundation.h>

static const NSInteger kRows = 40, kRounds = 6200;

typedef struct { double x, y; } Point2D;
typedef struct { double width, height; } Size2D;
typedef struct { Point2D origin; Size2D size; } Frame;
typedef NS_ENUM(NSInteger, Axis) { AxisHorizontal, AxisVertical };

static BOOL FrameContainsPoint(Frame frame, Point2D point) {
    return point.x >= frame.origin.x && point.x < frame.origin.x + frame.size.width &&
           point.y >= frame.origin.y && point.y < frame.origin.y + frame.size.height;
}

@interface View : NSObject
@property (nonatomic) Frame frame;
@property (nonatomic) NSInteger tag;
@property (nonatomic, getter=isHidden) BOOL hidden;
@property (nonatomic, weak) View *superview;
@property (nonatomic, copy) NSArray<View *> *subviews;
@end

@implementation View
- (instancetype)init {
    if ((self = [super init])) _subviews = @[];
    return self;
}
- (void)addSubview:(View *)view {
    self.subviews = [self.subviews arrayByAddingObject:view];
    view.superview = self;
}
- (Size2D)layoutWithWidth:(double)width { return (Size2D){fmin(width, 44), 44}; }
- (View *)hitTest:(Point2D)point {
    if (self.isHidden || !FrameContainsPoint(self.frame, point)) return nil;
    Point2D local = {point.x - self.frame.origin.x, point.y - self.frame.origin.y};
    for (View *view in [self.subviews reverseObjectEnumerator]) {
        View *hit = [view hitTest:local];
        if (hit) return hit;
    }
    return self;
}
@end

@interface Label : View
@property (nonatomic, copy) NSString *text;
+ (instancetype)labelWithText:(NSString *)text;
@end

@implementation Label
+ (instancetype)labelWithText:(NSString *)text {
    Label *label = [self new];
    label.text = text;
    label.tag = text.length;
    return label;
}
- (Size2D)layoutWithWidth:(double)width {
    double natural = self.text.length * 7.5;
    return (Size2D){fmin(natural, width), ceil(natural / width) * 18};
}
@end

@interface StackView : View
@property (nonatomic) Axis axis;
@property (nonatomic) double spacing;
@end

@implementation StackView
+ (instancetype)stackWithAxis:(Axis)axis views:(NSArray<View *> *)views {
    StackView *stack = [self new];
    stack.axis = axis;
    stack.spacing = 4;
    for (View *view in views) [stack addSubview:view];
    return stack;
}
- (Size2D)layoutWithWidth:(double)width {
    Size2D total = {0, 0};
    double share = self.axis == AxisHorizontal ? floor(width / self.subviews.count) - self.spacing : width;
    for (View *view in self.subviews) {
        if (view.isHidden) continue;
        Frame frame = view.frame;
        frame.size = [view layoutWithWidth:share];
        if (self.axis == AxisHorizontal) {
            frame.origin = (Point2D){total.width, 0};
            total.width += frame.size.width + self.spacing;
            total.height = MAX(total.height, frame.size.height);
        } else {
            frame.origin = (Point2D){0, total.height};
            total.height += frame.size.height + self.spacing;
            total.width = MAX(total.width, frame.size.width);
        }
        view.frame = frame;
    }
    return total;
}
@end

int main(void) {
    NSString *filler = @"The parcel left the depot this morning and should arrive before noon.";
    StackView *root = [StackView stackWithAxis:AxisVertical views:@[]];
    for (NSInteger row = 0; row < kRows; row++) {
        View *texts = [StackView stackWithAxis:AxisVertical views:@[
            [Label labelWithText:[NSString stringWithFormat:@"Order %ld", (long)row]],
            [Label labelWithText:[filler substringToIndex:20 + row]]
        ]];
        [root addSubview:[StackView stackWithAxis:AxisHorizontal views:@[ [View new], texts, [Label labelWithText:@"Details"] ]]];
    }
    double heights = 0;
    long tags = 0, depths = 0;
    for (NSInteger round = 0; round < kRounds; round++) {
        @autoreleasepool {
            root.subviews[round % kRows].hidden = round % 7 == 0;
            root.frame = (Frame){{0, 0}, [root layoutWithWidth:320 + round % 400]};
            heights += root.frame.size.height;
            for (int touch = 0; touch < 8; touch++) {
                View *hit = [root hitTest:(Point2D){(round + touch * 31) % 200, (round * 13 + touch * 257) % 1800}];
                tags += hit.tag;
                for (View *view = hit; view; view = view.superview) depths++;
            }
        }
    }
    printf("heights %.0f\ntags %ld\ndepths %ld\n", heights, tags, depths);
}

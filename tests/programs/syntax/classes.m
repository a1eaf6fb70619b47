// Spare semicolons, C among the members, and the other loose forms that classes take in real code.
#import <Foundation/Foundation.h>

@protocol Empty @end
@protocol Shape;

@interface Shape : NSObject { @public struct { int x, y; } origin;; @package int sides : 4; };
typedef NS_OPTIONS(unsigned int, Edges) { Top = 1 << 0, None = -0 };
extern int shape_count(void);
@property () int width, *cursor;
@property (class, readonly, getter = isReady) BOOL ready;
@property (nonatomic, copy, nullable) NSArray<id<Empty>> *_Nonnull (^make)(NSString *_Nullable);
@property (setter=put:) Edges edges;
+ (int)sum:(int)count, ...;
@end;

@interface Shape()<Empty>
@end

@implementation Shape : NSObject;
@synthesize width, cursor = position;
@dynamic (class) ready;
static int count = 3 - 1;
int shape_count(void) { return -count + 4; }

+ (int)sum:(int)count, ...; {
    va_list more;
    va_start(more, count);
    int total = 0;
    while (count--) total += va_arg(more, int);
    va_end(more);
    return total;
};
- (struct _NSRange)range { return (NSRange){.length = width}; }
@end

@compatibility_alias Figure Shape;

int main(void) {
    Figure *shape = [typeof(*shape) new];
    shape.width = 2;
    shape.edges = Top;
    shape->origin.y = shape_count();
    shape.make = ^NSArray<id<Empty>> *(NSString *name) { return name ? @[shape] : @[]; };
    int (^__block twice)(int) = shape.width ? ^int(int n) { return 2 * n; } : ^(int n) { return n; };
    for (void (^each)(void) in @[^{ puts("block"); }]) each();
    @try {
        @throw(shape);
    } @catch (Shape *) {
        printf("%d %d %lu %lu\n", [Shape sum:2, 3, twice(4)], shape->origin.y, shape.range.length, shape.make(@"").count);
    }
    shape.make = nil;
}

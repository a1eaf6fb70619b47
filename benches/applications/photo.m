// A chain of filter objects blurs, sharpens and brightens a bitmap of pixel structs.
#import <Foundation/Foundation.h>

static const NSInteger kWidth = 96, kHeight = 64, kRounds = 16;

typedef struct {
    uint8_t red, green, blue;
} Pixel;

static inline uint8_t clampByte(double value) { return (uint8_t)fmin(255, fmax(0, floor(value + 0.5))); }

@interface Bitmap : NSObject
@property (nonatomic, readonly) NSInteger width, height;
@end

@implementation Bitmap {
    Pixel *_pixels;
}
- (instancetype)initWithWidth:(NSInteger)width height:(NSInteger)height painter:(Pixel (^)(NSInteger x, NSInteger y))painter {
    if ((self = [super init])) {
        _width = width;
        _height = height;
        _pixels = malloc(width * height * sizeof(Pixel));
        for (NSInteger y = 0; y < height; y++) {
            for (NSInteger x = 0; x < width; x++) _pixels[y * width + x] = painter(x, y);
        }
    }
    return self;
}
- (void)dealloc { free(_pixels); }
- (Pixel)pixelAtX:(NSInteger)x y:(NSInteger)y {
    x = MIN(MAX(x, 0), self.width - 1);
    y = MIN(MAX(y, 0), self.height - 1);
    return _pixels[y * self.width + x];
}
@end

@protocol ImageFilter <NSObject>
- (Bitmap *)apply:(Bitmap *)source;
@end

@interface Convolution : NSObject <ImageFilter>
@property (nonatomic, copy) NSArray<NSNumber *> *weights;
@property (nonatomic) double divisor;
@end

@implementation Convolution
+ (instancetype)filterWithWeights:(NSArray<NSNumber *> *)weights divisor:(double)divisor {
    Convolution *filter = [self new];
    filter.weights = weights;
    filter.divisor = divisor;
    return filter;
}
- (Bitmap *)apply:(Bitmap *)source {
    return [[Bitmap alloc] initWithWidth:source.width height:source.height painter:^Pixel(NSInteger x, NSInteger y) {
        double red = 0, green = 0, blue = 0;
        for (int dy = -1; dy <= 1; dy++) {
            for (int dx = -1; dx <= 1; dx++) {
                Pixel pixel = [source pixelAtX:x + dx y:y + dy];
                double weight = self.weights[(dy + 1) * 3 + dx + 1].doubleValue / self.divisor;
                red += pixel.red * weight;
                green += pixel.green * weight;
                blue += pixel.blue * weight;
            }
        }
        return (Pixel){clampByte(red), clampByte(green), clampByte(blue)};
    }];
}
@end

@interface Brighten : NSObject <ImageFilter>
@end

@implementation Brighten
- (Bitmap *)apply:(Bitmap *)source {
    return [[Bitmap alloc] initWithWidth:source.width height:source.height painter:^Pixel(NSInteger x, NSInteger y) {
        Pixel pixel = [source pixelAtX:x y:y];
        pixel.red = clampByte(pixel.red * 1.25);
        pixel.green = clampByte(pixel.green * 1.125);
        return pixel;
    }];
}
@end

int main(void) {
    NSArray<id<ImageFilter>> *filters = @[
        [Convolution filterWithWeights:@[ @1, @2, @1, @2, @4, @2, @1, @2, @1 ] divisor:16],
        [Convolution filterWithWeights:@[ @0, @-1, @0, @-1, @5, @-1, @0, @-1, @0 ] divisor:1],
        [Brighten new],
    ];
    long histogram[4] = {0};
    for (NSInteger round = 0; round < kRounds; round++) {
        Bitmap *image = [[Bitmap alloc] initWithWidth:kWidth height:kHeight painter:^Pixel(NSInteger x, NSInteger y) {
            return (Pixel){.red = (x * y + round) % 256, .green = (x * 5 + round) % 256, .blue = y * 9 % 256};
        }];
        for (id<ImageFilter> filter in filters) image = [filter apply:image];
        for (NSInteger y = 0; y < image.height; y++) {
            for (NSInteger x = 0; x < image.width; x++) {
                Pixel pixel = [image pixelAtX:x y:y];
                histogram[(pixel.red + 2 * pixel.green + pixel.blue) >> 8]++;
            }
        }
    }
    for (int i = 0; i < 4; i++) printf("band %d: %ld\n", i, histogram[i]);
}

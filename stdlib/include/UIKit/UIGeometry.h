// Insets and offsets, and geometry as strings and in boxes.

#import <Foundation/Foundation.h>

typedef struct UIEdgeInsets { CGFloat top, left, bottom, right; } UIEdgeInsets;
typedef struct UIOffset { CGFloat horizontal, vertical; } UIOffset;

extern const UIEdgeInsets UIEdgeInsetsZero;
extern const UIOffset UIOffsetZero;

UIEdgeInsets UIEdgeInsetsMake(CGFloat top, CGFloat left, CGFloat bottom, CGFloat right);
UIOffset UIOffsetMake(CGFloat horizontal, CGFloat vertical);
BOOL UIEdgeInsetsEqualToEdgeInsets(UIEdgeInsets a, UIEdgeInsets b);
BOOL UIOffsetEqualToOffset(UIOffset a, UIOffset b);
CGRect UIEdgeInsetsInsetRect(CGRect rect, UIEdgeInsets insets);

NSString *NSStringFromCGPoint(CGPoint value);
NSString *NSStringFromCGVector(CGVector value);
NSString *NSStringFromCGSize(CGSize value);
NSString *NSStringFromCGRect(CGRect value);
NSString *NSStringFromCGAffineTransform(CGAffineTransform value);
NSString *NSStringFromUIEdgeInsets(UIEdgeInsets value);
NSString *NSStringFromUIOffset(UIOffset value);

CGPoint CGPointFromString(NSString *string);
CGVector CGVectorFromString(NSString *string);
CGSize CGSizeFromString(NSString *string);
CGRect CGRectFromString(NSString *string);
CGAffineTransform CGAffineTransformFromString(NSString *string);
UIEdgeInsets UIEdgeInsetsFromString(NSString *string);
UIOffset UIOffsetFromString(NSString *string);

@interface NSValue (NSValueUIGeometryExtensions)
+ (NSValue *)valueWithCGPoint:(CGPoint)value;
+ (NSValue *)valueWithCGVector:(CGVector)value;
+ (NSValue *)valueWithCGSize:(CGSize)value;
+ (NSValue *)valueWithCGRect:(CGRect)value;
+ (NSValue *)valueWithCGAffineTransform:(CGAffineTransform)value;
+ (NSValue *)valueWithUIEdgeInsets:(UIEdgeInsets)value;
+ (NSValue *)valueWithUIOffset:(UIOffset)value;
@property (nonatomic, readonly) CGPoint CGPointValue;
@property (nonatomic, readonly) CGVector CGVectorValue;
@property (nonatomic, readonly) CGSize CGSizeValue;
@property (nonatomic, readonly) CGRect CGRectValue;
@property (nonatomic, readonly) CGAffineTransform CGAffineTransformValue;
@property (nonatomic, readonly) UIEdgeInsets UIEdgeInsetsValue;
@property (nonatomic, readonly) UIOffset UIOffsetValue;
@end

@interface NSCoder (UIGeometryKeyedCoding)
- (void)encodeCGPoint:(CGPoint)value forKey:(NSString *)key;
- (CGPoint)decodeCGPointForKey:(NSString *)key;
- (void)encodeCGVector:(CGVector)value forKey:(NSString *)key;
- (CGVector)decodeCGVectorForKey:(NSString *)key;
- (void)encodeCGSize:(CGSize)value forKey:(NSString *)key;
- (CGSize)decodeCGSizeForKey:(NSString *)key;
- (void)encodeCGRect:(CGRect)value forKey:(NSString *)key;
- (CGRect)decodeCGRectForKey:(NSString *)key;
- (void)encodeCGAffineTransform:(CGAffineTransform)value forKey:(NSString *)key;
- (CGAffineTransform)decodeCGAffineTransformForKey:(NSString *)key;
- (void)encodeUIEdgeInsets:(UIEdgeInsets)value forKey:(NSString *)key;
- (UIEdgeInsets)decodeUIEdgeInsetsForKey:(NSString *)key;
- (void)encodeUIOffset:(UIOffset)value forKey:(NSString *)key;
- (UIOffset)decodeUIOffsetForKey:(NSString *)key;
@end

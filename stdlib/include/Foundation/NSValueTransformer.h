// Named conversions from one value to another.

#import <Foundation/NSObject.h>

@class NSArray<ObjectType>, NSString;

typedef NSString *NSValueTransformerName;

extern NSValueTransformerName const NSNegateBooleanTransformerName;
extern NSValueTransformerName const NSIsNilTransformerName;
extern NSValueTransformerName const NSIsNotNilTransformerName;

@interface NSValueTransformer : NSObject
+ (void)setValueTransformer:(NSValueTransformer *)transformer forName:(NSValueTransformerName)name;
+ (NSValueTransformer *)valueTransformerForName:(NSValueTransformerName)name;
+ (NSArray<NSValueTransformerName> *)valueTransformerNames;
+ (Class)transformedValueClass;
+ (BOOL)allowsReverseTransformation;
- (id)transformedValue:(id)value;
- (id)reverseTransformedValue:(id)value;
@end

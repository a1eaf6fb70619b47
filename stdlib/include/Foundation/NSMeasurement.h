// A number with a unit.

#import <Foundation/NSUnit.h>

@interface NSMeasurement<UnitType : NSUnit *> : NSObject <NSCopying>
- (instancetype)initWithDoubleValue:(double)value unit:(UnitType)unit;
@property (readonly, copy) UnitType unit;
@property (readonly) double doubleValue;

- (BOOL)canBeConvertedToUnit:(NSUnit *)unit;
- (NSMeasurement *)measurementByConvertingToUnit:(NSUnit *)unit;
/// In the base unit, unless both have the same one.
- (NSMeasurement<UnitType> *)measurementByAddingMeasurement:(NSMeasurement<UnitType> *)other;
- (NSMeasurement<UnitType> *)measurementBySubtractingMeasurement:(NSMeasurement<UnitType> *)other;
@end

// Synthesised category properties, doing the work of property_in_class.m.
#import <Foundation/Foundation.h>

@interface Item : NSObject
@end

@implementation Item
@end

@interface Item (Tracking)
@property (nonatomic, strong) id marker;
@property (nonatomic) NSInteger visits;
@property (nonatomic) double weight;
@end

@implementation Item (Tracking)
@end

#include "property_work.h"

// Ordinary properties: the baseline of property_in_category.m.
#import <Foundation/Foundation.h>

@interface Item : NSObject
@property (nonatomic, strong) id marker;
@property (nonatomic) NSInteger visits;
@property (nonatomic) double weight;
@end

@implementation Item
@end

#include "property_work.h"

// NSNumber's concrete classes. Nearly all its methods are natives.

@implementation NSNumber

- (NSString *)descriptionWithLocale:(id)locale {
    return self.stringValue;
}

@end

/// Its primitives are natives.
@interface __NSCFNumber : NSNumber
@end

/// Its primitives are natives.
@interface __NSCFBoolean : NSNumber
@end

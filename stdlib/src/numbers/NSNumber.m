// NSNumber's concrete classes. Nearly all its methods are natives.

@implementation NSNumber

- (NSString *)descriptionWithLocale:(id)locale {
    if (![locale isKindOfClass:[NSLocale class]]) return self.stringValue;
    return localizedDecimal(self.stringValue, locale);
}

@end

/// Its primitives are natives.
@interface __NSCFNumber : NSNumber
@end

/// Its primitives are natives.
@interface __NSCFBoolean : NSNumber
@end

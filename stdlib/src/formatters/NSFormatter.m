// The abstract formatter.

/// A new formatter of the same class, with the same values for `settings`. Spaces part their keys.
static id formatterLike(NSFormatter *original, NSString *settings) {
    NSFormatter *copy = [[original class] new];
    NSArray<NSString *> *keys = [settings componentsSeparatedByString:@" "];
    [copy setValuesForKeysWithDictionary:[original dictionaryWithValuesForKeys:keys]];
    return copy;
}

@implementation NSFormatter

// This class has no state to copy or to code. These are for a subclass's `super`.
- (id)copyWithZone:(NSZone *)zone {
    return [[self class] new];
}

- (instancetype)initWithCoder:(NSCoder *)coder {
    return [self init];
}

- (void)encodeWithCoder:(NSCoder *)coder {
}

- (NSString *)stringForObjectValue:(id)value {
    _MOBJCMissingPrimitive(self, _cmd);
    return nil;
}

- (NSString *)editingStringForObjectValue:(id)value {
    return [self stringForObjectValue:value];
}

- (BOOL)getObjectValue:(out id *)value forString:(NSString *)string errorDescription:(out NSString **)error {
    _MOBJCMissingPrimitive(self, _cmd);
    return NO;
}

@end

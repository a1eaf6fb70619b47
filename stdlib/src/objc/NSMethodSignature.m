// Comparing and describing method signatures.

/// The part of an encoding that decides how a value is passed: no qualifiers, and no class name or block signature.
static NSString *bareType(const char *encoding) {
    encoding += strspn(encoding, "rnNoORV");
    return encoding[0] == '@' ? @"@" : @(encoding);
}

static NSArray<NSString *> *bareTypes(NSMethodSignature *signature) {
    NSMutableArray *types = [NSMutableArray arrayWithObject:bareType(signature.methodReturnType)];
    for (NSUInteger index = 0; index < signature.numberOfArguments; index++) {
        [types addObject:bareType([signature getArgumentTypeAtIndex:index])];
    }
    return types;
}

@implementation NSMethodSignature

- (BOOL)isEqual:(id)other {
    if (other == self) return YES;
    return [other isKindOfClass:[NSMethodSignature class]] && [bareTypes(self) isEqual:bareTypes(other)];
}

// On arm64 a large result goes through a register of its own, so no struct return is special.
- (NSString *)debugDescription {
    NSMutableString *text = [self.description mutableCopy];
    [text appendFormat:@"\n    number of arguments = %lu", self.numberOfArguments];
    [text appendFormat:@"\n    frame size = %lu", self.frameLength];
    [text appendFormat:@"\n    is special struct return? NO\n    return value: '%s'", self.methodReturnType];
    for (NSUInteger index = 0; index < self.numberOfArguments; index++) {
        [text appendFormat:@"\n    argument %lu: '%s'", index, [self getArgumentTypeAtIndex:index]];
    }
    return text;
}

- (NSUInteger)hash {
    return self.numberOfArguments;
}

@end

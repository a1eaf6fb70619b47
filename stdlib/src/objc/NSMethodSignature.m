// Comparing method signatures.

/// The part of an encoding that decides how a value is passed: no qualifiers, and no class name or block signature.
static NSString *_MOBJCBareType(const char *encoding) {
    encoding += strspn(encoding, "rnNoORV");
    return encoding[0] == '@' ? @"@" : @(encoding);
}

static NSArray<NSString *> *_MOBJCBareTypes(NSMethodSignature *signature) {
    NSMutableArray *types = [NSMutableArray arrayWithObject:_MOBJCBareType(signature.methodReturnType)];
    for (NSUInteger index = 0; index < signature.numberOfArguments; index++) {
        [types addObject:_MOBJCBareType([signature getArgumentTypeAtIndex:index])];
    }
    return types;
}

@implementation NSMethodSignature

- (BOOL)isEqual:(id)other {
    if (other == self) return YES;
    return [other isKindOfClass:[NSMethodSignature class]] && [_MOBJCBareTypes(self) isEqual:_MOBJCBareTypes(other)];
}

- (NSUInteger)hash {
    return self.numberOfArguments;
}

@end

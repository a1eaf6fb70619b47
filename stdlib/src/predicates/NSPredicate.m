// The abstract predicate, and those of a constant or a block.

@interface NSTruePredicate : NSPredicate
@end

@interface NSFalsePredicate : NSPredicate
@end

@interface NSBlockPredicate : NSPredicate
@property (copy) BOOL (^block)(id object, NSDictionary *bindings);
@end

@implementation NSPredicate

+ (NSPredicate *)predicateWithFormat:(NSString *)format, ... {
    va_list arguments;
    va_start(arguments, format);
    return [self predicateWithFormat:format arguments:arguments];
}

+ (NSPredicate *)predicateWithFormat:(NSString *)format arguments:(va_list)arguments {
    return [parserOf(format, arguments, nil) wholePredicate];
}

+ (NSPredicate *)predicateWithFormat:(NSString *)format argumentArray:(NSArray *)arguments {
    return [parserOf(format, NULL, arguments ?: @[]) wholePredicate];
}

+ (NSPredicate *)predicateWithValue:(BOOL)value {
    return value ? [NSTruePredicate new] : (NSPredicate *)[NSFalsePredicate new];
}

+ (NSPredicate *)predicateWithBlock:(BOOL (^)(id object, NSDictionary *bindings))block {
    NSBlockPredicate *predicate = [NSBlockPredicate new];
    predicate.block = block;
    return predicate;
}

- (BOOL)evaluateWithObject:(id)object {
    return [self evaluateWithObject:object substitutionVariables:nil];
}

- (BOOL)evaluateWithObject:(id)object substitutionVariables:(NSDictionary *)variables {
    [NSException raise:NSInvalidArgumentException
                format:@"*** -%s cannot be sent to an abstract object of class %@: Create a concrete instance!",
                       sel_getName(_cmd), [self class]];
    return NO;
}

- (instancetype)predicateWithSubstitutionVariables:(NSDictionary *)variables {
    return self;
}

- (NSString *)predicateFormat {
    return [super description];
}

- (NSString *)description {
    return self.predicateFormat;
}

- (BOOL)isEqual:(NSPredicate *)other {
    return [other isKindOfClass:[self class]] && [self.predicateFormat isEqual:other.predicateFormat];
}

- (NSUInteger)hash {
    return self.predicateFormat.hash;
}

- (id)copyWithZone:(NSZone *)zone {
    return self;
}

@end

@implementation NSTruePredicate

- (BOOL)evaluateWithObject:(id)object substitutionVariables:(NSDictionary *)variables {
    return YES;
}

- (NSString *)predicateFormat {
    return @"TRUEPREDICATE";
}

@end

@implementation NSFalsePredicate

- (BOOL)evaluateWithObject:(id)object substitutionVariables:(NSDictionary *)variables {
    return NO;
}

- (NSString *)predicateFormat {
    return @"FALSEPREDICATE";
}

@end

@implementation NSBlockPredicate

- (BOOL)evaluateWithObject:(id)object substitutionVariables:(NSDictionary *)variables {
    return _block(object, variables);
}

- (NSString *)predicateFormat {
    return [NSString stringWithFormat:@"BLOCKPREDICATE(%p)", _block];
}

@end

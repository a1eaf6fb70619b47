// Value transformers, their registry, and the three that are always in it.

NSValueTransformerName const NSNegateBooleanTransformerName = @"NSNegateBoolean";
NSValueTransformerName const NSIsNilTransformerName = @"NSIsNil";
NSValueTransformerName const NSIsNotNilTransformerName = @"NSIsNotNil";

@interface _NSBooleanTransformer : NSValueTransformer
@property (copy) BOOL (^test)(id value);
@end

@implementation _NSBooleanTransformer

+ (Class)transformedValueClass {
    return [NSNumber class];
}

- (id)transformedValue:(id)value {
    return [NSNumber numberWithBool:self.test(value)];
}

@end

static NSValueTransformer *booleanTransformer(BOOL (^test)(id value)) {
    _NSBooleanTransformer *transformer = [_NSBooleanTransformer new];
    transformer.test = test;
    return transformer;
}

static NSMutableDictionary<NSString *, NSValueTransformer *> *transformerRegistry(void) {
    static NSMutableDictionary *registry;
    if (!registry) {
        registry = [NSMutableDictionary new];
        registry[NSNegateBooleanTransformerName] = booleanTransformer(^BOOL(id value) {
            return ![value boolValue];
        });
        registry[NSIsNilTransformerName] = booleanTransformer(^BOOL(id value) { return value == nil; });
        registry[NSIsNotNilTransformerName] = booleanTransformer(^BOOL(id value) { return value != nil; });
    }
    return registry;
}

@implementation NSValueTransformer

+ (void)setValueTransformer:(NSValueTransformer *)transformer forName:(NSValueTransformerName)name {
    transformerRegistry()[name] = transformer;
}

// A subclass is found by its own name without being registered.
+ (NSValueTransformer *)valueTransformerForName:(NSValueTransformerName)name {
    Class named = NSClassFromString(name);
    if (!transformerRegistry()[name] && [named isSubclassOfClass:[NSValueTransformer class]]) {
        [self setValueTransformer:[named new] forName:name];
    }
    return transformerRegistry()[name];
}

+ (NSArray<NSValueTransformerName> *)valueTransformerNames {
    return transformerRegistry().allKeys;
}

+ (Class)transformedValueClass {
    return Nil;
}

+ (BOOL)allowsReverseTransformation {
    return YES;
}

- (id)transformedValue:(id)value {
    return value;
}

- (id)reverseTransformedValue:(id)value {
    if (![[self class] allowsReverseTransformation]) {
        [NSException raise:NSInternalInconsistencyException
                    format:@"Transformer does not support reverse transformation."];
    }
    return [self transformedValue:value];
}

@end

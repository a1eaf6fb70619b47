// The parts of the root class that only send other messages, and the classes of blocks and protocols.

double NSFoundationVersionNumber = 2503.1;

/// The IMP of every `.cxx_destruct`.
void _MOBJCDestructIvars(id object);

@implementation NSObject

+ (instancetype)new {
    return [[self alloc] init];
}

- (id)copy {
    return [(id<NSCopying>)self copyWithZone:NULL];
}

- (id)mutableCopy {
    return [(id<NSMutableCopying>)self mutableCopyWithZone:NULL];
}

+ (id)copyWithZone:(NSZone *)zone {
    return (id)self;
}

+ (id)mutableCopyWithZone:(NSZone *)zone {
    return (id)self;
}

- (NSString *)debugDescription {
    return [self description];
}

+ (NSString *)debugDescription {
    return [self description];
}

- (void)forwardInvocation:(NSInvocation *)invocation {
    [self doesNotRecognizeSelector:invocation.selector];
}

+ (void)forwardInvocation:(NSInvocation *)invocation {
    [self doesNotRecognizeSelector:invocation.selector];
}

@end

@implementation NSObject (NSCoderMethods)

+ (NSInteger)version {
    return class_getVersion(self);
}

+ (void)setVersion:(NSInteger)version {
    class_setVersion(self, (int)version);
}

- (Class)classForCoder {
    return [self class];
}

- (id)replacementObjectForCoder:(NSCoder *)coder {
    return self;
}

- (id)awakeAfterUsingCoder:(NSCoder *)coder NS_REPLACES_RECEIVER {
    return self;
}

@end

@implementation NSObject (NSScripting)

- (NSString *)className {
    return NSStringFromClass([self class]);
}

- (BOOL)isEqualTo:(id)object {
    return [self isEqual:object];
}

- (BOOL)isNotEqualTo:(id)object {
    return ![self isEqual:object];
}

- (BOOL)isLessThan:(id)object {
    return object && [(NSNumber *)self compare:object] == NSOrderedAscending;
}

- (BOOL)isLessThanOrEqualTo:(id)object {
    return object && [(NSNumber *)self compare:object] != NSOrderedDescending;
}

- (BOOL)isGreaterThan:(id)object {
    return object && [(NSNumber *)self compare:object] == NSOrderedDescending;
}

- (BOOL)isGreaterThanOrEqualTo:(id)object {
    return object && [(NSNumber *)self compare:object] != NSOrderedAscending;
}

@end

@interface NSBlock : NSObject <NSCopying>
- (id)copy;
- (id)copyWithZone:(NSZone *)zone;
- (void)invoke;
@end

@interface __NSGlobalBlock__ : NSBlock
@end

@interface __NSMallocBlock__ : NSBlock
@end

@interface __NSStackBlock__ : NSBlock
@end

// There is one zone, and `malloc` serves it.
NSZone *NSDefaultMallocZone(void) {
    static char zone;
    return (NSZone *)&zone;
}

void *NSZoneMalloc(NSZone *zone, NSUInteger size) {
    return malloc(size);
}

void *NSZoneCalloc(NSZone *zone, NSUInteger count, NSUInteger size) {
    return calloc(count, size);
}

void *NSZoneRealloc(NSZone *zone, void *pointer, NSUInteger size) {
    return realloc(pointer, size);
}

void NSZoneFree(NSZone *zone, void *pointer) {
    free(pointer);
}

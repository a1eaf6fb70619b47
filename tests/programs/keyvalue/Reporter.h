// An observer that prints each change on one line.

static NSString *flat(id value) {
    if ([value isKindOfClass:[NSSet class]]) value = [[value allObjects] sortedArrayUsingSelector:@selector(compare:)];
    if ([value isKindOfClass:[NSOrderedSet class]]) value = [value array];
    if (![value isKindOfClass:[NSArray class]]) return [value description] ?: @"-";
    return [NSString stringWithFormat:@"[%@]", [value componentsJoinedByString:@" "]];
}

@interface Reporter : NSObject
@end

@implementation Reporter

- (void)watch:(id)object path:(NSString *)path {
    [object addObserver:self
             forKeyPath:path
                options:NSKeyValueObservingOptionOld | NSKeyValueObservingOptionNew
                context:NULL];
}

- (void)observeValueForKeyPath:(NSString *)path
                      ofObject:(id)object
                        change:(NSDictionary *)change
                       context:(void *)context {
    printf("  %s, kind %d: %s -> %s\n", path.UTF8String, [change[NSKeyValueChangeKindKey] intValue],
           flat(change[NSKeyValueChangeOldKey]).UTF8String, flat(change[NSKeyValueChangeNewKey]).UTF8String);
}

@end

#define STEP(...) (puts(#__VA_ARGS__), __VA_ARGS__)

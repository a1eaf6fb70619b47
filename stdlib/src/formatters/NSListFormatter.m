// NSListFormatter.

@implementation NSListFormatter

+ (NSString *)localizedStringByJoiningStrings:(NSArray<NSString *> *)strings {
    if (strings.count < 3) return [strings componentsJoinedByString:@" and "];
    NSArray *allButLast = [strings subarrayWithRange:NSMakeRange(0, strings.count - 1)];
    return [[allButLast componentsJoinedByString:@", "] stringByAppendingFormat:@", and %@", strings.lastObject];
}

- (instancetype)init {
    _locale = NSLocale.currentLocale;
    return self;
}

- (id)copyWithZone:(NSZone *)zone {
    return formatterLike(self, @"itemFormatter locale");
}

- (NSString *)stringForObjectValue:(id)value {
    return [value isKindOfClass:[NSArray class]] ? [self stringFromItems:value] : nil;
}

- (NSString *)stringFromItems:(NSArray *)items {
    NSMutableArray *strings = [NSMutableArray array];
    for (id item in items) {
        BOOL isLocalizable = [item respondsToSelector:@selector(descriptionWithLocale:)];
        NSString *text = [_itemFormatter stringForObjectValue:item];
        [strings addObject:text ?: isLocalizable ? [item descriptionWithLocale:_locale] : [item description]];
    }
    return [NSListFormatter localizedStringByJoiningStrings:strings];
}

@end

// Apple's layout for the descriptions of collections, which descends from old-style property lists.

NSString *_MOBJCQuotedIfNeeded(NSString *text);
NSString *_MOBJCDescribeNested(id collection, id locale, NSUInteger level);

static NSString *marginOfLevel(NSUInteger level) {
    return [@"" stringByPaddingToLength:4 * level withString:@" " startingAtIndex:0];
}

/// A nested collection brings its own indentation along, also on its first line.
static NSString *describeElement(id element, id locale, NSUInteger level) {
    if ([element isKindOfClass:[NSString class]]) return _MOBJCQuotedIfNeeded(element);
    if ([element isKindOfClass:[NSData class]]) return [element description];
    if ([element respondsToSelector:@selector(descriptionWithLocale:indent:)]) {
        return _MOBJCDescribeNested(element, locale, level);
    }
    return _MOBJCQuotedIfNeeded([element description]);
}

static NSString *describeLines(NSArray *lines, NSString *open, NSString *separator, NSString *close,
                               NSUInteger level) {
    NSString *margin = marginOfLevel(level);
    NSMutableString *text = [NSMutableString stringWithFormat:@"%@%@\n", margin, open];
    NSUInteger remaining = lines.count;
    for (NSString *line in lines) [text appendFormat:@"%@    %@%@\n", margin, line, --remaining ? separator : @""];
    [text appendFormat:@"%@%@", margin, close];
    return text;
}

static NSString *describeArray(NSArray *array, id locale, NSUInteger level) {
    NSMutableArray *lines = [NSMutableArray array];
    for (id element in array) [lines addObject:describeElement(element, locale, level + 1) ?: @"(null)"];
    return describeLines(lines, @"(", @",", @")", level);
}

/// Unlike an array, a set quotes nothing but strings.
static NSString *describeSet(id<NSFastEnumeration> set, id locale, NSUInteger level) {
    NSMutableArray *lines = [NSMutableArray array];
    for (id member in set) {
        BOOL isPlain = ![member isKindOfClass:[NSString class]] &&
                       ![member respondsToSelector:@selector(descriptionWithLocale:indent:)];
        NSString *line = isPlain ? [member description] : describeElement(member, locale, level + 1);
        [lines addObject:line ?: @"(null)"];
    }
    return describeLines(lines, @"{(", @",", @")}", level);
}

static NSArray *keysInDescriptionOrder(NSDictionary *dictionary) {
    NSArray *keys = dictionary.allKeys;
    for (id key in keys) {
        if (![key isKindOfClass:[NSString class]]) return keys;
    }
    return [keys sortedArrayUsingSelector:@selector(compare:)];
}

static NSArray *describeEntries(NSDictionary *dictionary, id locale, NSUInteger level) {
    NSMutableArray *lines = [NSMutableArray array];
    for (id key in keysInDescriptionOrder(dictionary)) {
        id value = [dictionary objectForKey:key];
        // Property lists have no sets, so one counts as any other object here.
        if ([value isKindOfClass:[NSSet class]] || [value isKindOfClass:[NSOrderedSet class]]) {
            value = [value description];
        }
        [lines addObject:[NSString stringWithFormat:@"%@ = %@;", describeElement(key, locale, level),
                                                    describeElement(value, locale, level)]];
    }
    return lines;
}

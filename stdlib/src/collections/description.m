// Apple's layout for the descriptions of collections, which descends from old-style property lists.

NSString *_MOBJCQuotedIfNeeded(NSString *text);
NSString *_MOBJCDescribeNested(id collection, id locale, NSUInteger level);

static NSString *_MOBJCIndentation(NSUInteger level) {
    return [@"" stringByPaddingToLength:4 * level withString:@" " startingAtIndex:0];
}

/// A nested collection brings its own indentation along, also on its first line.
static NSString *_MOBJCDescribeElement(id element, id locale, NSUInteger level) {
    if ([element isKindOfClass:[NSString class]]) return _MOBJCQuotedIfNeeded(element);
    if ([element isKindOfClass:[NSData class]]) return [element description];
    if ([element respondsToSelector:@selector(descriptionWithLocale:indent:)]) {
        return _MOBJCDescribeNested(element, locale, level);
    }
    return _MOBJCQuotedIfNeeded([element description]);
}

static NSString *_MOBJCDescribeLines(NSArray *lines, NSString *open, NSString *separator, NSString *close,
                                     NSUInteger level) {
    NSString *margin = _MOBJCIndentation(level);
    NSMutableString *text = [NSMutableString stringWithFormat:@"%@%@\n", margin, open];
    NSUInteger remaining = lines.count;
    for (NSString *line in lines) [text appendFormat:@"%@    %@%@\n", margin, line, --remaining ? separator : @""];
    [text appendFormat:@"%@%@", margin, close];
    return text;
}

static NSString *_MOBJCDescribeArray(NSArray *array, id locale, NSUInteger level) {
    NSMutableArray *lines = [NSMutableArray array];
    for (id element in array) [lines addObject:_MOBJCDescribeElement(element, locale, level + 1) ?: @"(null)"];
    return _MOBJCDescribeLines(lines, @"(", @",", @")", level);
}

/// Unlike an array, a set quotes nothing but strings.
static NSString *_MOBJCDescribeSet(id<NSFastEnumeration> set, id locale, NSUInteger level) {
    NSMutableArray *lines = [NSMutableArray array];
    for (id member in set) {
        BOOL isPlain = ![member isKindOfClass:[NSString class]] &&
                       ![member respondsToSelector:@selector(descriptionWithLocale:indent:)];
        [lines
            addObject:(isPlain ? [member description] : _MOBJCDescribeElement(member, locale, level + 1)) ?: @"(null)"];
    }
    return _MOBJCDescribeLines(lines, @"{(", @",", @")}", level);
}

static NSArray *_MOBJCKeysInDescriptionOrder(NSDictionary *dictionary) {
    NSArray *keys = dictionary.allKeys;
    for (id key in keys) {
        if (![key isKindOfClass:[NSString class]]) return keys;
    }
    return [keys sortedArrayUsingSelector:@selector(compare:)];
}

static NSArray *_MOBJCDescribeEntries(NSDictionary *dictionary, id locale, NSUInteger level) {
    NSMutableArray *lines = [NSMutableArray array];
    for (id key in _MOBJCKeysInDescriptionOrder(dictionary)) {
        id value = [dictionary objectForKey:key];
        // Property lists have no sets, so one counts as any other object here.
        if ([value isKindOfClass:[NSSet class]] || [value isKindOfClass:[NSOrderedSet class]]) {
            value = [value description];
        }
        [lines addObject:[NSString stringWithFormat:@"%@ = %@;", _MOBJCDescribeElement(key, locale, level),
                                                    _MOBJCDescribeElement(value, locale, level)]];
    }
    return lines;
}

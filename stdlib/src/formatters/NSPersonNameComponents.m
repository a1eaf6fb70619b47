// People's names, and their formatter.

@implementation NSPersonNameComponents

- (NSDictionary *)_parts {
    NSArray *keys = @[ @"namePrefix", @"givenName", @"middleName", @"familyName", @"nameSuffix", @"nickname" ];
    return [self dictionaryWithValuesForKeys:keys];
}

- (id)copyWithZone:(NSZone *)zone {
    NSPersonNameComponents *copy = [self.class new];
    [copy setValuesForKeysWithDictionary:[self _parts]];
    return copy;
}

- (BOOL)isEqual:(NSPersonNameComponents *)other {
    return [other isKindOfClass:NSPersonNameComponents.class] && [[self _parts] isEqual:[other _parts]];
}

- (NSUInteger)hash { return _givenName.hash ^ _familyName.hash; }

@end

static NSString *initialOf(NSString *name) {
    return name.length ? [name substringWithRange:[name rangeOfComposedCharacterSequenceAtIndex:0]] : @"";
}

@implementation NSPersonNameComponentsFormatter

+ (NSString *)localizedStringFromPersonNameComponents:(NSPersonNameComponents *)name
                                                style:(NSPersonNameComponentsFormatterStyle)style
                                              options:(NSUInteger)options {
    NSString *given = name.givenName ?: @"", *family = name.familyName ?: @"";
    switch (style) {
    case NSPersonNameComponentsFormatterStyleShort: return name.nickname ?: name.givenName ?: family;
    case NSPersonNameComponentsFormatterStyleLong:
        return joinFields(@" ",
                          @[ name.namePrefix ?: @"", given, name.middleName ?: @"", family, name.nameSuffix ?: @"" ]);
    case NSPersonNameComponentsFormatterStyleAbbreviated:
        return [initialOf(given) stringByAppendingString:initialOf(family)].uppercaseString;
    default: return joinFields(@" ", @[ given, family ]);
    }
}

- (NSString *)stringFromPersonNameComponents:(NSPersonNameComponents *)name {
    return [self.class localizedStringFromPersonNameComponents:name style:_style options:0];
}

- (NSString *)stringForObjectValue:(id)value {
    return [value isKindOfClass:NSPersonNameComponents.class] ? [self stringFromPersonNameComponents:value] : nil;
}

- (id)copyWithZone:(NSZone *)zone { return formatterLike(self, @"style"); }

@end

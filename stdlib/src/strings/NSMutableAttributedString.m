// Editing attributed strings. Every edit comes down to replacing characters or setting attributes.

/// What `-mutableString` returns: edits to it go to its owner, which keeps the runs in step.
@interface NSMutableStringProxyForMutableAttributedString : NSMutableString
@property NSMutableAttributedString *owner;
@end

@implementation NSMutableStringProxyForMutableAttributedString

- (NSUInteger)length {
    return _owner.length;
}

- (unichar)characterAtIndex:(NSUInteger)index {
    return [_owner.string characterAtIndex:index];
}

- (void)replaceCharactersInRange:(NSRange)range withString:(NSString *)string {
    [_owner replaceCharactersInRange:range withString:string];
}

@end

@implementation NSMutableAttributedString

- (NSMutableString *)mutableString {
    NSMutableStringProxyForMutableAttributedString *proxy = [NSMutableStringProxyForMutableAttributedString new];
    proxy.owner = self;
    return proxy;
}

/// The new text looks like the first character that it replaces, or else like the one before it.
- (void)replaceCharactersInRange:(NSRange)range withString:(NSString *)string {
    requireRuns(range, _text.length, @selector(replaceObjectsInRange:withObject:length:));
    NSUInteger model = range.length || range.location == 0 ? range.location : range.location - 1;
    [self _replaceRange:range
             withString:[string copy] ?: @""
             attributes:_text.length ? [self attributesAtIndex:model effectiveRange:NULL] : nil];
}

- (void)setAttributes:(NSDictionary *)attributes range:(NSRange)range {
    requireRuns(range, _text.length, @selector(replaceObjectsInRange:withObject:length:));
    [self _replaceRange:range withString:nil attributes:attributes];
}

- (void)_editAttributesInRange:(NSRange)range with:(void (^)(NSMutableDictionary *attributes))edit {
    [self enumerateAttributesInRange:range options:0 usingBlock:^(NSDictionary *attributes, NSRange run, BOOL *stop) {
        NSMutableDictionary *edited = [attributes mutableCopy];
        edit(edited);
        [self setAttributes:edited range:run];
    }];
}

- (void)addAttribute:(NSAttributedStringKey)name value:(id)value range:(NSRange)range {
    if (!value) {
        [NSException raise:NSInvalidArgumentException
                    format:@"NSConcreteMutableAttributedString addAttribute:value:range:: nil value"];
    }
    [self addAttributes:@{name : value} range:range];
}

- (void)addAttributes:(NSDictionary *)added range:(NSRange)range {
    [self _editAttributesInRange:range with:^(NSMutableDictionary *attributes) {
        [attributes addEntriesFromDictionary:added];
    }];
}

- (void)removeAttribute:(NSAttributedStringKey)name range:(NSRange)range {
    [self _editAttributesInRange:range with:^(NSMutableDictionary *attributes) {
        [attributes removeObjectForKey:name];
    }];
}

- (void)replaceCharactersInRange:(NSRange)range withAttributedString:(NSAttributedString *)string {
    string = [string copy];
    [self replaceCharactersInRange:range withString:string.string];
    NSRange all = NSMakeRange(0, string.length);
    [string enumerateAttributesInRange:all options:0 usingBlock:^(NSDictionary *attributes, NSRange run, BOOL *stop) {
        [self setAttributes:attributes range:NSMakeRange(range.location + run.location, run.length)];
    }];
}

- (void)insertAttributedString:(NSAttributedString *)string atIndex:(NSUInteger)index {
    [self replaceCharactersInRange:NSMakeRange(index, 0) withAttributedString:string];
}

- (void)appendAttributedString:(NSAttributedString *)string {
    [self insertAttributedString:string atIndex:self.length];
}

- (void)deleteCharactersInRange:(NSRange)range {
    [self replaceCharactersInRange:range withString:@""];
}

- (void)setAttributedString:(NSAttributedString *)string {
    [self replaceCharactersInRange:NSMakeRange(0, self.length) withAttributedString:string];
}

// These two are for subclasses that lay text out.
- (void)beginEditing {
}

- (void)endEditing {
}

@end

// Attributed strings: the text, and a list of runs in which no two neighbours have equal attributes.

NSAttributedStringKey const NSFontAttributeName = @"NSFont";
NSAttributedStringKey const NSParagraphStyleAttributeName = @"NSParagraphStyle";
NSAttributedStringKey const NSForegroundColorAttributeName = @"NSColor";
NSAttributedStringKey const NSBackgroundColorAttributeName = @"NSBackgroundColor";
NSAttributedStringKey const NSKernAttributeName = @"NSKern";
NSAttributedStringKey const NSStrikethroughStyleAttributeName = @"NSStrikethrough";
NSAttributedStringKey const NSUnderlineStyleAttributeName = @"NSUnderline";
NSAttributedStringKey const NSLinkAttributeName = @"NSLink";
NSAttributedStringKey const NSBaselineOffsetAttributeName = @"NSBaselineOffset";
NSAttributedStringKey const NSStrokeWidthAttributeName = @"NSStrokeWidth";
NSAttributedStringKey const NSStrokeColorAttributeName = @"NSStrokeColor";
NSAttributedStringKey const NSStrikethroughColorAttributeName = @"NSStrikethroughColor";
NSAttributedStringKey const NSUnderlineColorAttributeName = @"NSUnderlineColor";

typedef id (^_MOBJCAttributeReader)(NSUInteger index, NSRangePointer range);

static void requireRuns(NSRange range, NSUInteger length, SEL selector) {
    if (range.location > length || range.length > length - range.location) {
        [NSException raise:NSRangeException format:@"NSMutableRLEArray %s: Out of bounds", sel_getName(selector)];
    }
}

/// What `read` finds at `index`, and the longest part of `limit` around it where it finds the same.
static id longestRun(_MOBJCAttributeReader read, NSUInteger index, NSRangePointer longest, NSRange limit) {
    NSRange range, next;
    id value = read(index, &range);
    BOOL (^isSame)(id) = ^BOOL(id other) { return other == value || [other isEqual:value]; };
    while (range.location > limit.location && isSame(read(range.location - 1, &next))) {
        range = NSUnionRange(range, next);
    }
    while (NSMaxRange(range) < NSMaxRange(limit) && isSame(read(NSMaxRange(range), &next))) {
        range = NSUnionRange(range, next);
    }
    if (longest) *longest = NSIntersectionRange(range, limit);
    return value;
}

@implementation NSAttributedString {
    @protected
    NSMutableString *_text;
    /// Where each run begins, and what it has.
    NSMutableArray<NSNumber *> *_starts;
    NSMutableArray<NSDictionary *> *_attributes;
}

- (instancetype)init {
    _text = [NSMutableString string];
    _starts = [NSMutableArray array];
    _attributes = [NSMutableArray array];
    return self;
}

- (instancetype)initWithString:(NSString *)string {
    return [self initWithString:string attributes:nil];
}

- (instancetype)initWithString:(NSString *)string attributes:(NSDictionary *)attributes {
    if (!string) {
        [NSException raise:NSInvalidArgumentException format:@"NSConcreteAttributedString initWithString:: nil value"];
    }
    self = [self init];
    [self _replaceRange:NSMakeRange(0, 0) withString:string attributes:attributes];
    return self;
}

- (instancetype)initWithAttributedString:(NSAttributedString *)string {
    self = [self init];
    [self _appendRange:NSMakeRange(0, string.length) of:string];
    return self;
}

- (void)_appendRange:(NSRange)range of:(NSAttributedString *)source {
    [source enumerateAttributesInRange:range options:0 usingBlock:^(NSDictionary *attributes, NSRange run, BOOL *stop) {
        [self _replaceRange:NSMakeRange(self->_text.length, 0) withString:[source.string substringWithRange:run]
                 attributes:attributes];
    }];
}

/// How many runs begin before `index`.
- (NSUInteger)_runsBefore:(NSUInteger)index {
    NSUInteger low = 0, high = _starts.count;
    while (low < high) {
        NSUInteger middle = (low + high) / 2;
        if (_starts[middle].unsignedIntegerValue < index) low = middle + 1;
        else high = middle;
    }
    return low;
}

/// Makes a run begin at `index`, and returns its number.
- (NSUInteger)_splitAt:(NSUInteger)index {
    NSUInteger run = [self _runsBefore:index];
    if (index < _text.length && (run == _starts.count || _starts[run].unsignedIntegerValue > index)) {
        [_starts insertObject:@(index) atIndex:run];
        [_attributes insertObject:_attributes[run - 1] atIndex:run];
    }
    return run;
}

- (void)_joinToPrevious:(NSUInteger)run {
    if (run == 0 || run >= _starts.count || ![_attributes[run] isEqual:_attributes[run - 1]]) return;
    [_starts removeObjectAtIndex:run];
    [_attributes removeObjectAtIndex:run];
}

/// The one edit that all others come down to. With no `string`, the text stays.
- (void)_replaceRange:(NSRange)range withString:(NSString *)string attributes:(NSDictionary *)attributes {
    NSUInteger first = [self _splitAt:range.location], length = string ? string.length : range.length;
    NSRange runs = NSMakeRange(first, [self _splitAt:NSMaxRange(range)] - first);
    [_starts removeObjectsInRange:runs];
    [_attributes removeObjectsInRange:runs];
    for (NSUInteger run = first; length != range.length && run < _starts.count; run++) {
        _starts[run] = @(_starts[run].unsignedIntegerValue + length - range.length);
    }
    if (string) [_text replaceCharactersInRange:range withString:string];
    if (length > 0) {
        [_starts insertObject:@(range.location) atIndex:first];
        [_attributes insertObject:[attributes copy] ?: @{} atIndex:first];
        [self _joinToPrevious:first + 1];
    }
    [self _joinToPrevious:first];
}

- (NSString *)string {
    return _text;
}

- (NSUInteger)length {
    return self.string.length;
}

- (NSDictionary *)attributesAtIndex:(NSUInteger)index effectiveRange:(NSRangePointer)range {
    requireRuns(NSMakeRange(index, 1), _text.length, @selector(objectAtIndex:effectiveRange:));
    NSUInteger next = [self _runsBefore:index + 1], start = _starts[next - 1].unsignedIntegerValue;
    if (range) {
        *range = NSMakeRange(start, (next < _starts.count ? _starts[next].unsignedIntegerValue : _text.length) - start);
    }
    return _attributes[next - 1];
}

- (id)attribute:(NSAttributedStringKey)name atIndex:(NSUInteger)index effectiveRange:(NSRangePointer)range {
    return [self attributesAtIndex:index effectiveRange:range][name];
}

/// Reads the attribute `name`, or all of them for nil.
- (_MOBJCAttributeReader)_readerOf:(NSAttributedStringKey)name {
    return ^id(NSUInteger index, NSRangePointer range) {
        NSDictionary *attributes = [self attributesAtIndex:index effectiveRange:range];
        return name ? attributes[name] : attributes;
    };
}

- (NSDictionary *)attributesAtIndex:(NSUInteger)index
              longestEffectiveRange:(NSRangePointer)range
                            inRange:(NSRange)limit {
    return longestRun([self _readerOf:nil], index, range, limit);
}

- (id)attribute:(NSAttributedStringKey)name
                  atIndex:(NSUInteger)index
    longestEffectiveRange:(NSRangePointer)range
                  inRange:(NSRange)limit {
    return longestRun([self _readerOf:name], index, range, limit);
}

- (void)enumerateAttribute:(NSAttributedStringKey)name
                   inRange:(NSRange)left
                   options:(NSAttributedStringEnumerationOptions)options
                usingBlock:(void (^)(id value, NSRange range, BOOL *stop))block {
    BOOL isReversed = options & NSAttributedStringEnumerationReverse, stop = NO;
    _MOBJCAttributeReader read = [self _readerOf:name];
    while (left.length > 0 && !stop) {
        NSRange run;
        NSUInteger length = self.length;
        id value = longestRun(read, isReversed ? NSMaxRange(left) - 1 : left.location, &run, left);
        block(value, run, &stop);
        left.length -= run.length;
        // The block may have changed the length of its run.
        if (!isReversed) left.location += run.length + self.length - length;
    }
}

- (void)enumerateAttributesInRange:(NSRange)range
                           options:(NSAttributedStringEnumerationOptions)options
                        usingBlock:(void (^)(NSDictionary *attributes, NSRange range, BOOL *stop))block {
    [self enumerateAttribute:nil inRange:range options:options usingBlock:block];
}

- (NSAttributedString *)attributedSubstringFromRange:(NSRange)range {
    if (range.location > self.length || range.length > self.length - range.location) {
        [NSException raise:NSRangeException
                    format:@"NSConcreteAttributedString attributedSubstringFromRange:: Out of bounds"];
    }
    NSAttributedString *part = [NSAttributedString new];
    [part _appendRange:range of:self];
    return part;
}

- (BOOL)isEqualToAttributedString:(NSAttributedString *)other {
    if (![self.string isEqual:other.string]) return NO;
    NSRange own, theirs;
    for (NSUInteger index = 0; index < self.length; index = MIN(NSMaxRange(own), NSMaxRange(theirs))) {
        NSDictionary *attributes = [self attributesAtIndex:index effectiveRange:&own];
        if (![attributes isEqual:[other attributesAtIndex:index effectiveRange:&theirs]]) return NO;
    }
    return YES;
}

- (BOOL)isEqual:(id)other {
    return [other isKindOfClass:[NSAttributedString class]] && [self isEqualToAttributedString:other];
}

- (NSUInteger)hash {
    return self.string.hash;
}

- (id)copyWithZone:(NSZone *)zone {
    return [self class] == [NSAttributedString class] ? self
                                                      : [[NSAttributedString alloc] initWithAttributedString:self];
}

- (id)mutableCopyWithZone:(NSZone *)zone {
    return [[NSMutableAttributedString alloc] initWithAttributedString:self];
}

- (NSString *)description {
    NSMutableString *description = [NSMutableString string];
    NSRange all = NSMakeRange(0, self.length);
    [self enumerateAttributesInRange:all options:0 usingBlock:^(NSDictionary *attributes, NSRange run, BOOL *stop) {
        [description appendFormat:@"%@%@", [self.string substringWithRange:run], attributes];
    }];
    return description;
}

@end

// NSIndexPath: an array of boxed indexes.

@implementation NSIndexPath {
    NSArray<NSNumber *> *_indexes;
}

+ (instancetype)indexPathWithIndex:(NSUInteger)index {
    return [[self alloc] initWithIndex:index];
}

+ (instancetype)indexPathWithIndexes:(const NSUInteger *)indexes length:(NSUInteger)length {
    return [[self alloc] initWithIndexes:indexes length:length];
}

+ (instancetype)indexPathForRow:(NSInteger)row inSection:(NSInteger)section {
    NSUInteger indexes[] = {section, row};
    return [self indexPathWithIndexes:indexes length:2];
}

+ (instancetype)indexPathForItem:(NSInteger)item inSection:(NSInteger)section {
    return [self indexPathForRow:item inSection:section];
}

- (instancetype)init {
    return [self initWithIndexes:NULL length:0];
}

- (instancetype)initWithIndex:(NSUInteger)index {
    return [self initWithIndexes:&index length:1];
}

- (instancetype)initWithIndexes:(const NSUInteger *)indexes length:(NSUInteger)length {
    NSMutableArray *boxed = [NSMutableArray array];
    for (NSUInteger position = 0; position < length; position++) [boxed addObject:@(indexes[position])];
    _indexes = boxed;
    return self;
}

- (NSUInteger)length {
    return _indexes.count;
}

- (NSUInteger)indexAtPosition:(NSUInteger)position {
    return position < _indexes.count ? _indexes[position].unsignedIntegerValue : NSNotFound;
}

- (NSInteger)section {
    return [self indexAtPosition:0];
}

- (NSInteger)row {
    return [self indexAtPosition:1];
}

- (NSInteger)item {
    return [self indexAtPosition:1];
}

- (void)getIndexes:(NSUInteger *)indexes {
    [self getIndexes:indexes range:NSMakeRange(0, self.length)];
}

- (void)getIndexes:(NSUInteger *)indexes range:(NSRange)range {
    _MOBJCCheckRange(self, _cmd, range, self.length);
    for (NSNumber *index in [_indexes subarrayWithRange:range]) *indexes++ = index.unsignedIntegerValue;
}

- (NSIndexPath *)indexPathByAddingIndex:(NSUInteger)index {
    NSIndexPath *longer = [NSIndexPath new];
    longer->_indexes = [_indexes arrayByAddingObject:@(index)];
    return longer;
}

- (NSIndexPath *)indexPathByRemovingLastIndex {
    NSIndexPath *shorter = [NSIndexPath new];
    if (self.length > 0) shorter->_indexes = [_indexes subarrayWithRange:NSMakeRange(0, self.length - 1)];
    return shorter;
}

- (NSComparisonResult)compare:(NSIndexPath *)other {
    for (NSUInteger position = 0; position < MIN(self.length, other.length); position++) {
        NSComparisonResult order = [_indexes[position] compare:other->_indexes[position]];
        if (order != NSOrderedSame) return order;
    }
    return [@(self.length) compare:@(other.length)];
}

- (BOOL)isEqual:(id)other {
    return [other isKindOfClass:[NSIndexPath class]] && [self compare:other] == NSOrderedSame;
}

- (NSUInteger)hash {
    NSUInteger hash = self.length;
    for (NSNumber *index in _indexes) hash = hash * 1000003 + index.unsignedIntegerValue;
    return hash;
}

- (id)copyWithZone:(NSZone *)zone {
    return self;
}

- (NSString *)description {
    return [NSString stringWithFormat:@"%@ {length = %lu, path = %@}", [super description], self.length,
                                      [_indexes componentsJoinedByString:@" - "]];
}

@end

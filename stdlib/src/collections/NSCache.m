// NSCache: a table in order of use, the least recent first.

@interface _MOBJCCacheEntry : NSObject
@property (nonatomic) id object;
@property (nonatomic) NSUInteger cost;
@end

@implementation _MOBJCCacheEntry
@end

@implementation NSCache {
    NSMapTable<id, _MOBJCCacheEntry *> *_entries;
    NSUInteger _totalCost;
}

- (instancetype)init {
    _entries = [NSMapTable new];
    _name = @"";
    _evictsObjectsWithDiscardedContent = YES;
    return self;
}

- (void)setCountLimit:(NSUInteger)limit {
    _countLimit = limit;
    [self _evictToLimits];
}

- (void)setTotalCostLimit:(NSUInteger)limit {
    _totalCostLimit = limit;
    [self _evictToLimits];
}

- (void)_evictToLimits {
    while ((_countLimit && _entries.count > _countLimit) || (_totalCostLimit && _totalCost > _totalCostLimit)) {
        id oldest = nil;
        for (oldest in _entries) break;
        [self _evictKey:oldest];
    }
}

- (void)_evictKey:(id)key {
    _MOBJCCacheEntry *entry = [_entries objectForKey:key];
    if (!entry) return;
    [_entries removeObjectForKey:key];
    _totalCost -= entry.cost;
    id<NSCacheDelegate> delegate = self.delegate;
    if ([delegate respondsToSelector:@selector(cache:willEvictObject:)]) {
        [delegate cache:self willEvictObject:entry.object];
    }
}

- (id)objectForKey:(id)key {
    id ownKey = _MOBJCTableKey(_entries, key);
    if (!ownKey) return nil;
    _MOBJCCacheEntry *entry = [_entries objectForKey:ownKey];
    id object = entry.object;
    if (_evictsObjectsWithDiscardedContent && [object respondsToSelector:@selector(isContentDiscarded)] &&
        [object isContentDiscarded]) {
        [self _evictKey:ownKey];
        return nil;
    }
    [_entries removeObjectForKey:ownKey];
    [_entries setObject:entry forKey:ownKey];
    return object;
}

- (void)setObject:(id)object forKey:(id)key {
    [self setObject:object forKey:key cost:0];
}

- (void)setObject:(id)object forKey:(id)key cost:(NSUInteger)cost {
    if (!object) {
        [NSException raise:NSInvalidArgumentException
                    format:@"-[NSCache setObject:forKey:cost:]: attempt to insert nil value (key: %@)", key];
    }
    if (!key) return;
    [self _evictKey:key];
    _MOBJCCacheEntry *entry = [_MOBJCCacheEntry new];
    entry.object = object;
    entry.cost = cost;
    [_entries setObject:entry forKey:key];
    _totalCost += cost;
    [self _evictToLimits];
}

- (void)removeObjectForKey:(id)key {
    [self _evictKey:key];
}

- (void)removeAllObjects {
    for (id key in NSAllMapTableKeys(_entries)) [self _evictKey:key];
}

@end

// NSOrderedSet: an array of its members, and a table of where each was last seen.
//
// A change does not renumber the members behind it, but only counts how far they may have moved. A member is
// sought within that distance of its old place, and the table is put right once the searches have cost as much.

@interface NSOrderedSet () {
  @protected
    NSMutableArray *_members;
    NSMapTable<id, NSNumber *> *_positions;
    /// Since the last renumbering: how far a member may have moved either way, and how many places were searched.
    NSUInteger _driftBack, _driftOn, _placesSearched;
}
@end

/// About how many places can be searched in the time that it takes to renumber one member.
enum { placesPerRenumbering = 128 };

static NSArray *arrayFromArguments(id first, va_list rest) {
    NSMutableArray *objects = [NSMutableArray array];
    for (id object = first; object; object = va_arg(rest, id)) [objects addObject:object];
    return objects;
}

@implementation NSOrderedSet

+ (instancetype)orderedSet {
    return [[self alloc] init];
}

+ (instancetype)orderedSetWithObject:(id)object {
    return [[self alloc] initWithObject:object];
}

+ (instancetype)orderedSetWithObjects:(id)first, ... {
    va_list rest;
    va_start(rest, first);
    NSArray *objects = arrayFromArguments(first, rest);
    va_end(rest);
    return [self orderedSetWithArray:objects];
}

+ (instancetype)orderedSetWithObjects:(const id *)objects count:(NSUInteger)count {
    return [[self alloc] initWithObjects:objects count:count];
}

+ (instancetype)orderedSetWithArray:(NSArray *)array {
    return [[self alloc] initWithArray:array];
}

+ (instancetype)orderedSetWithArray:(NSArray *)array range:(NSRange)range copyItems:(BOOL)copies {
    return [[self alloc] initWithArray:array range:range copyItems:copies];
}

+ (instancetype)orderedSetWithOrderedSet:(NSOrderedSet *)set {
    return [[self alloc] initWithOrderedSet:set];
}

+ (instancetype)orderedSetWithOrderedSet:(NSOrderedSet *)set range:(NSRange)range copyItems:(BOOL)copies {
    return [[self alloc] initWithOrderedSet:set range:range copyItems:copies];
}

+ (instancetype)orderedSetWithSet:(NSSet *)set {
    return [[self alloc] initWithSet:set];
}

+ (instancetype)orderedSetWithSet:(NSSet *)set copyItems:(BOOL)copies {
    return [[self alloc] initWithSet:set copyItems:copies];
}

- (instancetype)init {
    return [self initWithArray:nil];
}

- (instancetype)initWithArray:(NSArray *)array {
    _members = [NSMutableArray array];
    _positions = [NSMapTable new];
    for (id object in array) {
        if ([self _admit:object atIndex:_members.count]) [_members addObject:object];
    }
    return self;
}

- (instancetype)initWithObject:(id)object {
    return [self initWithArray:@[ object ]];
}

- (instancetype)initWithObjects:(id)first, ... {
    va_list rest;
    va_start(rest, first);
    NSArray *objects = arrayFromArguments(first, rest);
    va_end(rest);
    return [self initWithArray:objects];
}

- (instancetype)initWithObjects:(const id *)objects count:(NSUInteger)count {
    return [self initWithArray:[NSArray arrayWithObjects:objects count:count]];
}

- (instancetype)initWithArray:(NSArray *)array copyItems:(BOOL)copies {
    return [self initWithArray:copies ? copiesOf(array) : array];
}

- (instancetype)initWithArray:(NSArray *)array range:(NSRange)range copyItems:(BOOL)copies {
    return [self initWithArray:[array subarrayWithRange:range] copyItems:copies];
}

- (instancetype)initWithOrderedSet:(NSOrderedSet *)set {
    return [self initWithOrderedSet:set copyItems:NO];
}

- (instancetype)initWithOrderedSet:(NSOrderedSet *)set copyItems:(BOOL)copies {
    return [self initWithArray:set.array copyItems:copies];
}

- (instancetype)initWithOrderedSet:(NSOrderedSet *)set range:(NSRange)range copyItems:(BOOL)copies {
    return [self initWithArray:set.array range:range copyItems:copies];
}

- (instancetype)initWithSet:(NSSet *)set {
    return [self initWithSet:set copyItems:NO];
}

- (instancetype)initWithSet:(NSSet *)set copyItems:(BOOL)copies {
    return [self initWithArray:set.allObjects copyItems:copies];
}

- (id)copyWithZone:(NSZone *)zone {
    return [self isMemberOfClass:[NSOrderedSet class]] ? self : [[NSOrderedSet alloc] initWithOrderedSet:self];
}

- (id)mutableCopyWithZone:(NSZone *)zone {
    return [[NSMutableOrderedSet alloc] initWithOrderedSet:self];
}

/// Notes where `object` is about to go. NO if it is a member already.
- (BOOL)_admit:(id)object atIndex:(NSUInteger)index {
    if ([_positions objectForKey:object]) return NO;
    [_positions setObject:@(index) forKey:object];
    return YES;
}

- (NSUInteger)count {
    return _members.count;
}

- (id)objectAtIndex:(NSUInteger)index {
    _MOBJCCheckIndex(self, _cmd, index, _members.count);
    return _members[index];
}

- (id)objectAtIndexedSubscript:(NSUInteger)index {
    return [self objectAtIndex:index];
}

- (BOOL)containsObject:(id)object {
    return [_positions objectForKey:object] != nil;
}

- (NSUInteger)indexOfObject:(id)object {
    id member = _MOBJCTableKey(_positions, object);
    if (!member) return NSNotFound;
    NSUInteger seen = [_positions objectForKey:member].unsignedIntegerValue, count = _members.count;
    if (seen < count && _members[seen] == member) return seen;

    NSUInteger start = seen - MIN(seen, _driftBack), end = MIN(count, seen + _driftOn + 1);
    NSUInteger index = [_members indexOfObjectIdenticalTo:member inRange:NSMakeRange(start, end - start)];
    _placesSearched += index - start;
    if (_placesSearched > placesPerRenumbering * count) [self _renumber];
    return index;
}

- (void)_renumber {
    NSUInteger position = 0;
    for (id member in _members) [_positions setObject:@(position++) forKey:member];
    _driftBack = _driftOn = _placesSearched = 0;
}

- (NSOrderedSet *)reversedOrderedSet {
    return [NSOrderedSet orderedSetWithArray:[self reverseObjectEnumerator].allObjects];
}

- (BOOL)isEqualToOrderedSet:(NSOrderedSet *)other {
    return [_members isEqualToArray:other.array];
}

- (BOOL)isEqual:(id)other {
    return [other isKindOfClass:[NSOrderedSet class]] && [self isEqualToOrderedSet:other];
}

- (NSUInteger)hash {
    return self.count;
}

- (BOOL)intersectsOrderedSet:(NSOrderedSet *)other {
    return containsAny(other, self);
}

- (BOOL)intersectsSet:(NSSet *)other {
    return containsAny(other, self);
}

- (BOOL)isSubsetOfOrderedSet:(NSOrderedSet *)other {
    return containsAll(other, self);
}

- (BOOL)isSubsetOfSet:(NSSet *)other {
    return containsAll(other, self);
}

- (NSString *)description {
    return [self descriptionWithLocale:nil indent:0];
}

- (NSString *)descriptionWithLocale:(id)locale {
    return [self descriptionWithLocale:locale indent:0];
}

- (NSString *)descriptionWithLocale:(id)locale indent:(NSUInteger)level {
    return describeSet(self, locale, level);
}

@end

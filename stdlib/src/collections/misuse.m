// The checks that collections share. Each raises, and names the method by the class that defines it.

void _MOBJCCheckIndex(id receiver, SEL selector, NSUInteger index, NSUInteger count);
void _MOBJCCheckRange(id receiver, SEL selector, NSRange range, NSUInteger count);
/// Refuses nil. `role` is what the argument is called: "key", say.
void _MOBJCCheckArgument(id receiver, SEL selector, id argument, NSString *role);
void _MOBJCRefuse(id receiver, SEL selector, NSExceptionName name, NSString *detail);
void _MOBJCMissingPrimitive(id receiver, SEL selector);

static void checkIndexes(id receiver, SEL selector, NSIndexSet *indexes, NSUInteger count) {
    _MOBJCCheckArgument(receiver, selector, indexes, @"index set");
    if (indexes.count == 0 || indexes.lastIndex < count) return;
    NSString *bounds = count ? [NSString stringWithFormat:@"[0 .. %lu]", count - 1] : @"for empty array";
    _MOBJCRefuse(receiver, selector, NSRangeException,
                 [NSString stringWithFormat:@"index %lu in index set beyond bounds %@", indexes.lastIndex, bounds]);
}

static void checkOneObjectPerIndex(id receiver, SEL selector, NSArray *objects, NSIndexSet *indexes) {
    if (objects.count == indexes.count) return;
    _MOBJCRefuse(receiver, selector, NSInvalidArgumentException,
                 [NSString stringWithFormat:@"count of array (%lu) differs from count of index set (%lu)",
                                            objects.count, indexes.count]);
}

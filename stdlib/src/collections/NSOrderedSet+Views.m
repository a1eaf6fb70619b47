// An ordered set seen as an array or as a set. Both views follow its later changes.

@interface __NSOrderedSetArrayProxy : NSArray
@property (nonatomic) NSOrderedSet *viewed;
@end

@implementation __NSOrderedSetArrayProxy

- (NSUInteger)count { return _viewed.count; }
- (id)objectAtIndex:(NSUInteger)index { return [_viewed objectAtIndex:index]; }

- (NSUInteger)countByEnumeratingWithState:(NSFastEnumerationState *)state
                                  objects:(id __unsafe_unretained *)buffer
                                    count:(NSUInteger)room {
    return [_viewed countByEnumeratingWithState:state objects:buffer count:room];
}

@end

@interface __NSOrderedSetSetProxy : NSSet
@property (nonatomic) NSOrderedSet *viewed;
@end

@implementation __NSOrderedSetSetProxy

- (NSUInteger)count { return _viewed.count; }
- (NSEnumerator *)objectEnumerator { return [_viewed objectEnumerator]; }

- (id)member:(id)object {
    NSUInteger index = [_viewed indexOfObject:object];
    return index == NSNotFound ? nil : _viewed[index];
}

@end

@implementation NSOrderedSet (NSOrderedSetViews)

- (NSArray *)array {
    __NSOrderedSetArrayProxy *view = [__NSOrderedSetArrayProxy alloc];
    view.viewed = self;
    return view;
}

- (NSSet *)set {
    __NSOrderedSetSetProxy *view = [__NSOrderedSetSetProxy alloc];
    view.viewed = self;
    return view;
}

@end

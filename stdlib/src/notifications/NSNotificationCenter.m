// A notification center files each registration by name, by sender and by observer, and searches the shortest list.

/// A registration. One with a block is its own observer.
@interface __NSObserver : NSObject {
  @public
    NSNumber *serial;
    /// Its keys in the three indexes. NSNull stands for any name, and for any sender.
    id name, senderKey, observerKey;
    __weak id observer;
    SEL selector;
    void (^block)(NSNotification *);
    NSOperationQueue *queue;
    BOOL isRemoved;
}
@end

@implementation __NSObserver
@end

typedef NSMutableDictionary<NSNumber *, __NSObserver *> _MOBJCObserverList;
typedef NSMutableDictionary<id, _MOBJCObserverList *> _MOBJCObserverIndex;

static void fileObserver(_MOBJCObserverIndex *index, id key, __NSObserver *entry) {
    _MOBJCObserverList *list = index[key] ?: (index[key] = [NSMutableDictionary new]);
    list[entry->serial] = entry;
}

static void unfileObserver(_MOBJCObserverIndex *index, id key, __NSObserver *entry) {
    [index[key] removeObjectForKey:entry->serial];
    if (index[key].count == 0) [index removeObjectForKey:key];
}

static NSArray<__NSObserver *> *observersInOrder(_MOBJCObserverList *some, _MOBJCObserverList *others) {
    if (!some || !others) return (some ?: others).allValues;
    return [[some.allValues arrayByAddingObjectsFromArray:others.allValues]
        sortedArrayUsingComparator:^(__NSObserver *a, __NSObserver *b) { return [a->serial compare:b->serial]; }];
}

/// Nil until the program asks for it, and so may have observers.
static NSNotificationCenter *defaultNotificationCenter;

@interface NSNotificationCenter () {
    _MOBJCObserverIndex *_byName, *_bySender, *_byObserver;
    NSUInteger _registrations;
}
- (void)_add:(__NSObserver *)entry observer:(id)observer name:(NSNotificationName)name object:(id)object;
- (void)_remove:(__NSObserver *)entry;
- (void)_deliver:(NSNotification *)notification;
@end

@implementation NSNotificationCenter

+ (NSNotificationCenter *)defaultCenter {
    return defaultNotificationCenter ?: (defaultNotificationCenter = [NSNotificationCenter new]);
}

- (instancetype)init {
    _byName = [NSMutableDictionary new];
    _bySender = [NSMutableDictionary new];
    _byObserver = [NSMutableDictionary new];
    return self;
}

- (void)_add:(__NSObserver *)entry observer:(id)observer name:(NSNotificationName)name object:(id)object {
    entry->serial = @(++_registrations);
    entry->observer = observer;
    fileObserver(_byName, entry->name = [name copy] ?: NSNull.null, entry);
    fileObserver(_bySender, entry->senderKey = object ? (id)identityKey(object) : NSNull.null, entry);
    fileObserver(_byObserver, entry->observerKey = identityKey(observer), entry);
}

- (void)_remove:(__NSObserver *)entry {
    entry->isRemoved = YES;
    unfileObserver(_byName, entry->name, entry);
    unfileObserver(_bySender, entry->senderKey, entry);
    unfileObserver(_byObserver, entry->observerKey, entry);
    entry->block = nil;
}

- (void)addObserver:(id)observer selector:(SEL)selector name:(NSNotificationName)name object:(id)object {
    if (!observer) return;
    __NSObserver *entry = [__NSObserver new];
    entry->selector = selector;
    [self _add:entry observer:observer name:name object:object];
}

- (id<NSObject>)addObserverForName:(NSNotificationName)name
                            object:(id)object
                             queue:(NSOperationQueue *)queue
                        usingBlock:(void (^)(NSNotification *))block {
    if (!block) return nil;
    __NSObserver *entry = [__NSObserver new];
    entry->block = block;
    entry->queue = queue;
    [self _add:entry observer:entry name:name object:object];
    return entry;
}

- (void)removeObserver:(id)observer { [self removeObserver:observer name:nil object:nil]; }

- (void)removeObserver:(id)observer name:(NSNotificationName)name object:(id)object {
    NSNumber *observerKey = identityKey(observer), *senderKey = identityKey(object);
    _MOBJCObserverList *list = _byObserver[observerKey];
    if (name && _byName[name].count < list.count) list = _byName[name];
    if (object && _bySender[senderKey].count < list.count) list = _bySender[senderKey];
    for (__NSObserver *entry in list.allValues) {
        BOOL matches = (!name || [name isEqual:entry->name]) && (!object || [senderKey isEqual:entry->senderKey]);
        if (matches && [observerKey isEqual:entry->observerKey]) [self _remove:entry];
    }
}

- (void)postNotification:(NSNotification *)notification {
    if (!notification) {
        [NSException raise:NSInvalidArgumentException
                    format:@"*** -[NSNotificationCenter postNotification:]: notification is nil"];
    }
    [self _deliver:notification];
}

- (void)postNotificationName:(NSNotificationName)name object:(id)object {
    [self postNotificationName:name object:object userInfo:nil];
}

- (void)postNotificationName:(NSNotificationName)name object:(id)object userInfo:(NSDictionary *)userInfo {
    [self _deliver:[[NSConcreteNotification alloc] initWithName:name object:object userInfo:userInfo]];
}

- (void)_deliver:(NSNotification *)notification {
    id name = notification.name, senderKey = identityKey(notification.object), any = NSNull.null;
    if (!name) return;
    BOOL searchesByName = _byName[name].count + _byName[any].count <= _bySender[senderKey].count + _bySender[any].count;
    _MOBJCObserverIndex *index = searchesByName ? _byName : _bySender;
    for (__NSObserver *entry in observersInOrder(index[searchesByName ? name : senderKey], index[any])) {
        id wanted = searchesByName ? entry->senderKey : entry->name;
        if (entry->isRemoved || (wanted != any && ![wanted isEqual:searchesByName ? senderKey : name])) continue;
        id observer = entry->observer;
        void (^block)(NSNotification *) = entry->block;
        if (!observer) {
            [self _remove:entry];
        } else if (!block) {
            sendAndIgnoreResult(observer, entry->selector, notification);
        } else if (!entry->queue || entry->queue == NSOperationQueue.currentQueue) {
            block(notification);
        } else {
            [entry->queue addOperations:@[ [NSBlockOperation blockOperationWithBlock:^{ block(notification); }] ]
                      waitUntilFinished:YES];
        }
    }
}

@end

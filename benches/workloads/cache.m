// Formatted string keys, a dictionary and a linked list with weak links: a least-recently-used cache.
#import <Foundation/Foundation.h>

static const NSInteger kCapacity = 1000, kKeys = 2500, kLookups = 900000;

@interface Entry : NSObject
@property (nonatomic, copy) NSString *key;
@property (nonatomic, strong) Entry *older;
@property (nonatomic, weak) Entry *newer;
@end

@implementation Entry
@end

@interface Cache : NSObject
@end

@implementation Cache {
    NSMutableDictionary<NSString *, Entry *> *_entries;
    Entry *_top, *_bottom;
}

- (instancetype)init {
    if ((self = [super init])) {
        _entries = [NSMutableDictionary dictionary];
        _top = [Entry new];
        _top.older = _bottom = [Entry new];
        _bottom.newer = _top;
    }
    return self;
}

- (void)unlink:(Entry *)entry {
    entry.newer.older = entry.older;
    entry.older.newer = entry.newer;
}

- (BOOL)touch:(NSString *)key {
    Entry *entry = _entries[key];
    BOOL isHit = entry != nil;
    if (isHit) {
        [self unlink:entry];
    } else {
        _entries[key] = entry = [Entry new];
        entry.key = key;
    }
    entry.older = _top.older;
    entry.newer = _top;
    entry.older.newer = entry;
    _top.older = entry;
    if (_entries.count > kCapacity) {
        Entry *oldest = _bottom.newer;
        [self unlink:oldest];
        [_entries removeObjectForKey:oldest.key];
    }
    return isHit;
}

@end

int main(void) {
    Cache *cache = [Cache new];
    NSInteger seed = 11, hits = 0;
    for (NSInteger lookup = 0; lookup < kLookups; lookup++) {
        @autoreleasepool {
            seed = seed * 16807 % 2147483647;
            if ([cache touch:[NSString stringWithFormat:@"user:%ld", (long)(seed % kKeys)]]) hits++;
        }
    }
    printf("hits %ld\n", (long)hits);
}

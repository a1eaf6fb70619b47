// Dispatch data: a list of regions, each an NSData, which are joined only when all the bytes are asked for.

@interface OS_dispatch_data : NSData <OS_dispatch_data>
@property (nonatomic) NSArray<NSData *> *regions;
@property (nonatomic) NSUInteger size;
@end

@implementation OS_dispatch_data {
    NSMutableData *_joined;
}

- (NSUInteger)length {
    return _size;
}

- (const void *)bytes {
    if (_regions.count == 1) return _regions[0].bytes;
    if (!_joined) {
        _joined = [NSMutableData data];
        for (NSData *region in _regions) [_joined appendData:region];
    }
    return _joined.bytes;
}

@end

static OS_dispatch_data *dataOfRegions(NSArray<NSData *> *regions, NSUInteger size) {
    OS_dispatch_data *data = [OS_dispatch_data new];
    data.regions = size ? regions : @[];
    data.size = size;
    return data;
}

/// Only a marker: the block cannot know what to free.
dispatch_block_t _dispatch_data_destructor_free(void) {
    return ^{};
}

dispatch_data_t dispatch_data_create(const void *bytes, size_t size, dispatch_queue_t queue,
                                     dispatch_block_t destructor) {
    if (!destructor) return dataOfRegions(@[ [NSData dataWithBytes:bytes length:size] ], size);
    void (^deallocator)(void *, NSUInteger) = ^(void *block, NSUInteger length) {
        if (destructor == DISPATCH_DATA_DESTRUCTOR_FREE) return free(block);
        dispatch_async(queue ?: dispatch_get_global_queue(DISPATCH_QUEUE_PRIORITY_DEFAULT, 0), destructor);
    };
    NSData *region = [[NSData alloc] initWithBytesNoCopy:(void *)bytes length:size deallocator:deallocator];
    return dataOfRegions(@[ region ], size);
}

dispatch_data_t dispatch_data_create_concat(dispatch_data_t first, dispatch_data_t second) {
    OS_dispatch_data *head = requireDispatchArgument(first, __func__, "data");
    OS_dispatch_data *tail = requireDispatchArgument(second, __func__, "data");
    return dataOfRegions([head.regions arrayByAddingObjectsFromArray:tail.regions], head.size + tail.size);
}

dispatch_data_t dispatch_data_create_subrange(dispatch_data_t data, size_t offset, size_t length) {
    offset = MIN(offset, dispatch_data_get_size(data));
    length = MIN(length, dispatch_data_get_size(data) - offset);
    return dataOfRegions(@[ [(NSData *)data subdataWithRange:NSMakeRange(offset, length)] ], length);
}

dispatch_data_t dispatch_data_create_map(dispatch_data_t data, const void **bytes, size_t *size) {
    if (bytes) *bytes = ((NSData *)data).bytes;
    if (size) *size = dispatch_data_get_size(data);
    return data;
}

size_t dispatch_data_get_size(dispatch_data_t data) {
    return [(OS_dispatch_data *)requireDispatchArgument(data, __func__, "data") size];
}

bool dispatch_data_apply(dispatch_data_t data, dispatch_data_applier_t applier) {
    size_t offset = 0;
    for (NSData *region in ((OS_dispatch_data *)data).regions) {
        if (!applier(dataOfRegions(@[ region ], region.length), offset, region.bytes, region.length)) return false;
        offset += region.length;
    }
    return true;
}

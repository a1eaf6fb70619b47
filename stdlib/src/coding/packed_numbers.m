// Lists of numbers as archives pack them: seven bits to a byte, lowest first. The top bit says that more follow.

static void appendPacked(NSMutableData *data, NSUInteger value) {
    do {
        uint8_t byte = value & 0x7f | (value > 0x7f) << 7;
        [data appendBytes:&byte length:1];
    } while (value >>= 7);
}

static NSArray<NSNumber *> *unpackNumbers(NSData *data) {
    NSMutableArray *values = [NSMutableArray array];
    const uint8_t *bytes = data.bytes;
    NSUInteger value = 0, shift = 0;
    for (NSUInteger index = 0; index < data.length; index++) {
        if (shift < LONG_BIT) value |= (NSUInteger)(bytes[index] & 0x7f) << shift;
        shift += 7;
        if (bytes[index] & 0x80) continue;
        [values addObject:@(value)];
        value = shift = 0;
    }
    return values;
}

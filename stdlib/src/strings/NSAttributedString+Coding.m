// Attributed strings in keyed archives.
//
// Text with one run has its attributes beside it. Otherwise they are an array, and each run is two numbers in a
// data object: its length, and its index in that array. A number has seven bits in each byte, the lowest first.

static void _MOBJCAppendRunNumber(NSMutableData *data, NSUInteger number) {
    do {
        uint8_t byte = (number & 0x7F) | (number > 0x7F) << 7;
        [data appendBytes:&byte length:1];
    } while (number >>= 7);
}

static NSUInteger _MOBJCReadRunNumber(NSData *data, NSUInteger *offset) {
    NSUInteger number = 0;
    for (int shift = 0; *offset < data.length && shift < 64; shift += 7) {
        uint8_t byte = ((const uint8_t *)data.bytes)[(*offset)++];
        number |= (NSUInteger)(byte & 0x7F) << shift;
        if (byte < 0x80) break;
    }
    return number;
}

@implementation NSAttributedString (_MOBJCCoding)

+ (BOOL)supportsSecureCoding {
    return YES;
}

- (instancetype)initWithCoder:(NSCoder *)coder {
    NSString *text = [coder decodeObjectOfClass:[NSString class] forKey:@"NSString"];
    NSData *runs = [coder decodeObjectOfClass:[NSData class] forKey:@"NSAttributeInfo"];
    NSSet *classes =
        [NSSet setWithObjects:NSArray.class, NSDictionary.class, NSString.class, NSNumber.class, NSURL.class, nil];
    id attributes = [coder decodeObjectOfClasses:[classes setByAddingObjectsFromSet:coder.allowedClasses ?: classes]
                                          forKey:@"NSAttributes"];
    if (!text) return nil;
    NSMutableAttributedString *decoded = [[NSMutableAttributedString alloc] initWithString:text
                                                                                attributes:runs ? nil : attributes];
    NSRange run = {0, 0};
    for (NSUInteger offset = 0; offset < runs.length;) {
        run = NSMakeRange(NSMaxRange(run), _MOBJCReadRunNumber(runs, &offset));
        [decoded setAttributes:[attributes objectAtIndex:_MOBJCReadRunNumber(runs, &offset)] range:run];
    }
    return [self initWithAttributedString:decoded];
}

- (void)encodeWithCoder:(NSCoder *)coder {
    NSMutableOrderedSet *distinct = [NSMutableOrderedSet orderedSet];
    NSMutableData *runs = [NSMutableData data];
    NSRange all = NSMakeRange(0, self.length);
    [self enumerateAttributesInRange:all options:0 usingBlock:^(NSDictionary *attributes, NSRange run, BOOL *stop) {
        [distinct addObject:attributes];
        _MOBJCAppendRunNumber(runs, run.length);
        _MOBJCAppendRunNumber(runs, [distinct indexOfObject:attributes]);
    }];
    [coder encodeObject:self.string forKey:@"NSString"];
    [coder encodeObject:distinct.count > 1 ? distinct.array : distinct.firstObject forKey:@"NSAttributes"];
    if (distinct.count > 1) [coder encodeObject:runs forKey:@"NSAttributeInfo"];
}

@end

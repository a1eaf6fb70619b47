// Attributed strings in keyed archives.
//
// Text with one run has its attributes beside it. Otherwise they are an array, and each run is two packed
// numbers in a data object: its length, and its index in that array.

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
    NSArray<NSNumber *> *numbers = unpackNumbers(runs);
    NSRange run = {0, 0};
    for (NSUInteger index = 0; index + 1 < numbers.count; index += 2) {
        run = NSMakeRange(NSMaxRange(run), numbers[index].unsignedIntegerValue);
        [decoded setAttributes:[attributes objectAtIndex:numbers[index + 1].unsignedIntegerValue] range:run];
    }
    return [self initWithAttributedString:decoded];
}

- (void)encodeWithCoder:(NSCoder *)coder {
    NSMutableOrderedSet *distinct = [NSMutableOrderedSet orderedSet];
    NSMutableData *runs = [NSMutableData data];
    NSRange all = NSMakeRange(0, self.length);
    [self enumerateAttributesInRange:all options:0 usingBlock:^(NSDictionary *attributes, NSRange run, BOOL *stop) {
        [distinct addObject:attributes];
        appendPacked(runs, run.length);
        appendPacked(runs, [distinct indexOfObject:attributes]);
    }];
    [coder encodeObject:self.string forKey:@"NSString"];
    [coder encodeObject:distinct.count > 1 ? distinct.array : distinct.firstObject forKey:@"NSAttributes"];
    if (distinct.count > 1) [coder encodeObject:runs forKey:@"NSAttributeInfo"];
}

@end

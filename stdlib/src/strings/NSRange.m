// Arithmetic on ranges.

NSUInteger NSMaxRange(NSRange range) {
    return range.location + range.length;
}

BOOL NSLocationInRange(NSUInteger location, NSRange range) {
    return location >= range.location && location - range.location < range.length;
}

BOOL NSEqualRanges(NSRange first, NSRange second) {
    return first.location == second.location && first.length == second.length;
}

NSRange NSUnionRange(NSRange first, NSRange second) {
    NSUInteger start = MIN(first.location, second.location);
    return NSMakeRange(start, MAX(NSMaxRange(first), NSMaxRange(second)) - start);
}

NSRange NSIntersectionRange(NSRange first, NSRange second) {
    NSUInteger start = MAX(first.location, second.location);
    NSUInteger end = MIN(NSMaxRange(first), NSMaxRange(second));
    BOOL overlap = NSLocationInRange(first.location, second) || NSLocationInRange(second.location, first);
    return overlap ? NSMakeRange(start, end - start) : NSMakeRange(0, 0);
}

NSString *NSStringFromRange(NSRange range) {
    return [NSString stringWithFormat:@"{%lu, %lu}", range.location, range.length];
}

NSRange NSRangeFromString(NSString *string) {
    NSCharacterSet *digits = NSCharacterSet.decimalDigitCharacterSet;
    unsigned long long numbers[2] = {0, 0};
    NSUInteger index = 0;
    for (int which = 0; which < 2; which++) {
        index = _MOBJCEndOfRun(string, index, digits, outsideSet);
        index += _MOBJCScanUnsigned(string, index, &numbers[which], 10);
    }
    return NSMakeRange(numbers[0], numbers[1]);
}

// Geometry as dictionaries, for property lists.

CFDictionaryRef CGPointCreateDictionaryRepresentation(CGPoint point) {
    return CFBridgingRetain(@{@"X" : @(point.x), @"Y" : @(point.y)});
}

CFDictionaryRef CGSizeCreateDictionaryRepresentation(CGSize size) {
    return CFBridgingRetain(@{@"Width" : @(size.width), @"Height" : @(size.height)});
}

CFDictionaryRef CGRectCreateDictionaryRepresentation(CGRect rect) {
    NSMutableDictionary *entries = [NSMutableDictionary new];
    [entries addEntriesFromDictionary:CFBridgingRelease(CGPointCreateDictionaryRepresentation(rect.origin))];
    [entries addEntriesFromDictionary:CFBridgingRelease(CGSizeCreateDictionaryRepresentation(rect.size))];
    return CFBridgingRetain(entries);
}

static bool readMeasure(CFDictionaryRef dictionary, NSString *key, CGFloat *measure) {
    NSNumber *number = ((__bridge NSDictionary *)dictionary)[key];
    if (![number isKindOfClass:NSNumber.class]) return false;
    *measure = number.doubleValue;
    return true;
}

bool CGPointMakeWithDictionaryRepresentation(CFDictionaryRef dictionary, CGPoint *point) {
    return readMeasure(dictionary, @"X", &point->x) && readMeasure(dictionary, @"Y", &point->y);
}

bool CGSizeMakeWithDictionaryRepresentation(CFDictionaryRef dictionary, CGSize *size) {
    return readMeasure(dictionary, @"Width", &size->width) && readMeasure(dictionary, @"Height", &size->height);
}

bool CGRectMakeWithDictionaryRepresentation(CFDictionaryRef dictionary, CGRect *rect) {
    return CGPointMakeWithDictionaryRepresentation(dictionary, &rect->origin) &&
           CGSizeMakeWithDictionaryRepresentation(dictionary, &rect->size);
}

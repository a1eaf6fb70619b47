// NSNumber from C.

CFBooleanRef _MOBJCBoolean(bool value) {
    return (CFBooleanRef) @(value);
}

Boolean CFBooleanGetValue(CFBooleanRef boolean) {
    return ((NSNumber *)boolean).boolValue;
}

/// The letter that encodes each `CFNumberType`, from the first.
static const char numberTypeLetters[] = "csiqfdcsiqqfdqqd";

CFNumberRef CFNumberCreate(CFAllocatorRef allocator, CFNumberType type, const void *value) {
    switch (numberTypeLetters[type - 1]) {
    case 'c': return CFBridgingRetain(@(*(const char *)value));
    case 's': return CFBridgingRetain(@(*(const short *)value));
    case 'i': return CFBridgingRetain(@(*(const int *)value));
    case 'f': return CFBridgingRetain(@(*(const float *)value));
    case 'd': return CFBridgingRetain(@(*(const double *)value));
    default: return CFBridgingRetain(@(*(const long long *)value));
    }
}

CFNumberType CFNumberGetType(CFNumberRef number) {
    if (CFGetTypeID(number) == _MOBJCBooleanTypeID) return kCFNumberCharType;
    const char *letter = strchr(numberTypeLetters, *((NSNumber *)number).objCType);
    return letter ? letter - numberTypeLetters + 1 : kCFNumberSInt64Type;
}

Boolean CFNumberIsFloatType(CFNumberRef number) {
    return strchr("fd", *((NSNumber *)number).objCType) != NULL;
}

Boolean CFNumberGetValue(CFNumberRef reference, CFNumberType type, void *value) {
    NSNumber *number = (NSNumber *)reference;
    switch (numberTypeLetters[type - 1]) {
    case 'c': return (*(char *)value = number.charValue) == number.doubleValue;
    case 's': return (*(short *)value = number.shortValue) == number.doubleValue;
    case 'i': return (*(int *)value = number.intValue) == number.doubleValue;
    case 'f': return (*(float *)value = number.floatValue) == number.doubleValue;
    case 'd': return [@(*(double *)value = number.doubleValue) isEqual:number];
    default: return [@(*(long long *)value = number.longLongValue) isEqual:number];
    }
}

CFComparisonResult CFNumberCompare(CFNumberRef first, CFNumberRef second, void *context) {
    return (CFComparisonResult)[(NSNumber *)first compare:(NSNumber *)second];
}

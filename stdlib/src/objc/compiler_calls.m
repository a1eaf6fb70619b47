// Functions that clang's code calls, for programs that call them by hand.

id objc_retainBlock(id block) { return [block copy]; }
id objc_loadWeakRetained(id __weak *location) { return *location; }
void objc_copyWeak(id __weak *to, id __weak *from) { *to = *from; }
void objc_destroyWeak(id __weak *location) { *location = nil; }

void objc_moveWeak(id __weak *to, id __weak *from) {
    *to = *from;
    *from = nil;
}

id objc_getProperty(id object, SEL getter, ptrdiff_t offset, BOOL isAtomic) {
    return offset ? *(id __strong *)((char *)(__bridge void *)object + offset) : object_getClass(object);
}

void objc_setProperty(id object, SEL setter, ptrdiff_t offset, id value, BOOL isAtomic, signed char copies) {
    if (offset == 0) return (void)object_setClass(object, value);
    if (copies) value = copies == 2 ? [value mutableCopyWithZone:NULL] : [value copyWithZone:NULL];
    *(id __strong *)((char *)(__bridge void *)object + offset) = value;
}

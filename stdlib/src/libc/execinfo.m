// Backtraces from C.

/// A copy of `symbol` that lasts, and is the same each time.
static char *lastingSymbol(NSString *symbol) {
    static NSMutableDictionary<NSString *, NSValue *> *copies;
    if (!copies) copies = [NSMutableDictionary dictionary];
    if (!copies[symbol]) copies[symbol] = [NSValue valueWithPointer:strdup(symbol.UTF8String)];
    return copies[symbol].pointerValue;
}

int backtrace(void **frames, int capacity) {
    NSArray<NSString *> *symbols = NSThread.callStackSymbols;
    // The first is this function's own.
    int count = 0;
    for (; count < capacity && count + 1 < symbols.count; count++) frames[count] = lastingSymbol(symbols[count + 1]);
    return count;
}

char **backtrace_symbols(void *const *frames, int count) {
    char **symbols = calloc(count, sizeof *symbols);
    return symbols ? memcpy(symbols, frames, count * sizeof *symbols) : NULL;
}

void backtrace_symbols_fd(void *const *frames, int count, int descriptor) {
    for (int frame = 0; frame < count; frame++) dprintf(descriptor, "%s\n", (const char *)frames[frame]);
}

// NSPipe: the two ends of a `pipe`, as file handles.

@implementation NSPipe

+ (NSPipe *)pipe {
    return [self new];
}

- (instancetype)init {
    int ends[2];
    if (pipe(ends) < 0) return nil;
    _fileHandleForReading = [[NSFileHandle alloc] initWithFileDescriptor:ends[0] closeOnDealloc:YES];
    _fileHandleForWriting = [[NSFileHandle alloc] initWithFileDescriptor:ends[1] closeOnDealloc:YES];
    return self;
}

@end

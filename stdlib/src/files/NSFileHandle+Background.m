// Reading a file handle on another thread, which tells a handler or the run loop of the thread that asked.

NSNotificationName const NSFileHandleReadCompletionNotification = @"NSFileHandleReadCompletionNotification";
NSNotificationName const NSFileHandleReadToEndOfFileCompletionNotification =
    @"NSFileHandleReadToEndOfFileCompletionNotification";
NSNotificationName const NSFileHandleDataAvailableNotification = @"NSFileHandleDataAvailableNotification";
NSString *const NSFileHandleNotificationDataItem = @"NSFileHandleNotificationDataItem";

/// Returns once a read would not have to wait for another thread.
void _MOBJCAwaitInput(int descriptor);

@implementation NSFileHandle (NSFileHandleAsynchronousAccess)

- (void (^)(NSFileHandle *))readabilityHandler {
    return _handler;
}

- (void)setReadabilityHandler:(void (^)(NSFileHandle *))handler {
    _handler = [handler copy];
    if (_isWatched || !handler) return;
    _isWatched = YES;
    dispatch_async(dispatch_get_global_queue(DISPATCH_QUEUE_PRIORITY_DEFAULT, 0), ^{ [self _serveHandler]; });
}

- (void)_serveHandler {
    while (_handler) @autoreleasepool {
        _MOBJCAwaitInput(self.fileDescriptor);
        void (^handler)(NSFileHandle *) = _handler;
        if (!handler || self.fileDescriptor < 0) break;
        handler(self);
        sched_yield();
    }
    _isWatched = NO;
}

/// Posts `name` on this thread's run loop once there is input, with the data that `read` then gives, if any.
- (void)_post:(NSNotificationName)name afterReading:(NSData * (^)(void))read {
    NSRunLoop *loop = NSRunLoop.currentRunLoop;
    // The port keeps the loop running meanwhile.
    NSPort *port = [NSPort port];
    [loop addPort:port forMode:NSDefaultRunLoopMode];
    dispatch_async(dispatch_get_global_queue(DISPATCH_QUEUE_PRIORITY_DEFAULT, 0), ^{
        _MOBJCAwaitInput(self.fileDescriptor);
        NSDictionary *details = read ? @{NSFileHandleNotificationDataItem : read()} : nil;
        dispatch_block_t post = ^{
            [loop removePort:port forMode:NSDefaultRunLoopMode];
            [NSNotificationCenter.defaultCenter postNotificationName:name object:self userInfo:details];
        };
        [loop _enqueue:post modes:@[ NSDefaultRunLoopMode ] isSource:YES];
    });
}

- (void)readInBackgroundAndNotify {
    [self _post:NSFileHandleReadCompletionNotification
        afterReading:^{ return self.fileDescriptor < 0 ? [NSData data] : self.availableData; }];
}

- (void)readToEndOfFileInBackgroundAndNotify {
    [self _post:NSFileHandleReadToEndOfFileCompletionNotification
        afterReading:^{ return [self readDataToEndOfFileAndReturnError:NULL] ?: [NSData data]; }];
}

- (void)waitForDataInBackgroundAndNotify {
    [self _post:NSFileHandleDataAvailableNotification afterReading:nil];
}

@end

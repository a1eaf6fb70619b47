// Manual code may drain the pool that holds an exception while it is still handling that exception.
// flags: -fno-objc-arc
#import <Foundation/Foundation.h>

int main(void) {
    @autoreleasepool {
        NSAutoreleasePool *outer = [NSAutoreleasePool new];
        @try {
            NSAutoreleasePool *inner = [NSAutoreleasePool new];
            @try {
                [NSException raise:@"Spill" format:@"%d litres", 3];
            } @finally {
                [inner drain];
            }
        } @catch (NSException *exception) {
            [outer drain];
            puts(exception.reason.UTF8String);
        }
    }
}

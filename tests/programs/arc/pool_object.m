// An NSAutoreleasePool, as in old examples, also drains under ARC.
#import <Foundation/Foundation.h>

int main(void) {
    __weak id watched;
    NSAutoreleasePool *pool = [[NSAutoreleasePool alloc] init];
    {
        __autoreleasing id pooled = [NSObject new];
        watched = pooled;
    }
    printf("%d\n", watched != nil);
    [pool drain];
    printf("%d\n", watched != nil);
    return 0;
}

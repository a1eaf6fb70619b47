// The old property-list methods hand their error text to the caller, who releases it.
// flags: -fno-objc-arc
#import <Foundation/Foundation.h>

int main(void) {
    @autoreleasepool {
        NSString *problem;
        id list = [NSPropertyListSerialization propertyListFromData:nil
                                                   mutabilityOption:NSPropertyListImmutable
                                                             format:NULL
                                                   errorDescription:&problem];
        printf("%d %d\n", list != nil, problem.length > 0);
        [problem release];
    }
    puts("drained");
}

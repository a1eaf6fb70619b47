// Memory: a million live objects with two ivars each.
#import <Foundation/Foundation.h>

@interface Link : NSObject
@property (nonatomic, strong) Link *next;
@property (nonatomic) NSInteger value;
@end

@implementation Link
@end

int main(void) {
    Link *head = nil;
    for (NSInteger i = 0; i < 1000000; i++) {
        Link *link = [Link new];
        link.next = head;
        link.value = i;
        head = link;
    }
    NSInteger sum = 0;
    for (Link *link = head; link; link = link.next) sum += link.value;
    printf("sum %ld\n", (long)sum);
}

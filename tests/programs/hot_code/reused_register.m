// A register that was to be nil, and never needed to be, still serves for the object that it holds.

#import <Foundation/Foundation.h>

@interface Link : NSObject {
@public
    Link *next;
    long weight;
}
@end

@implementation Link
@end

typedef struct {
    long a, b, c, d;
} Quad;

int main(void) {
    static char buffer[32];
    Link *head = [Link new];
    head->next = [Link new];
    long sum = 0;
    for (long turn = 0; turn < 20000; turn++) {
        Link *kept = nil;
        {
            long scaled = turn * 3;
            Link *seen = head->next;
            sum += seen->weight + scaled;
        }
        {
            Quad first = {0}, second = {0}, third = {0}, fourth = {0};
        }
        kept = head->next;
        sum += kept->weight;
        if (turn % 8) snprintf(buffer, sizeof buffer, "%ld", sum);
    }
    printf("%ld\n", (long)CFGetRetainCount((__bridge void *)head->next));
}

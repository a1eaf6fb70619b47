// Singly linked lists: the Takeuchi function on list lengths, then a merge sort and a reversal.
#import <Foundation/Foundation.h>

static const NSInteger kSortLength = 500, kRounds = 480;

@interface ListNode : NSObject
@property int value;
@property ListNode *next;
@end

@implementation ListNode
- (instancetype)initWithValue:(int)value next:(ListNode *)next {
    if (self = [super init]) {
        self.value = value;
        self.next = next;
    }
    return self;
}
- (int)length { return 1 + [self.next length]; }
@end

@interface Lists : NSObject
@end

@implementation Lists
+ (ListNode *)listOfLength:(int)length {
    return length == 0 ? nil : [[ListNode alloc] initWithValue:length next:[self listOfLength:length - 1]];
}

+ (BOOL)isList:(ListNode *)x shorterThan:(ListNode *)y {
    while (y != nil) {
        if (x == nil) return YES;
        x = x.next;
        y = y.next;
    }
    return NO;
}

+ (ListNode *)tailWithX:(ListNode *)x y:(ListNode *)y z:(ListNode *)z {
    if (![self isList:y shorterThan:x]) return z;
    return [self tailWithX:[self tailWithX:x.next y:y z:z] y:[self tailWithX:y.next y:z z:x] z:[self tailWithX:z.next y:x z:y]];
}

+ (ListNode *)sorted:(ListNode *)head {
    if (head.next == nil) return head;
    ListNode *slow = head, *fast = head.next;
    while (fast != nil && fast.next != nil) {
        slow = slow.next;
        fast = fast.next.next;
    }
    ListNode *second = slow.next;
    slow.next = nil;
    ListNode *a = [self sorted:head], *b = [self sorted:second];
    ListNode *dummy = [[ListNode alloc] init], *tail = dummy;
    while (a && b) {
        if (a.value <= b.value) {
            tail.next = a;
            a = a.next;
        } else {
            tail.next = b;
            b = b.next;
        }
        tail = tail.next;
    }
    tail.next = a ? a : b;
    return dummy.next;
}

+ (ListNode *)reversed:(ListNode *)head {
    ListNode *previous = nil;
    while (head) {
        ListNode *next = head.next;
        head.next = previous;
        previous = head;
        head = next;
    }
    return previous;
}
@end

int main(void) {
    long seed = 13, lengths = 0, checksum = 0;
    for (int round = 0; round < kRounds; round++) {
        @autoreleasepool {
            lengths += [[Lists tailWithX:[Lists listOfLength:15] y:[Lists listOfLength:10] z:[Lists listOfLength:6]] length];
            ListNode *head = nil;
            for (int i = 0; i < kSortLength; i++) {
                seed = seed * 16807 % 2147483647;
                head = [[ListNode alloc] initWithValue:(int)(seed % 10000) next:head];
            }
            for (ListNode *node = [Lists reversed:[Lists sorted:head]]; node; node = node.next) {
                checksum = (checksum * 31 + node.value) % 1000003;
            }
        }
    }
    printf("lengths %ld\nchecksum %ld\n", lengths, checksum);
    return 0;
}

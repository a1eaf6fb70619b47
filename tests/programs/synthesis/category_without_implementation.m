#import <Foundation/Foundation.h>

@interface NSObject (Counts)
@property NSInteger uses;
@end

int main(void) {
    [NSMutableArray array].uses = 1;
}

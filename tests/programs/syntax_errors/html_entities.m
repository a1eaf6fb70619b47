#import <Foundation/Foundation.h>

int main(void) {
    for (int i = 0; i &lt; 3; i++) NSLog(@"%d", i);
}

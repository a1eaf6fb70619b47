// exit: 65
#import <Foundation/Foundation.h>

int main(void) {
    NSObject *a = new NSObject();
}

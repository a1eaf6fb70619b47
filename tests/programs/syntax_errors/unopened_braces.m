// The indentation shows where an opening brace is missing.
// exit: 65
#import <Foundation/Foundation.h>

int twice(int x)
    return 2 * x;
}
int main(void) {
    if (twice(1))
        puts("one");
        puts("two");
    }
    return 0;
}
}

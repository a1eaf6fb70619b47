#include <setjmp.h>

int main(void) {
    sigjmp_buf target;
    if (!setjmp(target)) siglongjmp(target, 1);
}

// Attributes may stand almost anywhere, and reach what they belong to.
#include <stdio.h>

struct __attribute__((packed)) Before { char c; int i; };
struct After { char c; int i; } __attribute__((__packed__, aligned(sizeof(short))));
struct Field { char c; int i __attribute__((aligned(16))); };
#pragma pack(push, 2)
struct Packed { char c; long l; };
#pragma pack(pop)
enum __attribute__((flag_enum)) Flags { Old __attribute__((deprecated("gone"))) = 1, New = 2 };

static void leave(int *value) { printf("leave %d\n", *value); }
__attribute__((constructor(101), availability(macos, introduced = 10.12.1))) static void start(void) { puts("start"); }
static char *__attribute__((const, noinline)) name(int __attribute__((unused)) n) __asm__("_other_name");

int main(void) {
    __attribute__((cleanup(leave))) int a = 1, b = 2;
    int c __attribute__((cleanup(leave))) = 3, d = 4, __attribute__((cleanup(leave))) e = 5;
    switch (d) {
    case 4: __attribute__((fallthrough));
    case 5: [[fallthrough]];
    default: break;
    }
    printf("%zu %zu %zu %zu\n", sizeof(struct Before), sizeof(struct After), sizeof(struct Field), sizeof(struct Packed));
}

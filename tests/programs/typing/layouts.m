// Sizes, alignments and encodings that clang gives for arm64-apple-macos, where the rules are least obvious.
#include <stdio.h>

#define LAYOUT(type, size, alignment) _Static_assert(sizeof(type) == size && _Alignof(type) == alignment, #type)

struct Straddling { char a; int b : 30; short c : 9; };
struct Unnamed { char a; long : 5; };
struct Aligner { char a; int : 0; char b; };
struct __attribute__((packed)) Packed { char a; int b : 30; long c; };
struct Raised { char a; short b __attribute__((aligned(16))); };
union Mixed { char a[5]; int b : 3; };
struct Open { short count; double values[]; };
#pragma pack(push, 2)
struct Capped { char a; double b; int c : 20; };
struct __attribute__((packed)) Both { char a; int b : 12; };
#pragma pack(pop)

LAYOUT(struct Straddling, 12, 4);
LAYOUT(struct Unnamed, 2, 1);
LAYOUT(struct Aligner, 5, 1);
LAYOUT(struct Packed, 13, 1);
LAYOUT(struct Raised, 32, 16);
LAYOUT(union Mixed, 8, 4);
LAYOUT(struct Open, 8, 8);
LAYOUT(struct Capped, 14, 2);
LAYOUT(struct Both, 4, 2);

struct List { struct List *next; const char *name; union Mixed value[2]; id owner; void (^block)(void); };

int main(void) {
    puts(@encode(struct List));
    puts(@encode(const struct Open *));
    puts(@encode(struct Straddling **));
}

// Overloaded functions, unions as casts and parameters, and calls that fold to constants.
#import <Foundation/Foundation.h>

#define OVERLOADED static __attribute__((overloadable))
OVERLOADED const char *kind(int value);
OVERLOADED const char *kind(double value) { return "double"; }
OVERLOADED const char *kind(id value) { return "object"; }
OVERLOADED const char *kind(NSString *value) { return "string"; }
OVERLOADED const char *kind(int first, ...) { return "several"; }
OVERLOADED const char *kind(int value) { return "int"; }

typedef union { int *number; char *text; } Either __attribute__((transparent_union));
static int firstByte(Either either) { return *either.text; }
union Word { long integer; double real; };

static const size_t length = strlen("four");
static const char second = "abc"[1];
enum { Shift = __builtin_ctz(64), Width = 32 - __builtin_clz(5), Ones = __builtin_popcountl(255) };

int main(void) {
    printf("%s %s %s %s %s\n", kind('a'), kind(1.0f), kind(@1), kind(@"a"), kind(1, 2));
    printf("%d %d %.1f\n", firstByte("A"), firstByte(&(int){7}), ((union Word)2.5).real);
    printf("%zu %c %d %d %d\n", length, second, Shift, Width, Ones);
    char encoding[] = @encode(id);
    printf("%zu %s\n", sizeof encoding, encoding);
}

// Alignment by its everyday names.

#define alignas _Alignas
#define alignof _Alignof

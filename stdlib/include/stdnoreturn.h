// `_Noreturn` by its everyday name.

#define noreturn _Noreturn

// There is one locale: `en_US`, in UTF-8.

#include <stddef.h>

#define LC_ALL 0
#define LC_COLLATE 1
#define LC_CTYPE 2
#define LC_MONETARY 3
#define LC_NUMERIC 4
#define LC_TIME 5

/// NULL for any other locale.
char *setlocale(int category, const char *name);

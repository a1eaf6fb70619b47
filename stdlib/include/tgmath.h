// Another name for <math.h>: a `float` argument is widened.

#include <math.h>

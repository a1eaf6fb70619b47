// Another name for <errno.h>.

#include <errno.h>

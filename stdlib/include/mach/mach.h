// Another name for <mach/mach_time.h>.

#include <mach/mach_time.h>

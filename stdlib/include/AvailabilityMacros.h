// Another name for <Availability.h>.

#include <Availability.h>

// Of CoreMedia there are only its structs for time.

#include <CoreMedia/CMTimeRange.h>

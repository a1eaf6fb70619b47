// Spans of time, and mappings from one to another.

#include <CoreMedia/CMTime.h>

typedef struct { CMTime start; CMTime duration; } CMTimeRange;
typedef struct { CMTimeRange source; CMTimeRange target; } CMTimeMapping;

CMTimeRange CMTimeRangeMake(CMTime start, CMTime duration);
CFStringRef CMTimeRangeCopyDescription(CFAllocatorRef allocator, CMTimeRange range);
void CMTimeRangeShow(CMTimeRange range);

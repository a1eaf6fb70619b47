// Times as exact fractions of a second.

#include <CoreFoundation/CoreFoundation.h>

typedef int64_t CMTimeValue;
typedef int32_t CMTimeScale;
typedef int64_t CMTimeEpoch;
typedef uint32_t CMTimeFlags;

enum { kCMTimeFlags_Valid = 1 };

#pragma pack(push, 4)
typedef struct { CMTimeValue value; CMTimeScale timescale; CMTimeFlags flags; CMTimeEpoch epoch; } CMTime;
#pragma pack(pop)

#define CMTIME_IS_VALID(time) (((time).flags & kCMTimeFlags_Valid) != 0)
#define CMTIME_IS_INVALID(time) (!CMTIME_IS_VALID(time))

extern const CMTime kCMTimeZero;
extern const CMTime kCMTimeInvalid;

CMTime CMTimeMake(int64_t value, int32_t timescale);
CMTime CMTimeMakeWithEpoch(int64_t value, int32_t timescale, int64_t epoch);
double CMTimeGetSeconds(CMTime time);
CFStringRef CMTimeCopyDescription(CFAllocatorRef allocator, CMTime time);
void CMTimeShow(CMTime time);

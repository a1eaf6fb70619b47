// Of AVFoundation there are only the boxes for times.

#include <CoreMedia/CoreMedia.h>
#import <Foundation/Foundation.h>

@interface NSValue (NSValueAVFoundationExtensions)
+ (NSValue *)valueWithCMTime:(CMTime)value;
+ (NSValue *)valueWithCMTimeRange:(CMTimeRange)value;
+ (NSValue *)valueWithCMTimeMapping:(CMTimeMapping)value;
@property (readonly) CMTime CMTimeValue;
@property (readonly) CMTimeRange CMTimeRangeValue;
@property (readonly) CMTimeMapping CMTimeMappingValue;
@end

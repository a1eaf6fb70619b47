// The extent of a map.

#import <CoreLocation/CoreLocation.h>

typedef struct { CLLocationDegrees latitudeDelta, longitudeDelta; } MKCoordinateSpan;

MKCoordinateSpan MKCoordinateSpanMake(CLLocationDegrees latitudeDelta, CLLocationDegrees longitudeDelta);

@interface NSValue (NSValueMapKitGeometryExtensions)
+ (NSValue *)valueWithMKCoordinate:(CLLocationCoordinate2D)value;
+ (NSValue *)valueWithMKCoordinateSpan:(MKCoordinateSpan)value;
@property (readonly) CLLocationCoordinate2D MKCoordinateValue;
@property (readonly) MKCoordinateSpan MKCoordinateSpanValue;
@end

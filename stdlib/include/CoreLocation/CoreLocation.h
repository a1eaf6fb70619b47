// Of CoreLocation there are only coordinates.

#import <Foundation/Foundation.h>

typedef double CLLocationDegrees;
typedef struct CLLocationCoordinate2D { CLLocationDegrees latitude, longitude; } CLLocationCoordinate2D;

CLLocationCoordinate2D CLLocationCoordinate2DMake(CLLocationDegrees latitude, CLLocationDegrees longitude);

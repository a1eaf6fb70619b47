// Of MapKit there is only its geometry.

#import <MapKit/MKGeometry.h>

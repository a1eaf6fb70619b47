// The structs of maps and scenes.

CLLocationCoordinate2D CLLocationCoordinate2DMake(CLLocationDegrees latitude, CLLocationDegrees longitude) {
    return (CLLocationCoordinate2D){latitude, longitude};
}

MKCoordinateSpan MKCoordinateSpanMake(CLLocationDegrees latitudeDelta, CLLocationDegrees longitudeDelta) {
    return (MKCoordinateSpan){latitudeDelta, longitudeDelta};
}

SCNVector3 SCNVector3Make(CGFloat x, CGFloat y, CGFloat z) { return (SCNVector3){x, y, z}; }
SCNVector4 SCNVector4Make(CGFloat x, CGFloat y, CGFloat z, CGFloat w) { return (SCNVector4){x, y, z, w}; }

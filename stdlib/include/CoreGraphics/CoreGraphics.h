// The geometry of CoreGraphics. There is no drawing.

#include <CoreGraphics/CGGeometry.h>
#include <CoreGraphics/CGAffineTransform.h>

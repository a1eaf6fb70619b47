// exit: 65
#import <Cocoa/Cocoa.h>

// exit: 65
#import <Metal/Metal.h>

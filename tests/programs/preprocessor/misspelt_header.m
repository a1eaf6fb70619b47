// exit: 65
#import <Foundation/Fundation.h>

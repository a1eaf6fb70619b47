// The macros that the runtime's headers use.

#import <objc/objc.h>

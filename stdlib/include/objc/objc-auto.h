// What is left of the garbage collector, which old project templates import.

#import <objc/objc.h>

#define objc_collectingEnabled() NO

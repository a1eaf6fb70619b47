// An old name for the whole of the runtime's interface.

#import <objc/runtime.h>
#import <objc/message.h>

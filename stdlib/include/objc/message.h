// Sending messages by hand. Each function takes any arguments, with or without a cast.

#import <objc/objc.h>
#import <objc/runtime.h>

struct objc_super {
    __unsafe_unretained id receiver;
    __unsafe_unretained Class super_class;
};

id objc_msgSend(id receiver, SEL selector, ...);
void objc_msgSend_stret(id receiver, SEL selector, ...);
double objc_msgSend_fpret(id receiver, SEL selector, ...);
id objc_msgSendSuper(struct objc_super *start, SEL selector, ...);
void objc_msgSendSuper_stret(struct objc_super *start, SEL selector, ...);
id method_invoke(id receiver, Method method, ...);
void method_invoke_stret(id receiver, Method method, ...);
id _objc_msgForward(id receiver, SEL selector, ...);
void _objc_msgForward_stret(id receiver, SEL selector, ...);

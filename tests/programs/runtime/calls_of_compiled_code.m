// What clang's code does for properties and weak variables can be done by hand.
// flags: -fno-objc-arc
#import <Foundation/Foundation.h>
#import <objc/objc-internal.h>
#import <objc/runtime.h>

@interface Note : NSObject {
    id _text __attribute__((aligned(32)));
}
@end

@implementation Note
@end

int main(void) {
    Note *note = [Note new];
    ptrdiff_t offset = ivar_getOffset(class_getInstanceVariable([Note class], "_text"));
    NSMutableString *draft = [NSMutableString stringWithString:@"first"];
    objc_setProperty(note, NULL, offset, draft, NO, 1);
    [draft setString:@"second"];
    printf("%s at %td\n", [objc_getProperty(note, NULL, offset, NO) UTF8String], offset);

    id weak, moved;
    objc_initWeak(&weak, note);
    objc_moveWeak(&moved, &weak);
    id held = objc_loadWeakRetained(&moved);
    printf("count %lu, the first is nil %d\n", [held retainCount], objc_loadWeak(&weak) == nil);
    [held release];
    [note release];
    printf("gone %d\n", objc_loadWeakRetained(&moved) == nil);
    objc_destroyWeak(&moved);
}

#import <Foundation/Foundation.h>

// A small library with XCTest cases: mobjc test examples/stack
@interface Stack<Element> : NSObject
@property (nonatomic, readonly) NSUInteger count;
- (void)push:(Element)element;
/// Raises NSRangeException if the stack is empty.
- (Element)pop;
@end

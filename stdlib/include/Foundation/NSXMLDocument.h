// XML as a tree. Names keep their prefixes, and namespace declarations are ordinary attributes.

#import <Foundation/NSXMLParser.h>

@class NSArray<ObjectType>, NSXMLDocument, NSXMLElement;

typedef NS_ENUM(NSUInteger, NSXMLNodeKind) {
    NSXMLInvalidKind,
    NSXMLDocumentKind,
    NSXMLElementKind,
    NSXMLAttributeKind,
    NSXMLProcessingInstructionKind = 5,
    NSXMLCommentKind,
    NSXMLTextKind,
};

typedef NS_OPTIONS(NSUInteger, NSXMLNodeOptions) {
    NSXMLNodeOptionsNone = 0,
    NSXMLNodeIsCDATA = 1 << 0,
    NSXMLNodeExpandEmptyElement = 1 << 1,
    NSXMLNodeCompactEmptyElement = 1 << 2,
    /// Takes out the whitespace between elements, as is done anyway. It mends nothing.
    NSXMLDocumentTidyXML = 1 << 10,
    NSXMLNodePrettyPrint = 1 << 17,
    NSXMLNodePreserveCDATA = 1 << 24,
    NSXMLNodePreserveWhitespace = 1 << 25,
    NSXMLNodePreserveAll = NSXMLNodePreserveCDATA | NSXMLNodePreserveWhitespace,
};

@interface NSXMLNode : NSObject <NSCopying>
+ (id)document;
+ (id)documentWithRootElement:(NSXMLElement *)root;
+ (id)elementWithName:(NSString *)name;
+ (id)elementWithName:(NSString *)name stringValue:(NSString *)text;
+ (id)elementWithName:(NSString *)name
             children:(nullable NSArray<NSXMLNode *> *)children
           attributes:(nullable NSArray<NSXMLNode *> *)attributes;
+ (id)attributeWithName:(NSString *)name stringValue:(NSString *)text;
+ (id)processingInstructionWithName:(NSString *)name stringValue:(NSString *)text;
+ (id)commentWithStringValue:(NSString *)text;
+ (id)textWithStringValue:(NSString *)text;
- (instancetype)initWithKind:(NSXMLNodeKind)kind;
- (instancetype)initWithKind:(NSXMLNodeKind)kind options:(NSXMLNodeOptions)options;

@property (readonly) NSXMLNodeKind kind;
@property (nullable, copy) NSString *name;
@property (nullable, readonly, copy) NSString *localName, *prefix;
/// Of an element, all the text inside it.
@property (nullable, copy) NSString *stringValue;
@property (nullable, retain) id objectValue;

@property (nullable, readonly, weak) NSXMLNode *parent;
@property (nullable, readonly) NSXMLDocument *rootDocument;
@property (nullable, readonly, copy) NSArray<NSXMLNode *> *children;
@property (readonly) NSUInteger childCount, index, level;
@property (nullable, readonly) NSXMLNode *previousSibling, *nextSibling, *nextNode;
- (nullable NSXMLNode *)childAtIndex:(NSUInteger)index;
- (void)detach;
@end

@interface NSXMLNode (NSXMLWriting)
@property (readonly, copy) NSString *XMLString;
- (NSString *)XMLStringWithOptions:(NSXMLNodeOptions)options;
@end

@interface NSXMLNode (NSXMLQuerying)
/// A path of names, `*`, `.`, `..`, `@name`, `text()` and `node()`, joined by `/` or `//`. A condition in brackets is a
/// position, `last()`, a path, a comparison, `contains`, `starts-with` or `not`, or several joined by `and` or `or`.
- (nullable NSArray<__kindof NSXMLNode *> *)nodesForXPath:(NSString *)path error:(NSError **)error;
@end

/// What elements and documents have in common.
@protocol NSXMLParentNode
- (void)addChild:(NSXMLNode *)child;
- (void)insertChild:(NSXMLNode *)child atIndex:(NSUInteger)index;
- (void)insertChildren:(NSArray<NSXMLNode *> *)children atIndex:(NSUInteger)index;
- (void)removeChildAtIndex:(NSUInteger)index;
- (void)replaceChildAtIndex:(NSUInteger)index withNode:(NSXMLNode *)node;
- (void)setChildren:(nullable NSArray<NSXMLNode *> *)children;
@end

@interface NSXMLElement : NSXMLNode <NSXMLParentNode>
- (instancetype)initWithName:(NSString *)name;
- (instancetype)initWithName:(NSString *)name stringValue:(nullable NSString *)text;
- (nullable instancetype)initWithXMLString:(NSString *)text error:(NSError **)error;
- (NSArray<NSXMLElement *> *)elementsForName:(NSString *)name;

@property (nullable, copy) NSArray<NSXMLNode *> *attributes;
- (nullable NSXMLNode *)attributeForName:(NSString *)name;
/// It replaces any of the same name.
- (void)addAttribute:(NSXMLNode *)attribute;
- (void)removeAttributeForName:(NSString *)name;
- (void)setAttributesWithDictionary:(NSDictionary<NSString *, NSString *> *)attributes;
@end

@interface NSXMLDocument : NSXMLNode <NSXMLParentNode>
- (instancetype)initWithRootElement:(nullable NSXMLElement *)root;
- (nullable instancetype)initWithData:(NSData *)data options:(NSXMLNodeOptions)options error:(NSError **)error;
- (nullable instancetype)initWithXMLString:(NSString *)text options:(NSXMLNodeOptions)options error:(NSError **)error;
- (nullable instancetype)initWithContentsOfURL:(NSURL *)url options:(NSXMLNodeOptions)options error:(NSError **)error;

@property (nullable, retain) NSXMLElement *rootElement;
@property (nullable, copy) NSString *version, *characterEncoding;
@property (getter=isStandalone) BOOL standalone;
@property (readonly, copy) NSData *XMLData;
- (NSData *)XMLDataWithOptions:(NSXMLNodeOptions)options;
@end

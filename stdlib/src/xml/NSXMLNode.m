// The nodes of an XML tree. This class keeps the children of every kind, so the subclasses add little.

@interface NSXMLNode () {
@public
    /// Nil for a kind that has none.
    NSMutableArray<NSXMLNode *> *_childNodes;
    NSString *_text;
    NSXMLNodeOptions _options;
}
@property (readwrite, weak) NSXMLNode *parent;
@property (readwrite) NSUInteger index;
@end

static NSXMLNode *xmlLeaf(NSXMLNodeKind kind, NSString *name, NSString *text) {
    NSXMLNode *node = [[NSXMLNode alloc] initWithKind:kind];
    node.name = name;
    node.stringValue = text;
    return node;
}

@implementation NSXMLNode

+ (id)document { return [NSXMLDocument new]; }
+ (id)documentWithRootElement:(NSXMLElement *)root { return [[NSXMLDocument alloc] initWithRootElement:root]; }
+ (id)elementWithName:(NSString *)name { return [[NSXMLElement alloc] initWithName:name]; }
+ (id)commentWithStringValue:(NSString *)text { return xmlLeaf(NSXMLCommentKind, nil, text); }
+ (id)textWithStringValue:(NSString *)text { return xmlLeaf(NSXMLTextKind, nil, text); }
+ (id)attributeWithName:(NSString *)name stringValue:(NSString *)text {
    return xmlLeaf(NSXMLAttributeKind, name, text);
}

+ (id)processingInstructionWithName:(NSString *)name stringValue:(NSString *)text {
    return xmlLeaf(NSXMLProcessingInstructionKind, name, text);
}

+ (id)elementWithName:(NSString *)name stringValue:(NSString *)text {
    return [[NSXMLElement alloc] initWithName:name stringValue:text];
}

+ (id)elementWithName:(NSString *)name children:(NSArray *)children attributes:(NSArray *)attributes {
    NSXMLElement *element = [self elementWithName:name];
    [element setChildren:children];
    element.attributes = attributes;
    return element;
}

- (instancetype)initWithKind:(NSXMLNodeKind)kind { return [self initWithKind:kind options:NSXMLNodeOptionsNone]; }

- (instancetype)initWithKind:(NSXMLNodeKind)kind options:(NSXMLNodeOptions)options {
    Class subclass = kind == NSXMLElementKind    ? NSXMLElement.class
                     : kind == NSXMLDocumentKind ? NSXMLDocument.class
                                                 : Nil;
    if (subclass && ![self isKindOfClass:subclass]) self = [subclass alloc];
    _kind = kind;
    _options = options;
    if (subclass) _childNodes = [NSMutableArray array];
    return self;
}

- (id)copyWithZone:(NSZone *)zone {
    NSXMLNode *copy = [[self.class alloc] initWithKind:_kind options:_options];
    copy.name = _name;
    copy->_text = _text;
    [copy _replaceChildren:NSMakeRange(0, 0) with:copiesOf(_childNodes)];
    return copy;
}

- (BOOL)isEqual:(NSXMLNode *)other {
    return [other isKindOfClass:NSXMLNode.class] && _kind == other.kind && [self.XMLString isEqual:other.XMLString];
}

- (NSUInteger)hash { return _name.hash + _kind; }
- (NSString *)description { return self.XMLString; }

- (NSString *)localName { return [_name componentsSeparatedByString:@":"].lastObject; }
- (NSString *)prefix { return [_name containsString:@":"] ? [_name componentsSeparatedByString:@":"][0] : @""; }
- (id)objectValue { return self.stringValue; }
- (void)setObjectValue:(id)value { self.stringValue = [value description]; }

- (NSString *)stringValue {
    if (!_childNodes) return _text ?: @"";
    NSMutableString *text = [NSMutableString string];
    for (NSXMLNode *child in _childNodes) {
        if (child.kind == NSXMLTextKind || child.kind == NSXMLElementKind) [text appendString:child.stringValue];
    }
    return text;
}

- (void)setStringValue:(NSString *)text {
    if (_childNodes) {
        NSArray *contents = text.length ? @[ [NSXMLNode textWithStringValue:text] ] : @[];
        [self _replaceChildren:NSMakeRange(0, self.childCount) with:contents];
    } else {
        _text = [text copy];
    }
}

- (NSArray *)children { return _childNodes.count ? [_childNodes copy] : nil; }
- (NSUInteger)childCount { return _childNodes.count; }
- (NSXMLNode *)childAtIndex:(NSUInteger)index { return _childNodes[index]; }
- (NSUInteger)level { return _parent ? _parent.level + 1 : 0; }
- (NSXMLDocument *)rootDocument { return _kind == NSXMLDocumentKind ? (NSXMLDocument *)self : _parent.rootDocument; }

- (NSXMLNode *)_siblingAt:(NSUInteger)index {
    return _kind != NSXMLAttributeKind && index < _parent.childCount ? [_parent childAtIndex:index] : nil;
}

- (NSXMLNode *)previousSibling { return [self _siblingAt:_index - 1]; }
- (NSXMLNode *)nextSibling { return [self _siblingAt:_index + 1]; }

- (NSXMLNode *)nextNode {
    NSXMLNode *next = _childNodes.firstObject;
    for (NSXMLNode *node = self; node && !next; node = node.parent) next = node.nextSibling;
    return next;
}

- (void)detach {
    if (_kind == NSXMLAttributeKind) return [(NSXMLElement *)_parent removeAttributeForName:_name];
    [_parent _replaceChildren:NSMakeRange(_index, 1) with:@[]];
}

/// The one edit of children that all others come down to.
- (void)_replaceChildren:(NSRange)range with:(NSArray<NSXMLNode *> *)nodes {
    for (NSXMLNode *leaving in [_childNodes subarrayWithRange:range]) leaving.parent = nil;
    for (NSXMLNode *node in nodes) {
        if (node.parent) {
            [NSException raise:NSInternalInconsistencyException
                        format:@"Cannot add a child that has a parent; detach or copy first"];
        }
        node.parent = self;
    }
    [_childNodes replaceObjectsInRange:range withObjectsFromArray:nodes];
    for (NSUInteger index = range.location; index < _childNodes.count; index++) _childNodes[index].index = index;
}

@end

#define XML_PARENT_METHODS \
    - (void)addChild:(NSXMLNode *)child { [self insertChild:child atIndex:self.childCount]; } \
    - (void)insertChild:(NSXMLNode *)child atIndex:(NSUInteger)index { \
        if (child) [self insertChildren:@[ child ] atIndex:index]; \
    } \
    - (void)insertChildren:(NSArray *)children atIndex:(NSUInteger)index { \
        [self _replaceChildren:NSMakeRange(index, 0) with:children]; \
    } \
    - (void)removeChildAtIndex:(NSUInteger)index { [self _replaceChildren:NSMakeRange(index, 1) with:@[]]; } \
    - (void)replaceChildAtIndex:(NSUInteger)index withNode:(NSXMLNode *)node { \
        [self _replaceChildren:NSMakeRange(index, 1) with:@[ node ]]; \
    } \
    - (void)setChildren:(NSArray *)children { [self _replaceChildren:NSMakeRange(0, self.childCount) with:children]; }

@implementation NSXMLElement (NSXMLParentNode)
XML_PARENT_METHODS
@end

@implementation NSXMLDocument (NSXMLParentNode)
XML_PARENT_METHODS
@end

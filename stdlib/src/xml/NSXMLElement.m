// Elements, and their attributes.

@implementation NSXMLElement {
    /// By name, in the order in which they came.
    NSMutableDictionary<NSString *, NSXMLNode *> *_attributeNodes;
}

- (instancetype)init { return [self initWithName:nil]; }
- (instancetype)initWithName:(NSString *)name { return [self initWithName:name stringValue:nil]; }

- (instancetype)initWithName:(NSString *)name stringValue:(NSString *)text {
    self = [self initWithKind:NSXMLElementKind];
    self.name = name;
    self.stringValue = text;
    return self;
}

- (instancetype)initWithXMLString:(NSString *)text error:(NSError **)error {
    NSXMLElement *root = [[NSXMLDocument alloc] initWithXMLString:text options:0 error:error].rootElement;
    [root detach];
    return root;
}

- (id)copyWithZone:(NSZone *)zone {
    NSXMLElement *copy = [super copyWithZone:zone];
    copy.attributes = copiesOf(self.attributes);
    return copy;
}

- (NSArray *)elementsForName:(NSString *)name {
    NSMutableArray *elements = [NSMutableArray array];
    for (NSXMLNode *child in _childNodes) {
        if (child.kind == NSXMLElementKind && [child.name isEqual:name]) [elements addObject:child];
    }
    return elements;
}

- (NSArray *)attributes { return _attributeNodes.count ? _attributeNodes.allValues : nil; }
- (NSXMLNode *)attributeForName:(NSString *)name { return _attributeNodes[name]; }

- (void)setAttributes:(NSArray *)attributes {
    for (NSString *name in _attributeNodes.allKeys) [self removeAttributeForName:name];
    for (NSXMLNode *attribute in attributes) [self addAttribute:attribute];
}

- (void)setAttributesWithDictionary:(NSDictionary *)attributes {
    self.attributes = nil;
    for (NSString *name in attributes)
        [self addAttribute:[NSXMLNode attributeWithName:name stringValue:attributes[name]]];
}

- (void)addAttribute:(NSXMLNode *)attribute {
    if (attribute.parent) {
        [NSException raise:NSInternalInconsistencyException
                    format:@"Cannot add an attribute that has a parent; detach or copy first"];
    }
    if (!_attributeNodes) _attributeNodes = [NSMutableDictionary dictionary];
    _attributeNodes[attribute.name].parent = nil;
    _attributeNodes[attribute.name] = attribute;
    attribute.parent = self;
}

- (void)removeAttributeForName:(NSString *)name {
    _attributeNodes[name].parent = nil;
    [_attributeNodes removeObjectForKey:name];
}

@end

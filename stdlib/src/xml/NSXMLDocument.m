// Documents, and building one from a parser's messages.

@interface _MOBJCXMLBuilder : NSObject <NSXMLParserDelegate>
/// The element that is open, or the document.
@property (nonatomic) NSXMLNode<NSXMLParentNode> *current;
@property (nonatomic) NSXMLNodeOptions options;
/// The parser gives a run of text in pieces.
@property (nonatomic) NSMutableString *text;
@end

@implementation _MOBJCXMLBuilder

- (void)endText {
    NSCharacterSet *spaces = NSCharacterSet.whitespaceAndNewlineCharacterSet;
    BOOL isWanted = _options & NSXMLNodePreserveWhitespace || [_text stringByTrimmingCharactersInSet:spaces].length;
    if (_text && isWanted && _current.kind == NSXMLElementKind)
        [_current addChild:[NSXMLNode textWithStringValue:_text]];
    _text = nil;
}

- (void)add:(NSXMLNode *)node {
    [self endText];
    [_current addChild:node];
}

- (void)parser:(NSXMLParser *)parser
    didStartElement:(NSString *)name
       namespaceURI:(NSString *)namespaceURI
      qualifiedName:(NSString *)qualifiedName
         attributes:(NSDictionary *)attributes {
    NSXMLElement *element = [NSXMLNode elementWithName:name];
    [element setAttributesWithDictionary:attributes];
    [self add:element];
    _current = element;
}

- (void)parser:(NSXMLParser *)parser
    didEndElement:(NSString *)name
     namespaceURI:(NSString *)namespaceURI
    qualifiedName:(NSString *)qualifiedName {
    [self endText];
    _current = (id)_current.parent;
}

- (void)parser:(NSXMLParser *)parser foundCharacters:(NSString *)string {
    [_text ?: (_text = [NSMutableString string]) appendString:string];
}

- (void)parser:(NSXMLParser *)parser foundCDATA:(NSData *)data {
    NSString *text = [[NSString alloc] initWithData:data encoding:NSUTF8StringEncoding];
    if (!(_options & NSXMLNodePreserveCDATA)) return [self parser:parser foundCharacters:text];
    NSXMLNode *node = [[NSXMLNode alloc] initWithKind:NSXMLTextKind options:NSXMLNodeIsCDATA];
    node.stringValue = text;
    [self add:node];
}

- (void)parser:(NSXMLParser *)parser foundComment:(NSString *)comment {
    [self add:[NSXMLNode commentWithStringValue:comment]];
}

- (void)parser:(NSXMLParser *)parser foundProcessingInstructionWithTarget:(NSString *)target data:(NSString *)data {
    [self add:[NSXMLNode processingInstructionWithName:target stringValue:data]];
}

@end

@implementation NSXMLDocument

- (instancetype)init { return [self initWithRootElement:nil]; }

- (instancetype)initWithRootElement:(NSXMLElement *)root {
    self = [self initWithKind:NSXMLDocumentKind];
    [self addChild:root];
    return self;
}

- (instancetype)initWithContentsOfURL:(NSURL *)url options:(NSXMLNodeOptions)options error:(NSError **)error {
    NSData *data = [NSData dataWithContentsOfURL:url options:0 error:error];
    return data ? [self initWithData:data options:options error:error] : nil;
}

- (instancetype)initWithData:(NSData *)data options:(NSXMLNodeOptions)options error:(NSError **)error {
    return [self initWithXMLString:textOfXML(data) options:options error:error];
}

- (instancetype)initWithXMLString:(NSString *)text options:(NSXMLNodeOptions)options error:(NSError **)error {
    self = [self init];
    _MOBJCXMLBuilder *builder = [_MOBJCXMLBuilder new];
    builder.current = self;
    builder.options = options;
    NSXMLParser *parser = [NSXMLParser new];
    parser.delegate = builder;
    if (![parser _parseText:text]) {
        if (error) *error = parser.parserError;
        return nil;
    }
    _version = declaredInXML(text, @"version");
    _characterEncoding = declaredInXML(text, @"encoding");
    _standalone = [declaredInXML(text, @"standalone") isEqual:@"yes"];
    return self;
}

- (id)copyWithZone:(NSZone *)zone {
    NSXMLDocument *copy = [super copyWithZone:zone];
    copy.version = _version;
    copy.characterEncoding = _characterEncoding;
    copy.standalone = _standalone;
    return copy;
}

- (NSXMLElement *)rootElement {
    for (NSXMLNode *child in _childNodes) {
        if (child.kind == NSXMLElementKind) return (NSXMLElement *)child;
    }
    return nil;
}

- (void)setRootElement:(NSXMLElement *)root { [self setChildren:root ? @[ root ] : nil]; }
- (NSData *)XMLData { return [self XMLDataWithOptions:NSXMLNodeOptionsNone]; }

- (NSData *)XMLDataWithOptions:(NSXMLNodeOptions)options {
    return [[self XMLStringWithOptions:options] dataUsingEncoding:encodingNamed(_characterEncoding)];
}

@end

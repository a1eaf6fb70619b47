// Turns the pieces that a native reads from XML into a delegate's messages, and keeps track of namespaces.

NSErrorDomain const NSXMLParserErrorDomain = @"NSXMLParserErrorDomain";

typedef NS_ENUM(NSUInteger, _MOBJCXMLPiece) {
    /// Its strings are the name, and then each attribute's name and value.
    xmlStart,
    xmlEnd,
    xmlText,
    xmlCharacterData,
    xmlComment,
    xmlInstruction,
    /// Its string is the error's code.
    xmlFailure,
};

void _MOBJCReadXML(NSString *source,
                   BOOL (^take)(_MOBJCXMLPiece piece, NSArray<NSString *> *strings, NSInteger line, NSInteger column));

@implementation NSXMLParser {
    NSData *_data;
    /// For each open element, the namespaces that it declares, by prefix.
    NSMutableArray<NSDictionary<NSString *, NSString *> *> *_scopes;
}

- (instancetype)initWithData:(NSData *)data {
    _data = [data copy];
    return self;
}

- (instancetype)initWithContentsOfURL:(NSURL *)url {
    return [self initWithData:[NSData dataWithContentsOfURL:url]];
}

- (instancetype)initWithStream:(NSInputStream *)stream {
    [stream open];
    return [self initWithData:readStream(stream, NULL)];
}

/// The delegate, if it wants this message.
- (id<NSXMLParserDelegate>)_listenerFor:(SEL)selector {
    id<NSXMLParserDelegate> delegate = _delegate;
    return [delegate respondsToSelector:selector] ? delegate : nil;
}

- (void)_failWith:(NSXMLParserError)code {
    if (_parserError) return;
    NSDictionary *place =
        @{@"NSXMLParserErrorLineNumber" : @(_lineNumber), @"NSXMLParserErrorColumn" : @(_columnNumber)};
    _parserError = [NSError errorWithDomain:NSXMLParserErrorDomain code:code userInfo:place];
    [[self _listenerFor:@selector(parser:parseErrorOccurred:)] parser:self parseErrorOccurred:_parserError];
}

- (void)abortParsing {
    [self _failWith:NSXMLParserDelegateAbortedParseError];
}

- (BOOL)parse {
    return [self _parseText:textOfXML(_data)];
}

/// Nil stands for data that is not in its encoding.
- (BOOL)_parseText:(NSString *)source {
    _parserError = nil;
    _scopes = [NSMutableArray array];
    [[self _listenerFor:@selector(parserDidStartDocument:)] parserDidStartDocument:self];
    if (!source) [self _failWith:NSXMLParserInvalidCharacterError];
    if (_parserError) return NO;
    _MOBJCReadXML(source, ^BOOL(_MOBJCXMLPiece piece, NSArray<NSString *> *strings, NSInteger line, NSInteger column) {
        self->_lineNumber = line;
        self->_columnNumber = column;
        [self _take:piece strings:strings];
        return !self->_parserError;
    });
    if (!_parserError) [[self _listenerFor:@selector(parserDidEndDocument:)] parserDidEndDocument:self];
    return !_parserError;
}

- (void)_take:(_MOBJCXMLPiece)piece strings:(NSArray<NSString *> *)strings {
    NSString *text = strings[0];
    switch (piece) {
    case xmlStart: return [self _startElement:strings];
    case xmlEnd: return [self _endElement:text];
    case xmlFailure: return [self _failWith:text.integerValue];
    case xmlComment: return [[self _listenerFor:@selector(parser:foundComment:)] parser:self foundComment:text];
    case xmlInstruction: {
        id listener = [self _listenerFor:@selector(parser:foundProcessingInstructionWithTarget:data:)];
        return [listener parser:self foundProcessingInstructionWithTarget:text data:strings[1]];
    }
    case xmlCharacterData:
        if (![self _listenerFor:@selector(parser:foundCDATA:)]) break;
        return [_delegate parser:self foundCDATA:[text dataUsingEncoding:NSUTF8StringEncoding]];
    case xmlText: break;
    }
    [[self _listenerFor:@selector(parser:foundCharacters:)] parser:self foundCharacters:text];
}

- (NSString *)_localPartOf:(NSString *)name {
    return _shouldProcessNamespaces ? [name componentsSeparatedByString:@":"].lastObject : name;
}

- (NSString *)_namespaceOf:(NSString *)name {
    if (!_shouldProcessNamespaces) return nil;
    NSString *prefix = [name containsString:@":"] ? [name componentsSeparatedByString:@":"][0] : @"";
    for (NSDictionary *scope in _scopes.reverseObjectEnumerator) {
        if (scope[prefix]) return scope[prefix];
    }
    return @"";
}

- (void)_startElement:(NSArray<NSString *> *)strings {
    NSMutableDictionary *attributes = [NSMutableDictionary dictionary], *scope = [NSMutableDictionary dictionary];
    for (NSUInteger index = 1; index < strings.count; index += 2) {
        NSString *key = strings[index], *value = strings[index + 1];
        BOOL declares = [key isEqual:@"xmlns"] || [key hasPrefix:@"xmlns:"];
        if (declares) scope[[key substringFromIndex:MIN(key.length, strlen("xmlns:"))]] = value;
        if (!declares || !_shouldProcessNamespaces) attributes[key] = value;
    }
    [_scopes addObject:scope];
    for (NSString *prefix in _shouldReportNamespacePrefixes ? scope : nil) {
        id listener = [self _listenerFor:@selector(parser:didStartMappingPrefix:toURI:)];
        [listener parser:self didStartMappingPrefix:prefix toURI:scope[prefix]];
    }
    id listener = [self _listenerFor:@selector(parser:didStartElement:namespaceURI:qualifiedName:attributes:)];
    [listener parser:self
        didStartElement:[self _localPartOf:strings[0]]
           namespaceURI:[self _namespaceOf:strings[0]]
          qualifiedName:_shouldProcessNamespaces ? strings[0] : nil
             attributes:attributes];
}

- (void)_endElement:(NSString *)name {
    id listener = [self _listenerFor:@selector(parser:didEndElement:namespaceURI:qualifiedName:)];
    [listener parser:self
        didEndElement:[self _localPartOf:name]
         namespaceURI:[self _namespaceOf:name]
        qualifiedName:_shouldProcessNamespaces ? name : nil];
    for (NSString *prefix in _shouldReportNamespacePrefixes ? _scopes.lastObject : nil) {
        [[self _listenerFor:@selector(parser:didEndMappingPrefix:)] parser:self didEndMappingPrefix:prefix];
    }
    [_scopes removeLastObject];
}

@end

// Writing a tree as XML.

static NSString *escapedXMLText(NSString *text) {
    text = [text stringByReplacingOccurrencesOfString:@"&" withString:@"&amp;"];
    text = [text stringByReplacingOccurrencesOfString:@"<" withString:@"&lt;"];
    return [text stringByReplacingOccurrencesOfString:@">" withString:@"&gt;"];
}

static void writeXMLDocument(NSXMLDocument *document, NSXMLNodeOptions options, NSMutableString *output) {
    if (document.version || document.characterEncoding || document.isStandalone) {
        [output appendFormat:@"<?xml version=\"%@\"", document.version ?: @"1.0"];
        if (document.characterEncoding) [output appendFormat:@" encoding=\"%@\"", document.characterEncoding];
        [output appendString:document.isStandalone ? @" standalone=\"yes\"?>" : @"?>"];
    }
    for (NSXMLNode *child in document.children) {
        if (output.length && options & NSXMLNodePrettyPrint) [output appendString:@"\n"];
        writeXMLNode(child, options, 0, output);
    }
}

static void writeXMLElement(NSXMLElement *element, NSXMLNodeOptions options, NSUInteger level,
                            NSMutableString *output) {
    [output appendFormat:@"<%@", element.name];
    for (NSXMLNode *attribute in element.attributes) [output appendFormat:@" %@", attribute.XMLString];
    if (element.childCount == 0 && (options | element->_options) & NSXMLNodeCompactEmptyElement) {
        return [output appendString:@"/>"];
    }
    [output appendString:@">"];
    // Line breaks beside text would become part of it.
    BOOL breaksLines = options & NSXMLNodePrettyPrint && element.childCount;
    for (NSXMLNode *child in element.children) breaksLines &= child.kind != NSXMLTextKind;
    for (NSXMLNode *child in element.children) {
        if (breaksLines) [output appendFormat:@"\n%@", marginOfLevel(level + 1)];
        writeXMLNode(child, options, level + 1, output);
    }
    if (breaksLines) [output appendFormat:@"\n%@", marginOfLevel(level)];
    [output appendFormat:@"</%@>", element.name];
}

static void writeXMLNode(NSXMLNode *node, NSXMLNodeOptions options, NSUInteger level, NSMutableString *output) {
    switch (node.kind) {
    case NSXMLDocumentKind: return writeXMLDocument((NSXMLDocument *)node, options, output);
    case NSXMLElementKind: return writeXMLElement((NSXMLElement *)node, options, level, output);
    case NSXMLCommentKind: return [output appendFormat:@"<!--%@-->", node.stringValue];
    case NSXMLProcessingInstructionKind: return [output appendFormat:@"<?%@ %@?>", node.name, node.stringValue];
    case NSXMLAttributeKind: {
        NSString *value = [escapedXMLText(node.stringValue) stringByReplacingOccurrencesOfString:@"\""
                                                                                      withString:@"&quot;"];
        return [output appendFormat:@"%@=\"%@\"", node.name, value];
    }
    default:
        if (node->_options & NSXMLNodeIsCDATA) return [output appendFormat:@"<![CDATA[%@]]>", node.stringValue];
        [output appendString:escapedXMLText(node.stringValue)];
    }
}

@implementation NSXMLNode (NSXMLWriting)

- (NSString *)XMLString {
    return [self XMLStringWithOptions:NSXMLNodeOptionsNone];
}

- (NSString *)XMLStringWithOptions:(NSXMLNodeOptions)options {
    NSMutableString *output = [NSMutableString string];
    writeXMLNode(self, options, 0, output);
    return output;
}

@end

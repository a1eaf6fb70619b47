// The common part of XPath. A parser turns the text into blocks, by recursive descent, and those do the search.

/// The nodes to which a path, or one step of it, leads from `node`.
typedef NSArray<NSXMLNode *> * (^_MOBJCXPath)(NSXMLNode *node);
/// Whether a condition holds for `node`, which is number `position` of `count`, counted from 1.
typedef BOOL (^_MOBJCXPathTest)(NSXMLNode *node, NSUInteger position, NSUInteger count);

static void addSelfAndDescendants(NSXMLNode *node, NSMutableArray *nodes) {
    [nodes addObject:node];
    for (NSXMLNode *child in node->_childNodes) addSelfAndDescendants(child, nodes);
}

/// It sorts as the document does. An attribute comes with its element.
static NSIndexPath *placeInDocument(NSXMLNode *node) {
    if (!node.parent) return [NSIndexPath new];
    NSIndexPath *above = placeInDocument(node.parent);
    return node.kind == NSXMLAttributeKind ? above : [above indexPathByAddingIndex:node.index];
}

static _MOBJCXPath pathFollowedBy(_MOBJCXPath first, _MOBJCXPath step) {
    return ^NSArray *(NSXMLNode *start) {
        NSHashTable *reached = [NSHashTable hashTableWithOptions:NSHashTableObjectPointerPersonality];
        for (NSXMLNode *node in first(start)) {
            for (NSXMLNode *next in step(node)) [reached addObject:next];
        }
        return reached.allObjects;
    };
}

static _MOBJCXPath pathFilteredBy(_MOBJCXPath step, _MOBJCXPathTest test) {
    return ^NSArray *(NSXMLNode *start) {
        NSArray *nodes = step(start);
        return [nodes objectsAtIndexes:[nodes indexesOfObjectsPassingTest:^(id node, NSUInteger index, BOOL *stop) {
            return test(node, index + 1, nodes.count);
        }]];
    };
}

/// `literal` is a string or a number. Only two strings that are tested for equality are compared as text.
static BOOL holdsInXPath(NSString *value, NSString *relation, id literal) {
    if ([relation isEqual:@"contains"]) return [value containsString:[literal description]];
    if ([relation isEqual:@"starts-with"]) return [value hasPrefix:[literal description]];
    if ([relation isEqual:@"!="]) return !holdsInXPath(value, @"=", literal);
    if ([relation isEqual:@"="] && [literal isKindOfClass:NSString.class]) return [value isEqual:literal];
    double number;
    if (![[NSScanner scannerWithString:value] scanDouble:&number]) return NO;
    double lead = number - [literal doubleValue];
    return [relation containsString:lead < 0 ? @"<" : lead > 0 ? @">" : @"="];
}

@interface _MOBJCXPathParser : NSScanner
@property (nonatomic) BOOL hasFailed;
@end

@implementation _MOBJCXPathParser

- (BOOL)accept:(NSString *)word {
    return [self scanString:word intoString:NULL];
}

- (void)expect:(NSString *)word {
    _hasFailed |= ![self accept:word];
}

/// A name, or `*`.
- (NSString *)nameTest {
    static NSMutableCharacterSet *letters;
    if (!letters) [letters = NSMutableCharacterSet.alphanumericCharacterSet addCharactersInString:@"-_.:"];
    NSString *name = @"*";
    _hasFailed |=
        ![self accept:name] && (![self scanCharactersFromSet:letters intoString:&name] || [name containsString:@"::"]);
    return name;
}

- (id)literal {
    for (NSString *quote in @[ @"'", @"\"" ]) {
        if (![self accept:quote]) continue;
        NSUInteger start = self.scanLocation;
        [self scanUpToString:quote intoString:NULL];
        [self expect:quote];
        return _hasFailed ? @"" : [self.string substringWithRange:NSMakeRange(start, self.scanLocation - 1 - start)];
    }
    double number = 0;
    _hasFailed |= ![self scanDouble:&number];
    return @(number);
}

- (_MOBJCXPath)bareStep {
    if ([self accept:@".."]) return ^(NSXMLNode *node) { return node.parent ? @[ node.parent ] : @[]; };
    if ([self accept:@"."]) return ^(NSXMLNode *node) { return @[ node ]; };
    _MOBJCXPath candidates = ^(NSXMLNode *node) { return node.children; };
    if ([self accept:@"node()"]) return candidates;
    NSXMLNodeKind kind = [self accept:@"text()"] ? NSXMLTextKind
                         : [self accept:@"@"]    ? NSXMLAttributeKind
                                                 : NSXMLElementKind;
    if (kind == NSXMLAttributeKind) {
        candidates = ^(NSXMLNode *node) { return [ifKindOf(NSXMLElement.class, node) attributes]; };
    }
    NSString *name = kind == NSXMLTextKind ? @"*" : [self nameTest];
    return pathFilteredBy(candidates, ^BOOL(NSXMLNode *node, NSUInteger position, NSUInteger count) {
        return node.kind == kind && ([name isEqual:@"*"] || [name isEqual:node.name]);
    });
}

- (_MOBJCXPath)step {
    _MOBJCXPath step = [self bareStep];
    while ([self accept:@"["]) {
        step = pathFilteredBy(step, [self disjunction]);
        [self expect:@"]"];
    }
    return step;
}

/// A step that comes after a slash. With a second slash, it starts from every node below.
- (_MOBJCXPath)stepAfterSlash {
    if (![self accept:@"/"]) return [self step];
    _MOBJCXPath everything = ^(NSXMLNode *node) {
        NSMutableArray *nodes = [NSMutableArray array];
        addSelfAndDescendants(node, nodes);
        return nodes;
    };
    return pathFollowedBy(everything, [self step]);
}

- (_MOBJCXPath)path {
    _MOBJCXPath toRoot = ^(NSXMLNode *node) {
        while (node.parent) node = node.parent;
        return @[ node ];
    };
    BOOL isAbsolute = [self accept:@"/"];
    if (isAbsolute && self.isAtEnd) return toRoot;
    _MOBJCXPath path = isAbsolute ? pathFollowedBy(toRoot, [self stepAfterSlash]) : [self step];
    while ([self accept:@"/"]) path = pathFollowedBy(path, [self stepAfterSlash]);
    return path;
}

- (_MOBJCXPathTest)disjunction {
    _MOBJCXPathTest left = [self conjunction];
    if (![self accept:@"or"]) return left;
    _MOBJCXPathTest right = [self disjunction];
    return ^BOOL(NSXMLNode *node, NSUInteger position, NSUInteger count) {
        return left(node, position, count) || right(node, position, count);
    };
}

- (_MOBJCXPathTest)conjunction {
    _MOBJCXPathTest left = [self condition];
    if (![self accept:@"and"]) return left;
    _MOBJCXPathTest right = [self conjunction];
    return ^BOOL(NSXMLNode *node, NSUInteger position, NSUInteger count) {
        return left(node, position, count) && right(node, position, count);
    };
}

- (_MOBJCXPathTest)condition {
    NSInteger wanted;
    if ([self scanInteger:&wanted])
        return ^BOOL(id node, NSUInteger position, NSUInteger count) { return position == wanted; };
    if ([self accept:@"last()"])
        return ^BOOL(id node, NSUInteger position, NSUInteger count) { return position == count; };
    BOOL isNegated = [self accept:@"not("];
    if (!isNegated && ![self accept:@"("]) return [self comparison];
    _MOBJCXPathTest inner = [self disjunction];
    [self expect:@")"];
    return ^BOOL(id node, NSUInteger position, NSUInteger count) { return inner(node, position, count) != isNegated; };
}

/// It holds if it does for any node of its path. A path alone holds if it has a node.
- (_MOBJCXPathTest)comparison {
    NSString *function = [self accept:@"contains("]      ? @"contains"
                         : [self accept:@"starts-with("] ? @"starts-with"
                                                         : nil;
    _MOBJCXPath path = [self path];
    NSString *relation = function;
    if (function) [self expect:@","];
    for (NSString *sign in @[ @"!=", @"<=", @">=", @"=", @"<", @">" ]) {
        if (!relation && [self accept:sign]) relation = sign;
    }
    id literal = relation ? [self literal] : nil;
    if (function) [self expect:@")"];
    return ^BOOL(NSXMLNode *start, NSUInteger position, NSUInteger count) {
        for (NSXMLNode *node in path(start)) {
            if (!relation || holdsInXPath(node.stringValue, relation, literal)) return YES;
        }
        return NO;
    };
}

@end

@implementation NSXMLNode (NSXMLQuerying)

- (NSArray *)nodesForXPath:(NSString *)text error:(NSError **)error {
    _MOBJCXPathParser *parser = [_MOBJCXPathParser scannerWithString:text];
    parser.caseSensitive = YES;
    _MOBJCXPath path = [parser path];
    if (parser.hasFailed || !parser.isAtEnd) {
        NSString *problem = [NSString stringWithFormat:@"The XPath “%@” is malformed, or more than mobjc reads.", text];
        NSDictionary *details = @{NSLocalizedDescriptionKey : problem};
        if (error)
            *error = [NSError errorWithDomain:NSXMLParserErrorDomain code:NSXMLParserInternalError userInfo:details];
        return nil;
    }
    NSArray *nodes = path(self) ?: @[];
    NSMutableArray *places = [NSMutableArray array];
    for (NSXMLNode *node in nodes) [places addObject:placeInDocument(node)];
    return sortedBySelector(nodes, places, @selector(compare:));
}

@end

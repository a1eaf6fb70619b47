// Reads XML, and tells a delegate of each element and run of text. A document type is skipped, so only
// XML's own five entities are known, and nothing outside the document is ever loaded.

#import <Foundation/NSError.h>

@class NSData, NSInputStream, NSURL, NSXMLParser;

extern NSErrorDomain const NSXMLParserErrorDomain;

typedef NS_ENUM(NSInteger, NSXMLParserError) {
    NSXMLParserInternalError = 1,
    NSXMLParserEmptyDocumentError = 4,
    NSXMLParserPrematureDocumentEndError = 5,
    NSXMLParserInvalidCharacterError = 9,
    NSXMLParserUndeclaredEntityError = 26,
    NSXMLParserAttributeNotStartedError = 39,
    NSXMLParserNAMERequiredError = 68,
    NSXMLParserGTRequiredError = 73,
    NSXMLParserTagNameMismatchError = 76,
    NSXMLParserExtraContentError = 86,
    NSXMLParserDelegateAbortedParseError = 512,
};

@protocol NSXMLParserDelegate <NSObject>
@optional
- (void)parserDidStartDocument:(NSXMLParser *)parser;
- (void)parserDidEndDocument:(NSXMLParser *)parser;
- (void)parser:(NSXMLParser *)parser
    didStartElement:(NSString *)name
       namespaceURI:(NSString *)namespaceURI
      qualifiedName:(NSString *)qualifiedName
         attributes:(NSDictionary<NSString *, NSString *> *)attributes;
- (void)parser:(NSXMLParser *)parser
    didEndElement:(NSString *)name
     namespaceURI:(NSString *)namespaceURI
    qualifiedName:(NSString *)qualifiedName;
- (void)parser:(NSXMLParser *)parser didStartMappingPrefix:(NSString *)prefix toURI:(NSString *)namespaceURI;
- (void)parser:(NSXMLParser *)parser didEndMappingPrefix:(NSString *)prefix;
- (void)parser:(NSXMLParser *)parser foundCharacters:(NSString *)string;
- (void)parser:(NSXMLParser *)parser foundCDATA:(NSData *)data;
- (void)parser:(NSXMLParser *)parser foundComment:(NSString *)comment;
- (void)parser:(NSXMLParser *)parser foundProcessingInstructionWithTarget:(NSString *)target data:(NSString *)data;
- (void)parser:(NSXMLParser *)parser parseErrorOccurred:(NSError *)error;
@end

@interface NSXMLParser : NSObject
- (instancetype)initWithData:(NSData *)data;
- (instancetype)initWithContentsOfURL:(NSURL *)url;
- (instancetype)initWithStream:(NSInputStream *)stream;
@property (weak) id<NSXMLParserDelegate> delegate;
@property BOOL shouldProcessNamespaces;
@property BOOL shouldReportNamespacePrefixes;
@property BOOL shouldResolveExternalEntities;
- (BOOL)parse;
- (void)abortParsing;
@property (readonly, copy) NSError *parserError;
@property (readonly) NSInteger lineNumber;
@property (readonly) NSInteger columnNumber;
@end

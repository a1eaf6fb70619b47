// Arrays and dictionaries as property-list files.

/// The property list in a file, if it is a `kind`. It is mutable throughout if `reader` is.
static id readListFile(NSString *path, Class kind, id reader, NSError **error) {
    BOOL isMutable =
        [reader isKindOfClass:[NSMutableArray class]] || [reader isKindOfClass:[NSMutableDictionary class]];
    NSPropertyListReadOptions options = isMutable ? NSPropertyListMutableContainers : NSPropertyListImmutable;
    NSData *data = [NSData dataWithContentsOfFile:path options:0 error:error];
    id list =
        data ? [NSPropertyListSerialization propertyListWithData:data options:options format:NULL error:error] : nil;
    if (!list || [list isKindOfClass:kind]) return list;
    failForPath(error, NSFileReadCorruptFileError, path, nil);
    return nil;
}

static NSData *listAsXML(id list, NSError **error) {
    return [NSPropertyListSerialization dataWithPropertyList:list format:NSPropertyListXMLFormat_v1_0 options:0
                                                       error:error];
}

/// The methods are the same for both classes but for their names. `Name` is `Array` or `Dictionary`.
#define FILE_CONTENTS_METHODS(name, Name) \
    + (instancetype)name##WithContentsOfFile:(NSString *)path { return [[self alloc] initWithContentsOfFile:path]; } \
    + (instancetype)name##WithContentsOfURL:(NSURL *)url { return [[self alloc] initWithContentsOfURL:url]; } \
    + (instancetype)name##WithContentsOfURL:(NSURL *)url error:(NSError **)error { \
        return [[self alloc] initWithContentsOfURL:url error:error]; \
    } \
    - (instancetype)_initWithListAtPath:(NSString *)path error:(NSError **)error { \
        id list = readListFile(path, [NS##Name class], self, error); \
        return list ? [self initWith##Name:list] : nil; \
    } \
    - (instancetype)initWithContentsOfFile:(NSString *)path { return [self _initWithListAtPath:path error:NULL]; } \
    - (instancetype)initWithContentsOfURL:(NSURL *)url { return [self initWithContentsOfURL:url error:NULL]; } \
    - (instancetype)initWithContentsOfURL:(NSURL *)url error:(NSError **)error { \
        NSString *path = pathOfURL(url, forReading, error); \
        return path ? [self _initWithListAtPath:path error:error] : nil; \
    } \
    - (BOOL)writeToFile:(NSString *)path atomically:(BOOL)isAtomic { \
        return [listAsXML(self, NULL) writeToFile:path atomically:isAtomic]; \
    } \
    - (BOOL)writeToURL:(NSURL *)url atomically:(BOOL)isAtomic { \
        return [listAsXML(self, NULL) writeToURL:url atomically:isAtomic]; \
    } \
    - (BOOL)writeToURL:(NSURL *)url error:(NSError **)error { \
        return [listAsXML(self, error) writeToURL:url options:NSDataWritingAtomic error:error]; \
    }

@implementation NSArray (NSFileContents)
FILE_CONTENTS_METHODS(array, Array)
@end

@implementation NSDictionary (NSFileContents)
FILE_CONTENTS_METHODS(dictionary, Dictionary)
@end

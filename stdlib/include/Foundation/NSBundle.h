// A folder of resources. The main bundle is the program's own folder; no bundle holds code.

#import <Foundation/NSObject.h>

@class NSArray<ObjectType>, NSDictionary<KeyType, ObjectType>, NSURL;

@interface NSBundle : NSObject
@property (class, readonly, strong) NSBundle *mainBundle;
@property (class, readonly, copy) NSArray<NSBundle *> *allBundles;
+ (NSBundle *)bundleForClass:(Class)aClass;
+ (nullable NSBundle *)bundleWithIdentifier:(NSString *)identifier;
+ (nullable instancetype)bundleWithPath:(NSString *)path;
+ (nullable instancetype)bundleWithURL:(NSURL *)url;
- (nullable instancetype)initWithPath:(NSString *)path;
- (nullable instancetype)initWithURL:(NSURL *)url;

@property (readonly, copy) NSString *bundlePath;
@property (readonly, copy) NSURL *bundleURL;
@property (nullable, readonly, copy) NSString *resourcePath;
@property (nullable, readonly, copy) NSURL *resourceURL;
@property (nullable, readonly, copy) NSString *executablePath;
@property (nullable, readonly, copy) NSURL *executableURL;
@property (nullable, readonly, copy) NSString *bundleIdentifier;
@property (nullable, readonly, copy) NSDictionary<NSString *, id> *infoDictionary;
@property (readonly, copy) NSArray<NSString *> *preferredLocalizations;
- (nullable id)objectForInfoDictionaryKey:(NSString *)key;
- (nullable Class)classNamed:(NSString *)name;

/// Xcode gathers resources from all of a project's folders, so the main bundle looks in those below it too.
- (nullable NSString *)pathForResource:(nullable NSString *)name ofType:(nullable NSString *)extension;
- (nullable NSString *)pathForResource:(nullable NSString *)name
                                ofType:(nullable NSString *)extension
                           inDirectory:(nullable NSString *)folder;
- (NSArray<NSString *> *)pathsForResourcesOfType:(nullable NSString *)extension inDirectory:(nullable NSString *)folder;
- (nullable NSURL *)URLForResource:(nullable NSString *)name withExtension:(nullable NSString *)extension;
- (nullable NSURL *)URLForResource:(nullable NSString *)name
                     withExtension:(nullable NSString *)extension
                      subdirectory:(nullable NSString *)folder;
- (NSArray<NSURL *> *)URLsForResourcesWithExtension:(nullable NSString *)extension
                                       subdirectory:(nullable NSString *)folder;

/// The language is English: the table is sought among the resources, then in `en.lproj` and `Base.lproj`.
- (NSString *)localizedStringForKey:(NSString *)key value:(nullable NSString *)value table:(nullable NSString *)table;
@end

#define NSLocalizedString(key, comment) NSLocalizedStringFromTable(key, nil, comment)
#define NSLocalizedStringFromTable(key, name, comment) \
    NSLocalizedStringFromTableInBundle(key, name, [NSBundle mainBundle], comment)
#define NSLocalizedStringFromTableInBundle(key, name, bundle, comment) \
    NSLocalizedStringWithDefaultValue(key, name, bundle, @"", comment)
#define NSLocalizedStringWithDefaultValue(key, name, bundle, fallback, comment) \
    [bundle localizedStringForKey:(key) value:(fallback) table:(name)]

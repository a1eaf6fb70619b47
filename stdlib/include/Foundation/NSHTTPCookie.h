// Cookies, and a store for them that is kept in memory.

#import <Foundation/NSDate.h>

@class NSArray<ObjectType>, NSDictionary<KeyType, ObjectType>, NSURL;

typedef NSString *NSHTTPCookiePropertyKey;
extern NSHTTPCookiePropertyKey const NSHTTPCookieName, NSHTTPCookieValue, NSHTTPCookieDomain, NSHTTPCookieOriginURL;
extern NSHTTPCookiePropertyKey const NSHTTPCookiePath, NSHTTPCookieExpires, NSHTTPCookieMaximumAge;
extern NSHTTPCookiePropertyKey const NSHTTPCookieSecure, NSHTTPCookieVersion;

@interface NSHTTPCookie : NSObject
/// Nil without a name, a value, a path, and a domain or an origin.
+ (nullable NSHTTPCookie *)cookieWithProperties:(NSDictionary<NSHTTPCookiePropertyKey, id> *)properties;
- (nullable instancetype)initWithProperties:(NSDictionary<NSHTTPCookiePropertyKey, id> *)properties;
+ (NSArray<NSHTTPCookie *> *)cookiesWithResponseHeaderFields:(NSDictionary<NSString *, NSString *> *)fields
                                                      forURL:(NSURL *)url;
+ (NSDictionary<NSString *, NSString *> *)requestHeaderFieldsWithCookies:(NSArray<NSHTTPCookie *> *)cookies;
@property (readonly, copy) NSDictionary<NSHTTPCookiePropertyKey, id> *properties;
@property (readonly, copy) NSString *name, *value, *domain, *path;
@property (nullable, readonly, copy) NSDate *expiresDate;
@property (readonly) NSUInteger version;
@property (readonly, getter=isSecure) BOOL secure;
@property (readonly, getter=isHTTPOnly) BOOL HTTPOnly;
@property (readonly, getter=isSessionOnly) BOOL sessionOnly;
@end

@interface NSHTTPCookieStorage : NSObject
@property (class, readonly, strong) NSHTTPCookieStorage *sharedHTTPCookieStorage;
@property (readonly, copy) NSArray<NSHTTPCookie *> *cookies;
- (NSArray<NSHTTPCookie *> *)cookiesForURL:(NSURL *)url;
- (void)setCookie:(NSHTTPCookie *)cookie;
- (void)setCookies:(NSArray<NSHTTPCookie *> *)cookies
             forURL:(nullable NSURL *)url
    mainDocumentURL:(nullable NSURL *)main;
- (void)deleteCookie:(NSHTTPCookie *)cookie;
@end

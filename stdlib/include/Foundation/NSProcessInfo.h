// The program's arguments, environment and machine.

#import <Foundation/NSDate.h>

@class NSArray<ObjectType>, NSDictionary<KeyType, ObjectType>;

typedef struct {
    NSInteger majorVersion, minorVersion, patchVersion;
} NSOperatingSystemVersion;

enum { NSMACHOperatingSystem = 5 };

@interface NSProcessInfo : NSObject
@property (class, readonly, strong) NSProcessInfo *processInfo;
@property (readonly, copy) NSArray<NSString *> *arguments;
@property (readonly, copy) NSDictionary<NSString *, NSString *> *environment;
@property (copy) NSString *processName;
@property (readonly) int processIdentifier;
@property (readonly, copy) NSString *globallyUniqueString;
@property (readonly, copy) NSString *hostName;
@property (readonly, copy) NSString *userName;
@property (readonly, copy) NSString *fullUserName;
@property (readonly) NSUInteger processorCount;
@property (readonly) NSUInteger activeProcessorCount;
/// What `--max-memory` allows.
@property (readonly) unsigned long long physicalMemory;
@property (readonly) NSTimeInterval systemUptime;
/// Of the system that mobjc models, on every host.
@property (readonly) NSOperatingSystemVersion operatingSystemVersion;
@property (readonly, copy) NSString *operatingSystemVersionString;
- (NSUInteger)operatingSystem;
- (NSString *)operatingSystemName;
- (BOOL)isOperatingSystemAtLeastVersion:(NSOperatingSystemVersion)version;
@end

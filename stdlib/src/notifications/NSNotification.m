// Notifications: a name, a sender and a dictionary.

@interface NSConcreteNotification : NSNotification
@end

@implementation NSConcreteNotification
@end

@implementation NSNotification

+ (instancetype)allocWithZone:(NSZone *)zone {
    return self == NSNotification.class ? [NSConcreteNotification allocWithZone:zone] : [super allocWithZone:zone];
}

+ (instancetype)notificationWithName:(NSNotificationName)name object:(id)object {
    return [self notificationWithName:name object:object userInfo:nil];
}

+ (instancetype)notificationWithName:(NSNotificationName)name object:(id)object userInfo:(NSDictionary *)userInfo {
    return [[self alloc] initWithName:name object:object userInfo:userInfo];
}

- (instancetype)initWithName:(NSNotificationName)name object:(id)object userInfo:(NSDictionary *)userInfo {
    _name = [name copy];
    _object = object;
    _userInfo = userInfo;
    return self;
}

- (instancetype)initWithCoder:(NSCoder *)coder {
    return [self initWithName:[coder decodeObjectForKey:@"NS.name"]
                       object:[coder decodeObjectForKey:@"NS.object"]
                     userInfo:[coder decodeObjectForKey:@"NS.userinfo"]];
}

- (void)encodeWithCoder:(NSCoder *)coder {
    [coder encodeObject:self.name forKey:@"NS.name"];
    [coder encodeObject:self.object forKey:@"NS.object"];
    [coder encodeObject:self.userInfo forKey:@"NS.userinfo"];
}

- (Class)classForCoder { return NSNotification.class; }
- (id)copyWithZone:(NSZone *)zone { return self; }
- (NSUInteger)hash { return self.name.hash; }

- (BOOL)isEqual:(NSNotification *)other {
    return [other isKindOfClass:NSNotification.class] && [self.name isEqual:other.name] &&
           self.object == other.object && (self.userInfo == other.userInfo || [self.userInfo isEqual:other.userInfo]);
}

- (NSString *)description {
    NSMutableString *text = [NSMutableString stringWithFormat:@"%@ %p {name = %@", self.class, self, self.name];
    if (self.object) [text appendFormat:@"; object = %@", self.object];
    if (self.userInfo) [text appendFormat:@"; userInfo = %@", self.userInfo];
    return [text stringByAppendingString:@"}"];
}

@end

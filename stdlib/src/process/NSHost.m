// NSHost, which knows only what NSProcessInfo does.

@implementation NSHost

+ (instancetype)currentHost {
    return [self new];
}

- (NSString *)name {
    return NSProcessInfo.processInfo.hostName;
}

- (NSString *)localizedName {
    return [self.name componentsSeparatedByString:@"."][0];
}

- (NSArray<NSString *> *)names {
    return @[ self.name ];
}

@end

// NSUserDefaults, in memory.

NSString *const NSUserDefaultsDidChangeNotification = @"NSUserDefaultsDidChangeNotification";

static NSMutableDictionary *defaultsDomain(NSString *name) {
    static NSMutableDictionary *domains;
    if (!domains) domains = [NSMutableDictionary dictionary];
    name = name ?: [NSBundle mainBundle].bundleIdentifier ?: [NSProcessInfo processInfo].processName;
    return domains[name] ?: (domains[name] = [NSMutableDictionary dictionary]);
}

/// The pairs `-name value` on the command line.
static NSDictionary *defaultsFromArguments(void) {
    NSArray<NSString *> *arguments = [NSProcessInfo processInfo].arguments;
    NSMutableDictionary *pairs = [NSMutableDictionary dictionary];
    for (NSUInteger index = 1; index + 1 < arguments.count; index++) {
        NSString *flag = arguments[index];
        if (flag.length > 1 && [flag hasPrefix:@"-"]) pairs[[flag substringFromIndex:1]] = arguments[++index];
    }
    return pairs;
}

@implementation NSUserDefaults {
    /// In the order in which they are searched.
    NSDictionary *_fromArguments;
    NSMutableDictionary *_stored, *_registered;
}

+ (NSUserDefaults *)standardUserDefaults {
    static NSUserDefaults *defaults;
    return defaults ?: (defaults = [[NSUserDefaults alloc] init]);
}

- (instancetype)init {
    return [self initWithSuiteName:nil];
}

- (instancetype)initWithSuiteName:(NSString *)name {
    _fromArguments = defaultsFromArguments();
    _stored = defaultsDomain(name);
    _registered = defaultsDomain(@"NSRegistrationDomain");
    return self;
}

- (void)registerDefaults:(NSDictionary *)defaults {
    [_registered addEntriesFromDictionary:defaults];
}

- (NSDictionary *)dictionaryRepresentation {
    NSMutableDictionary *all = [_registered mutableCopy];
    [all addEntriesFromDictionary:_stored];
    [all addEntriesFromDictionary:_fromArguments];
    return [all copy];
}

- (NSDictionary *)persistentDomainForName:(NSString *)name {
    return defaultsDomain(name).count ? [defaultsDomain(name) copy] : nil;
}

- (void)removePersistentDomainForName:(NSString *)name {
    [defaultsDomain(name) removeAllObjects];
}

- (void)setPersistentDomain:(NSDictionary<NSString *, id> *)domain forName:(NSString *)name {
    [defaultsDomain(name) setDictionary:domain];
}

- (BOOL)synchronize {
    return YES;
}

- (id)objectForKey:(NSString *)key {
    return _fromArguments[key] ?: _stored[key] ?: _registered[key];
}

- (id)_objectOfClass:(Class)kind forKey:(NSString *)key {
    return ifKindOf(kind, [self objectForKey:key]);
}

/// A number or a string, both of which answer `-doubleValue` and the like.
- (NSNumber *)_scalarForKey:(NSString *)key {
    return [self _objectOfClass:[NSNumber class] forKey:key] ?: [self _objectOfClass:[NSString class] forKey:key];
}

- (NSString *)stringForKey:(NSString *)key {
    return [self _scalarForKey:key].description;
}

- (NSArray *)arrayForKey:(NSString *)key {
    return [self _objectOfClass:[NSArray class] forKey:key];
}

- (NSArray *)stringArrayForKey:(NSString *)key {
    for (id item in [self arrayForKey:key]) {
        if (![item isKindOfClass:[NSString class]]) return nil;
    }
    return [self arrayForKey:key];
}

- (NSDictionary *)dictionaryForKey:(NSString *)key {
    return [self _objectOfClass:[NSDictionary class] forKey:key];
}

- (NSData *)dataForKey:(NSString *)key {
    return [self _objectOfClass:[NSData class] forKey:key];
}

- (NSURL *)URLForKey:(NSString *)key {
    NSData *archive = [self dataForKey:key];
    if (archive) return [NSKeyedUnarchiver unarchivedObjectOfClass:[NSURL class] fromData:archive error:NULL];
    return optionalFileURL([self stringForKey:key].stringByExpandingTildeInPath);
}

- (NSInteger)integerForKey:(NSString *)key {
    return [self _scalarForKey:key].integerValue;
}

- (float)floatForKey:(NSString *)key {
    return [self _scalarForKey:key].floatValue;
}

- (double)doubleForKey:(NSString *)key {
    return [self _scalarForKey:key].doubleValue;
}

- (BOOL)boolForKey:(NSString *)key {
    return [self _scalarForKey:key].boolValue;
}

- (void)setObject:(id)value forKey:(NSString *)key {
    // A trip through the binary form both checks the value and gives a deep, immutable copy.
    NSPropertyListFormat format = NSPropertyListBinaryFormat_v1_0;
    NSString *problem;
    NSData *data = _MOBJCWritePropertyList(value, format, &problem);
    if (value && !data) {
        [NSException raise:NSInvalidArgumentException
                    format:@"Attempt to insert non-property list object %@ for key %@", value, key];
    }
    [self willChangeValueForKey:key];
    _stored[key] = data ? _MOBJCReadPropertyList(data, 0, &format, &problem) : nil;
    [self didChangeValueForKey:key];
    [[NSNotificationCenter defaultCenter] postNotificationName:NSUserDefaultsDidChangeNotification object:self];
}

- (void)setURL:(NSURL *)url forKey:(NSString *)key {
    [self setObject:!url || url.isFileURL ? (id)url.path : [NSKeyedArchiver archivedDataWithRootObject:url] forKey:key];
}

- (void)setInteger:(NSInteger)value forKey:(NSString *)key {
    [self setObject:@(value) forKey:key];
}

- (void)setFloat:(float)value forKey:(NSString *)key {
    [self setObject:@(value) forKey:key];
}

- (void)setDouble:(double)value forKey:(NSString *)key {
    [self setObject:@(value) forKey:key];
}

- (void)setBool:(BOOL)value forKey:(NSString *)key {
    [self setObject:@(value) forKey:key];
}

- (void)removeObjectForKey:(NSString *)key {
    [self setObject:nil forKey:key];
}

- (id)valueForKey:(NSString *)key {
    return [self objectForKey:key];
}

- (void)setValue:(id)value forKey:(NSString *)key {
    [self setObject:value forKey:key];
}

+ (BOOL)automaticallyNotifiesObserversForKey:(NSString *)key {
    return NO;
}

@end

// NSError.

NSErrorDomain const NSCocoaErrorDomain = @"NSCocoaErrorDomain";
NSErrorDomain const NSPOSIXErrorDomain = @"NSPOSIXErrorDomain";
NSErrorDomain const NSOSStatusErrorDomain = @"NSOSStatusErrorDomain";
NSErrorDomain const NSMachErrorDomain = @"NSMachErrorDomain";
NSErrorDomain const NSURLErrorDomain = @"NSURLErrorDomain";

NSErrorUserInfoKey const NSUnderlyingErrorKey = @"NSUnderlyingError";
NSErrorUserInfoKey const NSMultipleUnderlyingErrorsKey = @"NSMultipleUnderlyingErrorsKey";
NSErrorUserInfoKey const NSLocalizedDescriptionKey = @"NSLocalizedDescription";
NSErrorUserInfoKey const NSLocalizedFailureErrorKey = @"NSLocalizedFailure";
NSErrorUserInfoKey const NSLocalizedFailureReasonErrorKey = @"NSLocalizedFailureReason";
NSErrorUserInfoKey const NSLocalizedRecoverySuggestionErrorKey = @"NSLocalizedRecoverySuggestion";
NSErrorUserInfoKey const NSLocalizedRecoveryOptionsErrorKey = @"NSLocalizedRecoveryOptions";
NSErrorUserInfoKey const NSRecoveryAttempterErrorKey = @"NSRecoveryAttempter";
NSErrorUserInfoKey const NSHelpAnchorErrorKey = @"NSHelpAnchor";
NSErrorUserInfoKey const NSDebugDescriptionErrorKey = @"NSDebugDescription";
NSErrorUserInfoKey const NSStringEncodingErrorKey = @"NSStringEncoding";
NSErrorUserInfoKey const NSURLErrorKey = @"NSURL";
NSErrorUserInfoKey const NSURLErrorFailingURLErrorKey = @"NSErrorFailingURLKey";
NSErrorUserInfoKey const NSURLErrorFailingURLStringErrorKey = @"NSErrorFailingURLStringKey";
NSErrorUserInfoKey const NSFilePathErrorKey = @"NSFilePath";

static NSMutableDictionary *errorProviders;

/// What Foundation says of its own codes. `file` is a quoted name with a space before it, or empty.
static NSString *cocoaErrorText(NSInteger code, NSString *file) {
    NSString *format = nil;
    switch (code) {
    case NSFileNoSuchFileError: format = @"The file%@ doesn’t exist."; break;
    case NSFileReadUnknownError: format = @"The file%@ couldn’t be opened."; break;
    case NSFileReadNoPermissionError:
        format = @"The file%@ couldn’t be opened because you don’t have permission to view it.";
        break;
    case NSFileReadCorruptFileError:
        format = @"The file%@ couldn’t be opened because it isn’t in the correct format.";
        break;
    case NSFileReadNoSuchFileError: format = @"The file%@ couldn’t be opened because there is no such file."; break;
    case NSFileReadInapplicableStringEncodingError:
        format = @"The file%@ couldn’t be opened using the specified text encoding.";
        break;
    case NSFileReadUnknownStringEncodingError:
        format = @"The file%@ couldn’t be opened because the text encoding of its contents can’t be determined.";
        break;
    case NSFileReadUnsupportedSchemeError:
        format = @"The file%@ couldn’t be opened because the specified URL type isn’t supported.";
        break;
    case NSFileWriteInapplicableStringEncodingError:
        format = @"The file%@ couldn’t be saved using the specified text encoding.";
        break;
    case NSFileWriteOutOfSpaceError: format = @"You can’t save the file%@ because the volume is out of space."; break;
    case NSFileWriteVolumeReadOnlyError: format = @"You can’t save the file%@ because the volume is read only."; break;
    case NSFileWriteUnknownError: format = @"The file%@ couldn’t be saved."; break;
    case NSFileWriteNoPermissionError: format = @"You don’t have permission to save the file%@."; break;
    case NSFileWriteFileExistsError:
        format = @"The file%@ couldn’t be saved because a file with the same name already exists.";
        break;
    case NSKeyValueValidationError:
    case NSFormattingError: return @"The value is invalid.";
    case NSUserCancelledError: return @"The operation was cancelled.";
    case NSPropertyListReadCorruptError:
    case NSCoderReadCorruptError: return @"The data couldn’t be read because it isn’t in the correct format.";
    case NSCoderValueNotFoundError: return @"The data couldn’t be read because it is missing.";
    }
    return format ? [NSString stringWithFormat:format, file] : nil;
}

static NSString *cocoaFailureReason(NSInteger code) {
    switch (code) {
    case NSFileNoSuchFileError:
    case NSFileReadNoSuchFileError: return @"The file doesn’t exist.";
    case NSFileReadNoPermissionError:
    case NSFileWriteNoPermissionError: return @"You don’t have permission.";
    case NSFileReadCorruptFileError: return @"The file isn’t in the correct format.";
    case NSPropertyListReadCorruptError:
    case NSCoderReadCorruptError: return @"The data isn’t in the correct format.";
    case NSCoderValueNotFoundError: return @"The data is missing.";
    default: return nil;
    }
}

@implementation NSError {
    NSDictionary *_userInfo;
}

+ (instancetype)errorWithDomain:(NSErrorDomain)domain code:(NSInteger)code userInfo:(NSDictionary *)userInfo {
    return [[self alloc] initWithDomain:domain code:code userInfo:userInfo];
}

- (instancetype)initWithDomain:(NSErrorDomain)domain code:(NSInteger)code userInfo:(NSDictionary *)userInfo {
    if (!domain) {
        [NSException raise:NSInvalidArgumentException format:@"Invalid parameter not satisfying: domain"];
    }
    _domain = [domain copy];
    _code = code;
    _userInfo = [userInfo copy];
    return self;
}

- (NSDictionary *)userInfo {
    return _userInfo ?: @{};
}

+ (void)setUserInfoValueProviderForDomain:(NSErrorDomain)domain
                                 provider:(id (^)(NSError *error, NSErrorUserInfoKey key))provider {
    if (!errorProviders) errorProviders = [NSMutableDictionary dictionary];
    errorProviders[domain] = provider;
}

+ (id (^)(NSError *error, NSErrorUserInfoKey key))userInfoValueProviderForDomain:(NSErrorDomain)domain {
    return errorProviders[domain];
}

- (id)_userInfoValue:(NSErrorUserInfoKey)key {
    id (^provider)(NSError *, NSErrorUserInfoKey) = [NSError userInfoValueProviderForDomain:self.domain];
    return self.userInfo[key] ?: (provider ? provider(self, key) : nil);
}

/// The text that the error was given, or that its domain has for its code.
- (NSString *)_specificDescription {
    NSString *text = [self _userInfoValue:NSLocalizedDescriptionKey];
    if (text) return text;
    NSString *failure = [self _userInfoValue:NSLocalizedFailureErrorKey], *reason = self.localizedFailureReason;
    if (failure) return reason ? [NSString stringWithFormat:@"%@ %@", failure, reason] : failure;
    if (![self.domain isEqualToString:NSCocoaErrorDomain]) return nil;
    id invalid = self.userInfo[@"NSInvalidValue"];
    if (invalid) return [NSString stringWithFormat:@"The value “%@” is invalid.", invalid];
    NSString *name = [self.userInfo[NSFilePathErrorKey] ?: self.userInfo[NSURLErrorKey] lastPathComponent];
    return cocoaErrorText(self.code, name.length ? [NSString stringWithFormat:@" “%@”", name] : @"");
}

- (NSString *)localizedDescription {
    NSString *text = [self _specificDescription];
    if (text) return text;
    NSString *detail = self.localizedFailureReason;
    if (!detail) {
        NSDictionary *shortNames = @{NSCocoaErrorDomain : @"Cocoa", NSOSStatusErrorDomain : @"OSStatus"};
        NSString *domain = self.domain ? shortNames[self.domain] ?: self.domain : nil;
        detail = [NSString stringWithFormat:@"(%@ error %ld.)", domain, self.code];
    }
    return [@"The operation couldn’t be completed. " stringByAppendingString:detail];
}

- (NSString *)localizedFailureReason {
    NSString *reason = [self _userInfoValue:NSLocalizedFailureReasonErrorKey];
    if (reason) return reason;
    if ([self.domain isEqualToString:NSCocoaErrorDomain]) return cocoaFailureReason(self.code);
    return [self.domain isEqualToString:NSPOSIXErrorDomain] ? @(strerror((int)self.code)) : nil;
}

- (NSString *)localizedRecoverySuggestion {
    return [self _userInfoValue:NSLocalizedRecoverySuggestionErrorKey];
}

- (NSArray<NSString *> *)localizedRecoveryOptions {
    return [self _userInfoValue:NSLocalizedRecoveryOptionsErrorKey];
}

- (id)recoveryAttempter {
    return [self _userInfoValue:NSRecoveryAttempterErrorKey];
}

- (NSString *)helpAnchor {
    return [self _userInfoValue:NSHelpAnchorErrorKey];
}

- (NSArray<NSError *> *)underlyingErrors {
    NSError *single = self.userInfo[NSUnderlyingErrorKey];
    NSArray *several = self.userInfo[NSMultipleUnderlyingErrorsKey] ?: @[];
    return single ? [@[ single ] arrayByAddingObjectsFromArray:several] : several;
}

- (NSString *)description {
    NSDictionary *info = self.userInfo;
    NSString *text = info[NSLocalizedDescriptionKey] ?: info[NSDebugDescriptionErrorKey];
    if (!text) text = [self _specificDescription] ?: self.localizedFailureReason;
    NSMutableString *description =
        [NSMutableString stringWithFormat:@"Error Domain=%@ Code=%ld \"%@\"", self.domain, self.code, text];
    NSMutableArray *pairs = [NSMutableArray array];
    for (id key in info) {
        id value = info[key];
        BOOL isError = [value isKindOfClass:[NSError class]];
        [pairs addObject:isError ? [NSString stringWithFormat:@"%@=%p {%@}", key, value, value]
                                 : [NSString stringWithFormat:@"%@=%@", key, value]];
    }
    if (pairs.count) [description appendFormat:@" UserInfo={%@}", [pairs componentsJoinedByString:@", "]];
    return description;
}

- (BOOL)isEqual:(id)object {
    if (![object isKindOfClass:[NSError class]]) return NO;
    NSError *other = object;
    return self.code == other.code && [self.domain isEqual:other.domain] && [self.userInfo isEqual:other.userInfo];
}

- (NSUInteger)hash {
    return self.domain.hash ^ self.code;
}

- (id)copyWithZone:(NSZone *)zone {
    return self;
}

+ (BOOL)supportsSecureCoding {
    return YES;
}

- (void)encodeWithCoder:(NSCoder *)coder {
    [coder encodeObject:_domain forKey:@"NSDomain"];
    [coder encodeInteger:_code forKey:@"NSCode"];
    [coder encodeObject:_userInfo forKey:@"NSUserInfo"];
}

- (instancetype)initWithCoder:(NSCoder *)coder {
    return [self initWithDomain:[coder decodeObjectForKey:@"NSDomain"]
                           code:[coder decodeIntegerForKey:@"NSCode"]
                       userInfo:[coder decodeObjectForKey:@"NSUserInfo"]];
}

@end

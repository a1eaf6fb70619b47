// <os/log.h>.

os_log_t os_log_create(const char *subsystem, const char *category) { return [[NSObject alloc] init]; }
bool os_log_type_enabled(os_log_t log, os_log_type_t type) { return log != OS_LOG_DISABLED; }

void os_log_with_type(os_log_t log, os_log_type_t type, const char *format, ...) {
    if (!os_log_type_enabled(log, type)) return;
    va_list arguments;
    va_start(arguments, format);
    NSMutableString *plain = [NSMutableString stringWithUTF8String:format];
    // Annotations such as `%{public}@` mean nothing here.
    [plain replaceOccurrencesOfString:@"%\\{[^}]*\\}"
                           withString:@"%"
                              options:NSRegularExpressionSearch
                                range:NSMakeRange(0, plain.length)];
    NSLogv(plain, arguments);
}

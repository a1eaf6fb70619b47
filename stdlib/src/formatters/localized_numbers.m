// Numbers with a locale's separators, for formatters and for `-initWithFormat:locale:`.

/// `digits` with `separator` before the last `size` of them, and then before every `secondarySize`.
static NSString *groupDigits(NSString *digits, NSString *separator, NSUInteger size, NSUInteger secondarySize) {
    NSMutableString *grouped = [digits mutableCopy];
    for (NSUInteger left = digits.length; size > 0 && left > size; size = secondarySize ?: size) {
        left -= size;
        [grouped insertString:separator atIndex:left];
    }
    return grouped;
}

/// A number that C has written, with the separators of `locale`.
static NSString *localizedDecimal(NSString *number, NSLocale *locale) {
    NSRange whole = [number rangeOfString:@"\\d+" options:NSRegularExpressionSearch];
    if (whole.length == 0) return number;
    NSString *grouped = groupDigits([number substringWithRange:whole], locale.groupingSeparator, 3, 0);
    number = [number stringByReplacingOccurrencesOfString:@"." withString:locale.decimalSeparator];
    return [number stringByReplacingCharactersInRange:whole withString:grouped];
}

/// Fills in a format, and writes its decimal numbers as `locale` does.
static NSString *formatInLocale(NSString *format, NSLocale *locale, va_list arguments) {
    // A character that text never holds marks where each number begins and ends.
    NSString *marked = [format stringByReplacingOccurrencesOfString:@"(%%)|(%[-+ #'\\d$.*]*[hlqLztj]*[diufFgG])"
                                                         withString:@"$1\uFDD0$2\uFDD0"
                                                            options:NSRegularExpressionSearch
                                                              range:wholeRangeOf(format)];
    NSString *filled = [[NSString alloc] initWithFormat:marked arguments:arguments];
    NSArray *pieces = [filled componentsSeparatedByString:@"\uFDD0"];
    NSMutableString *result = [NSMutableString string];
    for (NSUInteger index = 0; index < pieces.count; index++) {
        [result appendString:index % 2 ? localizedDecimal(pieces[index], locale) : pieces[index]];
    }
    return result;
}

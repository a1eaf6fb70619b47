// The sizes of files and memory, in the largest unit that fits.

@implementation NSByteCountFormatter

+ (NSString *)stringFromByteCount:(long long)count countStyle:(NSByteCountFormatterCountStyle)style {
    NSByteCountFormatter *formatter = [self new];
    formatter.countStyle = style;
    return [formatter stringFromByteCount:count];
}

- (instancetype)init {
    _allowsNonnumericFormatting = _includesUnit = _includesCount = YES;
    return self;
}

- (id)copyWithZone:(NSZone *)zone {
    NSByteCountFormatter *copy = [super copyWithZone:zone];
    copy.allowedUnits = _allowedUnits;
    copy.countStyle = _countStyle;
    copy.allowsNonnumericFormatting = _allowsNonnumericFormatting;
    copy.includesUnit = _includesUnit;
    copy.includesCount = _includesCount;
    copy.zeroPadsFractionDigits = _zeroPadsFractionDigits;
    return copy;
}

- (NSString *)stringForObjectValue:(id)value {
    return [value isKindOfClass:[NSNumber class]] ? [self stringFromByteCount:[value longLongValue]] : nil;
}

- (NSString *)stringFromByteCount:(long long)count {
    NSArray *units = @[ count == 1 ? @"byte" : @"bytes", @"KB", @"MB", @"GB", @"TB", @"PB", @"EB" ];
    BOOL isBinary =
        _countStyle == NSByteCountFormatterCountStyleMemory || _countStyle == NSByteCountFormatterCountStyleBinary;
    double step = isBinary ? 1024 : 1000;
    NSUInteger allowed = (_allowedUnits & 0x7F) ?: 0x7F, unit = __builtin_ctzl(allowed);
    BOOL spellsZero = count == 0 && _allowsNonnumericFormatting && unit <= 1;
    for (NSUInteger larger = unit + 1; larger < units.count; larger++) {
        if (allowed >> larger & 1 && (fabs((double)count) >= pow(step, larger) || (spellsZero && larger == 1))) {
            unit = larger;
        }
    }
    NSNumberFormatter *formatter = [NSNumberFormatter new];
    formatter.numberStyle = NSNumberFormatterDecimalStyle;
    formatter.maximumFractionDigits = unit < 2 ? 0 : unit == 2 ? 1 : 2;
    if (_zeroPadsFractionDigits) formatter.minimumFractionDigits = formatter.maximumFractionDigits;
    NSString *number = spellsZero ? @"Zero" : [formatter stringFromNumber:@(count / pow(step, unit))];
    if (_includesCount && _includesUnit) return [NSString stringWithFormat:@"%@ %@", number, units[unit]];
    return _includesCount ? number : _includesUnit ? units[unit] : @"";
}

@end

// The sizes of files and memory, in the largest unit that fits.

/// The units, by their bits in `allowedUnits`.
enum { bytesUnit, kilobytesUnit, megabytesUnit, byteUnitCount = 7 };

@implementation NSByteCountFormatter

+ (NSString *)stringFromByteCount:(long long)count countStyle:(NSByteCountFormatterCountStyle)style {
    NSByteCountFormatter *formatter = [self new];
    formatter.countStyle = style;
    return [formatter stringFromByteCount:count];
}

- (instancetype)init {
    _allowsNonnumericFormatting = _includesUnit = _includesCount = _adaptive = YES;
    return self;
}

- (id)copyWithZone:(NSZone *)zone {
    return formatterLike(self, @"allowedUnits countStyle allowsNonnumericFormatting includesUnit includesCount "
                               @"includesActualByteCount adaptive zeroPadsFractionDigits");
}

- (NSString *)stringForObjectValue:(id)value {
    return [value isKindOfClass:[NSNumber class]] ? [self stringFromByteCount:[value longLongValue]] : nil;
}

- (double)_bytesInUnit:(int)unit {
    BOOL isBinary =
        _countStyle == NSByteCountFormatterCountStyleMemory || _countStyle == NSByteCountFormatterCountStyleBinary;
    return pow(isBinary ? 1024 : 1000, unit);
}

/// The largest allowed unit that `count` fills, or else the smallest allowed one.
- (int)_unitFor:(double)count {
    NSUInteger all = (1 << byteUnitCount) - 1, allowed = (_allowedUnits & all) ?: all;
    int unit = __builtin_ctzl(allowed);
    for (int larger = unit + 1; larger < byteUnitCount; larger++) {
        if (allowed >> larger & 1 && fabs(count) >= [self _bytesInUnit:larger]) unit = larger;
    }
    return unit;
}

- (NSString *)_numberOf:(long long)count inUnit:(int)unit {
    double amount = count / [self _bytesInUnit:unit];
    NSNumberFormatter *formatter = [NSNumberFormatter new];
    formatter.numberStyle = NSNumberFormatterDecimalStyle;
    if (_adaptive || unit == bytesUnit) {
        formatter.maximumFractionDigits = unit < megabytesUnit ? 0 : unit == megabytesUnit ? 1 : 2;
    } else {
        formatter.maximumFractionDigits = fabs(amount) < 10 ? 2 : fabs(amount) < 100 ? 1 : 0;
    }
    if (_zeroPadsFractionDigits) formatter.minimumFractionDigits = formatter.maximumFractionDigits;
    return [formatter stringFromNumber:@(amount)];
}

- (NSString *)stringFromByteCount:(long long)count {
    int unit = [self _unitFor:count];
    // Nothing is "Zero KB", if that unit is allowed.
    BOOL spellsZero = count == 0 && _allowsNonnumericFormatting && unit <= kilobytesUnit;
    if (spellsZero) unit = [self _unitFor:[self _bytesInUnit:kilobytesUnit]];

    NSString *number = spellsZero ? @"Zero" : [self _numberOf:count inUnit:unit];
    NSString *name = @[ count == 1 ? @"byte" : @"bytes", @"KB", @"MB", @"GB", @"TB", @"PB", @"EB" ][unit];
    if (!_includesCount || !_includesUnit) return _includesCount ? number : _includesUnit ? name : @"";
    if (!_includesActualByteCount || unit == bytesUnit || count == 0)
        return [number stringByAppendingFormat:@" %@", name];
    return [number stringByAppendingFormat:@" %@ (%@ bytes)", name, [self _numberOf:count inUnit:bytesUnit]];
}

@end

// Writing and reading numbers by a formatter's settings.

/// What lies between `prefix` and `suffix`, or nil if `text` lacks either.
static NSString *betweenAffixes(NSString *text, NSString *prefix, NSString *suffix) {
    BOOL hasBoth = (!prefix.length || [text hasPrefix:prefix]) && (!suffix.length || [text hasSuffix:suffix]);
    if (!hasBoth || text.length < prefix.length + suffix.length) return nil;
    return [text substringWithRange:NSMakeRange(prefix.length, text.length - prefix.length - suffix.length)];
}

@implementation NSNumberFormatter

+ (NSString *)localizedStringFromNumber:(NSNumber *)number numberStyle:(NSNumberFormatterStyle)style {
    NSNumberFormatter *formatter = [self new];
    formatter.numberStyle = style;
    return [formatter stringFromNumber:number];
}

- (NSString *)_decimalMark {
    return [self.positiveFormat containsString:@"¤"] ? self.currencyDecimalSeparator : self.decimalSeparator;
}

- (NSString *)_groupingMark {
    return [self.positiveFormat containsString:@"¤"] ? self.currencyGroupingSeparator : self.groupingSeparator;
}

- (_MOBJCDigits)_scaledDigitsOf:(NSNumber *)number {
    double multiplier = (self.multiplier ?: @1).doubleValue, increment = self.roundingIncrement.doubleValue;
    // A power of ten only moves the point, and so loses nothing.
    NSInteger shift = multiplier > 0 ? lround(log10(multiplier)) : 0;
    if (multiplier != pow(10, shift) || increment > 0) {
        number = @(number.doubleValue * multiplier);
        shift = 0;
    }
    if (increment > 0) {
        _MOBJCDigits steps = digitsOf(@(number.doubleValue / increment));
        roundDigits(&steps, steps.point, self.roundingMode);
        double magnitude = digitsBetween(&steps, 0, steps.point).doubleValue * increment;
        number = @([NSString stringWithFormat:@"%.15g", steps.isNegative ? -magnitude : magnitude].doubleValue);
    }
    _MOBJCDigits digits = digitsOf(number);
    digits.point += shift;
    return digits;
}

/// Rounds `digits`, and returns how many of them to show after the point.
- (NSInteger)_round:(_MOBJCDigits *)digits isScientific:(BOOL)isScientific {
    if (digits->count == 0) digits->point = self.usesSignificantDigits || isScientific;
    if (self.usesSignificantDigits) {
        roundDigits(digits, self.maximumSignificantDigits, self.roundingMode);
        return MAX(digits->count, (NSInteger)self.minimumSignificantDigits) - (isScientific ? 1 : digits->point);
    }
    NSInteger most = self.maximumFractionDigits;
    BOOL keepsAll = isScientific && most == 0 && ![self.positiveFormat containsString:@"0E"];
    if (!keepsAll) roundDigits(digits, (isScientific ? 1 : digits->point) + most, self.roundingMode);
    NSInteger needed = digits->count ? digits->count - (isScientific ? 1 : digits->point) : 0;
    return MAX(needed, (NSInteger)self.minimumFractionDigits);
}

- (NSString *)_magnitudeOf:(_MOBJCDigits *)digits {
    NSString *exponentPattern = [self _implied][@"exponent"];
    BOOL isScientific = exponentPattern.length > 0;
    NSInteger fractionCount = [self _round:digits isScientific:isScientific], point = isScientific ? 1 : digits->point;
    NSInteger integerCount =
        MIN(MAX(point, (NSInteger)self.minimumIntegerDigits), (NSInteger)self.maximumIntegerDigits);
    if (integerCount == 0 && (fractionCount <= 0 || self.usesSignificantDigits)) integerCount = 1;
    NSString *integer = digitsBetween(digits, point - integerCount, point);
    if (self.usesGroupingSeparator) {
        integer = groupDigits(integer, [self _groupingMark], self.groupingSize ?: 3, self.secondaryGroupingSize);
    }
    NSMutableString *text = [integer mutableCopy];
    if (fractionCount > 0 || self.alwaysShowsDecimalSeparator) [text appendString:[self _decimalMark]];
    [text appendString:digitsBetween(digits, point, point + fractionCount)];
    if (isScientific) {
        BOOL showsPlus = [exponentPattern containsString:@"+"];
        NSString *sign = digits->point < 1 ? self.minusSign : showsPlus ? self.plusSign : @"";
        [text appendFormat:@"%@%@%0*ld", self.exponentSymbol, sign, (int)exponentPattern.length - 1 - showsPlus,
                           labs(digits->point - 1)];
    }
    return text;
}

- (NSString *)stringFromNumber:(NSNumber *)number {
    return number ? [self stringForObjectValue:number] : nil;
}

- (NSString *)stringForObjectValue:(NSNumber *)number {
    if (![number isKindOfClass:[NSNumber class]]) return number ? nil : self.nilSymbol;
    double value = number.doubleValue * (self.multiplier ?: @1).doubleValue;
    if (isnan(value)) return self.notANumberSymbol;
    if (isinf(value)) return value > 0 ? self.positiveInfinitySymbol : self.negativeInfinitySymbol;
    if (value == 0 && self.zeroSymbol) return self.zeroSymbol;
    _MOBJCDigits digits = [self _scaledDigitsOf:number];
    if (self.numberStyle == NSNumberFormatterSpellOutStyle && digits.point <= mostSpeltDigits) {
        return spellDigits(&digits, [self.locale.languageCode isEqual:@"zh"]);
    }

    NSString *magnitude = [self _magnitudeOf:&digits];
    NSString *prefix = digits.isNegative ? self.negativePrefix : self.positivePrefix;
    NSString *suffix = digits.isNegative ? self.negativeSuffix : self.positiveSuffix;
    if (self.numberStyle == NSNumberFormatterOrdinalStyle) suffix = ordinalSuffix(&digits);
    NSUInteger length = prefix.length + magnitude.length + suffix.length;
    if (length >= self.formatWidth) return [NSString stringWithFormat:@"%@%@%@", prefix, magnitude, suffix];
    NSMutableArray *parts = [@[ prefix, magnitude, suffix ] mutableCopy];
    NSString *padding = [@"" stringByPaddingToLength:self.formatWidth - length withString:self.paddingCharacter
                                     startingAtIndex:0];
    [parts insertObject:padding atIndex:self.paddingPosition];
    return [parts componentsJoinedByString:@""];
}

/// `text` as C would write the number, or nil if it is none.
- (NSString *)_plainFormOf:(NSString *)text {
    NSString *negative = betweenAffixes(text, self.negativePrefix, self.negativeSuffix);
    NSString *plain = negative ?: betweenAffixes(text, self.positivePrefix, self.positiveSuffix);
    if (!plain && self.isLenient) plain = text;
    if (self.numberStyle == NSNumberFormatterOrdinalStyle) {
        plain = [plain stringByTrimmingCharactersInSet:NSCharacterSet.letterCharacterSet];
    }
    if (self.usesGroupingSeparator || self.isLenient) {
        plain = [plain stringByReplacingOccurrencesOfString:[self _groupingMark] withString:@""];
    }
    if (![[self _decimalMark] isEqual:@"."] && [plain containsString:@"."]) return nil;
    plain = [plain stringByReplacingOccurrencesOfString:[self _decimalMark] withString:@"."];
    if (negative) plain = [@"-" stringByAppendingString:plain ?: @""];
    NSString *syntax = @"\\A-?(?:[0-9]+\\.?[0-9]*|\\.[0-9]+)(?:[eE][-+]?[0-9]+)?\\z";
    return [plain rangeOfString:syntax options:NSRegularExpressionSearch].length ? plain : nil;
}

- (NSNumber *)_numberOfDigits:(NSString *)text {
    NSString *plain = [self _plainFormOf:text];
    if (!plain) return [text isEqual:self.zeroSymbol] ? @0 : nil;
    if (self.multiplier) plain = @(plain.doubleValue / self.multiplier.doubleValue).stringValue;
    if (self.generatesDecimalNumbers) return [NSDecimalNumber decimalNumberWithString:plain];
    NSNumber *integer = @(plain.longLongValue);
    return integer.doubleValue == plain.doubleValue ? integer : @(plain.doubleValue);
}

- (NSNumber *)numberFromString:(NSString *)string {
    NSString *text = [string stringByTrimmingCharactersInSet:NSCharacterSet.whitespaceCharacterSet];
    if (text.length == 0) return nil;
    NSNumber *number =
        self.numberStyle == NSNumberFormatterSpellOutStyle ? numberOfWords(text) : [self _numberOfDigits:text];
    if (!self.allowsFloats && number.doubleValue != trunc(number.doubleValue)) return nil;
    if (self.minimum && [number compare:self.minimum] == NSOrderedAscending) return nil;
    return self.maximum && [number compare:self.maximum] == NSOrderedDescending ? nil : number;
}

- (BOOL)getObjectValue:(out id *)value forString:(NSString *)string errorDescription:(out NSString **)error {
    NSNumber *number = [self numberFromString:string];
    if (number && value) *value = number;
    if (!number && error) *error = @"Error";
    return number != nil;
}

@end

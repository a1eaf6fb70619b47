// A number as decimal digits: rounding them, and saying them in English or Chinese.

typedef struct {
    BOOL isNegative;
    /// How many digits stand before the decimal point. It may be negative, or more than there are.
    NSInteger point;
    /// With no zeros at either end, so zero has none.
    char digits[64];
    NSInteger count;
} _MOBJCDigits;

/// The fewest digits that stand for `number`, so that 2.675 rounds as it is written and not as it is stored.
static _MOBJCDigits digitsOf(NSNumber *number) {
    char shortest[32];
    const char *text = shortest;
    if ([number isKindOfClass:[NSDecimalNumber class]] || !strchr("fd", *number.objCType)) {
        text = number.stringValue.UTF8String;
    } else {
        int precision = DBL_DIG;
        do snprintf(shortest, sizeof shortest, "%.*g", precision++, number.doubleValue);
        while (strtod(shortest, NULL) != number.doubleValue);
    }
    _MOBJCDigits result = {.isNegative = *text == '-'};
    BOOL isFraction = NO;
    for (text += result.isNegative; *text && *text != 'e'; text++) {
        if (*text == '.') {
            isFraction = YES;
        } else if (*text == '0' && result.count == 0) {
            result.point -= isFraction;
        } else {
            if (result.count < sizeof result.digits) result.digits[result.count++] = *text;
            result.point += !isFraction;
        }
    }
    if (*text) result.point += atoi(text + 1);
    while (result.count > 0 && result.digits[result.count - 1] == '0') result.count--;
    return result;
}

static char digitAt(const _MOBJCDigits *number, NSInteger index) {
    return index >= 0 && index < number->count ? number->digits[index] : '0';
}

/// The digits from `start` up to `end`, counted from the first that is not zero.
static NSString *digitsBetween(const _MOBJCDigits *number, NSInteger start, NSInteger end) {
    if (end <= start) return @"";
    char text[end - start + 1];
    for (NSInteger index = start; index < end; index++) text[index - start] = digitAt(number, index);
    text[end - start] = '\0';
    return @(text);
}

/// Rounds to the first `kept` digits.
static void roundDigits(_MOBJCDigits *number, NSInteger kept, NSNumberFormatterRoundingMode mode) {
    if (kept >= number->count || number->count == 0) return;
    char first = digitAt(number, kept);
    BOOL isHalf = first == '5' && kept + 1 == number->count, growsAway = first >= '5';
    switch (mode) {
    case NSNumberFormatterRoundCeiling: growsAway = !number->isNegative; break;
    case NSNumberFormatterRoundFloor: growsAway = number->isNegative; break;
    case NSNumberFormatterRoundDown: growsAway = NO; break;
    case NSNumberFormatterRoundUp: growsAway = YES; break;
    case NSNumberFormatterRoundHalfEven: growsAway &= !isHalf || digitAt(number, kept - 1) % 2; break;
    case NSNumberFormatterRoundHalfDown: growsAway &= !isHalf; break;
    case NSNumberFormatterRoundHalfUp: break;
    }
    number->count = MAX(kept, 0L);
    while (number->count > 0 && number->digits[number->count - 1] == (growsAway ? '9' : '0')) number->count--;
    if (growsAway && number->count > 0) {
        number->digits[number->count - 1]++;
    } else if (growsAway) {
        number->digits[number->count++] = '1';
        number->point += 1 - MIN(kept, 0L);
    }
}

static NSArray<NSString *> *smallNumberWords(void) {
    return [@"zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen "
            @"seventeen eighteen nineteen" componentsSeparatedByString:@" "];
}

static NSArray<NSString *> *tensWords(void) {
    return [@"twenty thirty forty fifty sixty seventy eighty ninety" componentsSeparatedByString:@" "];
}

/// The names of a thousand, and of each power of it.
static NSArray<NSString *> *scaleWords(void) {
    return @[ @"thousand", @"million", @"billion", @"trillion", @"quadrillion" ];
}

enum { mostSpeltDigits = 18 };

static NSString *spellInteger(long long value) {
    if (value < 20) return smallNumberWords()[value];
    long long unit = value < 100 ? 10 : 100;
    NSString *name = @"hundred";
    for (long long power = 1000, scale = 0; value >= power; power *= 1000) {
        unit = power;
        name = scaleWords()[scale++];
    }
    NSString *head = unit == 10 ? tensWords()[value / 10 - 2]
                                : [spellInteger(value / unit) stringByAppendingFormat:@" %@", name];
    if (value % unit == 0) return head;
    return [head stringByAppendingFormat:@"%c%@", unit == 10 ? '-' : ' ', spellInteger(value % unit)];
}

static NSString *chineseDigit(long long digit) {
    return [@"〇一二三四五六七八九" substringWithRange:NSMakeRange(digit, 1)];
}

static NSString *spellChineseInteger(long long value, BOOL isFirst) {
    static const long long units[] = {100000000, 10000, 1000, 100, 10};
    if (value < 10) return chineseDigit(value);
    int rank = 0;
    while (value < units[rank]) rank++;
    long long unit = units[rank], rest = value % unit;
    NSString *count = isFirst && value < 20 ? @"" : spellChineseInteger(value / unit, isFirst);
    NSString *head = [count stringByAppendingFormat:@"%C", [@"亿万千百十" characterAtIndex:rank]];
    if (rest == 0) return head;
    return [head stringByAppendingFormat:@"%@%@", rest < unit / 10 ? @"〇" : @"", spellChineseInteger(rest, NO)];
}

static NSString *spellDigits(const _MOBJCDigits *number, BOOL isChinese) {
    NSString *(^spell)(long long) = ^(long long value) {
        return isChinese ? spellChineseInteger(value, YES) : spellInteger(value);
    };
    NSMutableArray *words = [NSMutableArray array];
    if (number->isNegative && number->count) [words addObject:isChinese ? @"负" : @"minus"];
    [words addObject:spell(digitsBetween(number, 0, number->point).longLongValue)];
    if (number->count > MAX(number->point, 0L)) [words addObject:isChinese ? @"点" : @"point"];
    for (NSInteger index = number->point; number->count && index < number->count; index++) {
        [words addObject:spell(digitAt(number, index) - '0')];
    }
    return [words componentsJoinedByString:isChinese ? @"" : @" "];
}

static NSNumber *numberOfWords(NSString *text) {
    long long total = 0, group = 0, sign = 1;
    NSMutableString *fraction = nil;
    NSCharacterSet *separators = [NSCharacterSet characterSetWithCharactersInString:@" -"];
    for (NSString *word in [text.lowercaseString componentsSeparatedByCharactersInSet:separators]) {
        NSUInteger small = [smallNumberWords() indexOfObject:word], tens = [tensWords() indexOfObject:word];
        NSUInteger scale = [scaleWords() indexOfObject:word];
        if (fraction) {
            if (small > 9) return nil;
            [fraction appendFormat:@"%lu", small];
        } else if (small != NSNotFound || tens != NSNotFound) {
            group += small != NSNotFound ? small : 10 * tens + 20;
        } else if (scale != NSNotFound) {
            total += group * (long long)pow(1000, scale + 1);
            group = 0;
        } else if ([word isEqual:@"hundred"]) {
            group *= 100;
        } else if ([word isEqual:@"minus"]) {
            sign = -1;
        } else if ([word isEqual:@"point"]) {
            fraction = [NSMutableString stringWithString:@"0."];
        } else if (![word isEqual:@"and"]) {
            return nil;
        }
    }
    return fraction ? @(sign * (total + group + fraction.doubleValue)) : @(sign * (total + group));
}

static NSString *ordinalSuffix(const _MOBJCDigits *number) {
    char last = digitAt(number, number->point - 1);
    if (digitAt(number, number->point - 2) == '1') return @"th";
    return last == '1' ? @"st" : last == '2' ? @"nd" : last == '3' ? @"rd" : @"th";
}

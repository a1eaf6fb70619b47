// <regex.h>, on NSRegularExpression. Text is read as Latin 1, so that an offset in characters is one in bytes.

static NSString *textOfBytes(const char *bytes) {
    return [NSString stringWithCString:bytes encoding:NSISOLatin1StringEncoding];
}

/// Appends the bracket expression that starts at `*pattern`, and moves to its last character.
static void translateBrackets(const char **pattern, int flags, NSMutableString *result) {
    const char *next = *pattern + 1;
    BOOL isNegated = *next == '^';
    next += isNegated;
    [result appendString:!isNegated ? @"[" : flags & REG_NEWLINE ? @"[^\\n" : @"[^"];
    for (const char *first = next; *next && (*next != ']' || next == first); next++) {
        const char *classEnd = next[0] == '[' && next[1] == ':' ? strstr(next + 2, ":]") : NULL;
        if (classEnd) {
            [result appendFormat:@"[%.*s]", (int)(classEnd + 2 - next), next];
            next = classEnd + 1;
        } else {
            BOOL isRange = *next == '-' && next != first && next[1] != ']';
            [result appendFormat:isRange ? @"%c" : @"\\x{%x}", (unsigned char)*next];
        }
    }
    if (*next) [result appendString:@"]"];
    *pattern = *next ? next : next - 1;
}

/// `pattern` in ICU's syntax.
static NSString *translatePOSIXPattern(const char *pattern, int flags) {
    NSMutableString *result = [NSMutableString string];
    for (const char *start = pattern; *pattern; pattern++) {
        BOOL isEscaped = *pattern == '\\' && pattern[1];
        unichar character = (unsigned char)*(pattern += isEscaped);
        // In the basic syntax these are plain characters, which a backslash makes special.
        if (!(flags & REG_EXTENDED) && strchr("(){}|+?", character)) isEscaped = !isEscaped;
        if (!(flags & REG_EXTENDED) && character == '*' && pattern == start) isEscaped = YES;
        if (isEscaped) {
            [result appendFormat:@"\\%C", character];
        } else if (character == '[') {
            translateBrackets(&pattern, flags, result);
        } else {
            [result appendFormat:character == '$' && !(flags & REG_NEWLINE) ? @"\\z" : @"%C", character];
        }
    }
    return result;
}

int regcomp(regex_t *regex, const char *pattern, int flags) {
    NSRegularExpressionOptions options = NSRegularExpressionUseUnixLineSeparators;
    options |= flags & REG_NEWLINE ? NSRegularExpressionAnchorsMatchLines : NSRegularExpressionDotMatchesLineSeparators;
    if (flags & REG_ICASE) options |= NSRegularExpressionCaseInsensitive;
    NSString *translated = translatePOSIXPattern(pattern, flags);
    NSRegularExpression *expression = [[NSRegularExpression alloc] initWithPattern:translated options:options
                                                                             error:NULL];
    *regex = (regex_t){expression.numberOfCaptureGroups, flags, CFBridgingRetain(expression)};
    return expression ? 0 : REG_BADPAT;
}

int regexec(const regex_t *regex, const char *text, size_t count, regmatch_t *matches, int flags) {
    // A character outside the searched range keeps an anchor from matching at that end.
    NSString *before = flags & REG_NOTBOL ? @" " : @"", *after = flags & REG_NOTEOL ? @" " : @"";
    NSString *subject = [NSString stringWithFormat:@"%@%@%@", before, textOfBytes(text), after];
    NSRegularExpression *expression = (__bridge id)regex->re_expression;
    NSTextCheckingResult *match = [expression firstMatchInString:subject
                                                         options:NSMatchingWithoutAnchoringBounds
                                                           range:NSMakeRange(before.length, strlen(text))];
    if (!match) return REG_NOMATCH;
    for (size_t group = 0; group < count && !(regex->re_flags & REG_NOSUB); group++) {
        NSRange range = group < match.numberOfRanges ? [match rangeAtIndex:group] : NSMakeRange(NSNotFound, 0);
        regoff_t start = range.location - before.length;
        matches[group] =
            range.location == NSNotFound ? (regmatch_t){-1, -1} : (regmatch_t){start, start + range.length};
    }
    return 0;
}

size_t regerror(int status, const regex_t *regex, char *buffer, size_t size) {
    const char *text = status == REG_NOMATCH ? "regexec() failed to match" : "invalid regular expression";
    return snprintf(buffer, size, "%s", text) + 1;
}

void regfree(regex_t *regex) {
    CFBridgingRelease(regex->re_expression);
    regex->re_expression = NULL;
}

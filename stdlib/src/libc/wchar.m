// Wide strings.

size_t wcslen(const wchar_t *text) {
    size_t length = 0;
    while (text[length]) length++;
    return length;
}

int wcsncmp(const wchar_t *left, const wchar_t *right, size_t limit) {
    for (size_t index = 0; index < limit; index++) {
        if (left[index] != right[index] || !left[index]) return left[index] - right[index];
    }
    return 0;
}

int wcscmp(const wchar_t *left, const wchar_t *right) { return wcsncmp(left, right, SIZE_MAX); }
wchar_t *wcscpy(wchar_t *to, const wchar_t *from) { return memcpy(to, from, (wcslen(from) + 1) * sizeof *from); }

wchar_t *wcscat(wchar_t *to, const wchar_t *from) {
    wcscpy(to + wcslen(to), from);
    return to;
}

wchar_t *wcschr(const wchar_t *text, wchar_t character) {
    while (*text && *text != character) text++;
    return *text == character ? (wchar_t *)text : NULL;
}

wchar_t *wcsncpy(wchar_t *to, const wchar_t *from, size_t size) {
    for (size_t index = 0; index < size; index++) to[index] = *from ? *from++ : 0;
    return to;
}

wchar_t *wcsstr(const wchar_t *text, const wchar_t *wanted) {
    for (size_t length = wcslen(wanted); wcsncmp(text, wanted, length); text++) {
        if (!*text) return NULL;
    }
    return (wchar_t *)text;
}

wchar_t *wcsrchr(const wchar_t *text, wchar_t character) {
    for (size_t index = wcslen(text) + 1; index--;) {
        if (text[index] == character) return (wchar_t *)text + index;
    }
    return NULL;
}

wchar_t *wcsdup(const wchar_t *text) {
    wchar_t *copy = calloc(wcslen(text) + 1, sizeof *copy);
    return copy ? wcscpy(copy, text) : NULL;
}

wchar_t *wmemcpy(wchar_t *to, const wchar_t *from, size_t count) { return memcpy(to, from, count * sizeof *to); }

wchar_t *wmemset(wchar_t *to, wchar_t character, size_t count) {
    memset_pattern4(to, &character, count * sizeof *to);
    return to;
}

wint_t putwchar(wchar_t character) { return printf("%lc", character) < 0 ? WEOF : character; }

size_t wcstombs(char *text, const wchar_t *wide, size_t capacity) {
    char *whole;
    size_t length = asprintf(&whole, "%ls", wide);
    if (text) {
        if (length > capacity) {
            // A character that does not fit is left out altogether.
            for (length = capacity; (whole[length] & 0xC0) == 0x80; length--) {}
        }
        memcpy(text, whole, length + (length < capacity && !whole[length]));
    }
    free(whole);
    return length;
}

size_t mbstowcs(wchar_t *wide, const char *text, size_t capacity) {
    NSData *units = [[NSString stringWithUTF8String:text] dataUsingEncoding:NSUTF32LittleEndianStringEncoding];
    if (!units) {
        errno = EILSEQ;
        return (size_t)-1;
    }
    size_t count = units.length / sizeof *wide;
    if (!wide) return count;
    count = MIN(count, capacity);
    memcpy(wide, units.bytes, count * sizeof *wide);
    if (count < capacity) wide[count] = 0;
    return count;
}

/// The filled-in `format` in UTF-8, for the caller to free.
static char *formatWideText(const wchar_t *format, va_list arguments) {
    char *narrow, *text;
    asprintf(&narrow, "%ls", format);
    vasprintf(&text, narrow, arguments);
    free(narrow);
    return text;
}

int vfwprintf(FILE *stream, const wchar_t *format, va_list arguments) {
    char *text = formatWideText(format, arguments);
    int count = fputs(text, stream) < 0 ? -1 : (int)mbstowcs(NULL, text, 0);
    free(text);
    return count;
}

int fwprintf(FILE *stream, const wchar_t *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    return vfwprintf(stream, format, arguments);
}

int wprintf(const wchar_t *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    return vfwprintf(stdout, format, arguments);
}

int swprintf(wchar_t *buffer, size_t capacity, const wchar_t *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    char *text = formatWideText(format, arguments);
    size_t count = mbstowcs(buffer, text, capacity);
    free(text);
    if (count < capacity) return (int)count;
    if (capacity) buffer[capacity - 1] = 0;
    return -1;
}

// The parts of <string.h> that follow from the others.

char *strpbrk(const char *text, const char *characters) {
    text += strcspn(text, characters);
    return *text ? (char *)text : NULL;
}

char *strsep(char **rest, const char *separators) {
    char *token = *rest;
    if (token && (*rest = strpbrk(token, separators))) *(*rest)++ = '\0';
    return token;
}

char *strtok_r(char *text, const char *separators, char **rest) {
    if (text) *rest = text;
    if (!*rest) return NULL;
    *rest += strspn(*rest, separators);
    return **rest ? strsep(rest, separators) : (*rest = NULL);
}

char *strtok(char *text, const char *separators) {
    static char *rest;
    return strtok_r(text, separators, &rest);
}

size_t strxfrm(char *to, const char *from, size_t size) { return strlcpy(to, from, size); }

void *memccpy(void *to, const void *from, int stop, size_t size) {
    const char *found = memchr(from, stop, size);
    size_t length = found ? found - (const char *)from + 1 : size;
    memcpy(to, from, length);
    return found ? (char *)to + length : NULL;
}

void memset_pattern4(void *to, const void *pattern, size_t size) {
    for (size_t done = 0; done < size; done += 4) memcpy((char *)to + done, pattern, size - done < 4 ? size - done : 4);
}

int ffs(int bits) { return ffsl(bits); }
int ffsl(long bits) { return bits ? __builtin_ctzl(bits) + 1 : 0; }
int flsl(long bits) { return 64 - __builtin_clzl(bits); }
int fls(int bits) { return 32 - __builtin_clz(bits); }

// The parts of <stdlib.h> that follow from the others.

void *reallocf(void *block, size_t size) {
    void *moved = realloc(block, size);
    if (!moved) free(block);
    return moved;
}

/// Every access works at any address, but a block's own is only a multiple of 16.
void *aligned_alloc(size_t alignment, size_t size) { return malloc(size); }

int posix_memalign(void **block, size_t alignment, size_t size) {
    if (alignment < sizeof(void *) || alignment & (alignment - 1)) return EINVAL;
    return (*block = aligned_alloc(alignment, size)) ? 0 : ENOMEM;
}

div_t div(int numerator, int denominator) { return (div_t){numerator / denominator, numerator % denominator}; }
ldiv_t ldiv(long numerator, long denominator) { return (ldiv_t){numerator / denominator, numerator % denominator}; }

lldiv_t lldiv(long long numerator, long long denominator) {
    return (lldiv_t){numerator / denominator, numerator % denominator};
}

int mergesort(void *base, size_t count, size_t size, int (*compare)(const void *, const void *)) {
    qsort(base, count, size, compare);
    return 0;
}

int mergesort_b(void *base, size_t count, size_t size, int (^compare)(const void *, const void *)) {
    qsort_b(base, count, size, compare);
    return 0;
}

int heapsort(void *base, size_t count, size_t size, int (*compare)(const void *, const void *)) {
    return mergesort(base, count, size, compare);
}

void *bsearch_b(const void *key, const void *base, size_t count, size_t size,
                int (^compare)(const void *, const void *)) {
    for (const char *first = base; count > 0; count /= 2) {
        const char *middle = first + count / 2 * size;
        int order = compare(key, middle);
        if (order == 0) return (void *)middle;
        if (order > 0) {
            first = middle + size;
            count--;
        }
    }
    return NULL;
}

void *bsearch(const void *key, const void *base, size_t count, size_t size,
              int (*compare)(const void *, const void *)) {
    return bsearch_b(key, base, count, size, ^(const void *left, const void *right) { return compare(left, right); });
}

void sranddev(void) { srand(arc4random()); }
void srandomdev(void) { srandom(arc4random()); }

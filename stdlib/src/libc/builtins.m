// The compiler's built-in functions that are ordinary calls. Any other `__builtin_name` means the C library's `name`.

int __builtin_clz(unsigned bits);
int __builtin_clzl(unsigned long bits);
int __builtin_clzll(unsigned long long bits);
int __builtin_ctz(unsigned bits);
int __builtin_ctzl(unsigned long bits);
int __builtin_ctzll(unsigned long long bits);
int __builtin_popcount(unsigned bits);
int __builtin_popcountl(unsigned long bits);
int __builtin_popcountll(unsigned long long bits);
uint16_t __builtin_bswap16(uint16_t bits);
uint32_t __builtin_bswap32(uint32_t bits);
uint64_t __builtin_bswap64(uint64_t bits);
uint32_t __builtin_bitreverse32(uint32_t bits);
uint64_t __builtin_bitreverse64(uint64_t bits);
bool __builtin_checked_arithmetic(int operation, size_t left, int leftIsSigned, size_t right, int rightIsSigned,
                                  void *result, int size, int resultIsSigned);

int __builtin_ffsll(long long bits) { return ffsl(bits); }
int __builtin_parity(unsigned bits) { return __builtin_popcount(bits) & 1; }
int __builtin_parityl(unsigned long bits) { return __builtin_popcountl(bits) & 1; }
int __builtin_parityll(unsigned long long bits) { return __builtin_popcountll(bits) & 1; }

int __builtin_isnan(double x) { return isnan(x); }
int __builtin_isinf(double x) { return isinf(x); }
int __builtin_isfinite(double x) { return isfinite(x); }
int __builtin_signbit(double x) { return signbit(x); }

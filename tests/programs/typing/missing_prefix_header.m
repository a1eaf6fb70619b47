// `YES`, `NO` and `nil` work, with a warning, in a file that counts on a prefix header for them.
int printf(const char *format, ...);

int main(void) {
    id nothing = nil;
    printf("%d %d %d\n", YES, NO, nothing == nil);
}

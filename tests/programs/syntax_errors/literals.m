// Malformed literals and types.
// exit: 65
int main(void) {
    int a = 09;
    float b = 1f;
    long c = 99999999999999999999;
    char d = '';
    int e = 12abc;
    id f = @a;
    long short g;
    return 0;
}

// Encrypt C strings with the Vigenere cipher and recover each key from letter frequencies.
#import <Foundation/Foundation.h>
#include <ctype.h>
#include <string.h>

static const NSInteger kRounds = 480;
enum { kLetters = 26, kRepeats = 12 };

static const char *kPassage = "It is a truth universally acknowledged, that a single man in possession of a good "
                              "fortune, must be in want of a wife. However little known the feelings of such a man. ";
static const double kEnglish[kLetters] = {8.2, 1.5, 2.8, 4.3, 12.7, 2.2, 2.0, 6.1, 7.0, 0.15, 0.77, 4.0, 2.4,
                                          6.7, 7.5, 1.9, 0.1, 6.0,  6.3, 9.1, 2.8, 1.0, 2.4,  0.15, 2.0, 0.07};

char *vigenere(const char *text, const char *key, int direction)
{
    char *result = strdup(text);
    size_t used = 0;
    for (char *p = result; *p != '\0'; ++p) {
        if (!isalpha(*p))
            continue;
        char base = isupper(*p) ? 'A' : 'a';
        int shift = key[used++ % strlen(key)] - 'a';
        *p = base + (*p - base + direction * shift + kLetters) % kLetters;
    }
    return result;
}

void guessKey(const char *cipher, int period, char *key)
{
    int counts[16][kLetters];
    memset(counts, 0, sizeof counts);
    size_t length = strlen(cipher);
    int used = 0;
    for (size_t i = 0; i < length; i++) {
        if (isalpha(cipher[i]))
            counts[used++ % period][tolower(cipher[i]) - 'a']++;
    }
    for (int column = 0; column < period; column++) {
        double best = -1;
        for (int shift = 0; shift < kLetters; shift++) {
            double fit = 0;
            for (int letter = 0; letter < kLetters; letter++)
                fit += kEnglish[letter] * counts[column][(letter + shift) % kLetters];
            if (fit > best) {
                best = fit;
                key[column] = 'a' + shift;
            }
        }
    }
    key[period] = '\0';
}

int main(int argc, char **argv)
{
    char *plain = calloc(strlen(kPassage) * kRepeats + 1, 1);
    for (int i = 0; i < kRepeats; i++)
        strcat(plain, kPassage);
    long seed = 26, checksum = 0;
    int cracked = 0;
    for (int round = 0; round < kRounds; round++) {
        char key[17] = {0}, guess[17];
        int period = 3 + round % 9;
        for (int i = 0; i < period; i++) {
            seed = seed * 16807 % 2147483647;
            key[i] = 'a' + seed % kLetters;
        }
        char *cipher = vigenere(plain, key, 1);
        guessKey(cipher, period, guess);
        char *decoded = vigenere(cipher, guess, -1);
        if (strcmp(decoded, plain) == 0)
            cracked++;
        checksum = (checksum * 131 + cipher[round % 100] + guess[0]) % 1000003;
        free(cipher);
        free(decoded);
    }
    free(plain);
    printf("cracked %d\nchecksum %ld\n", cracked, checksum);
    return 0;
}

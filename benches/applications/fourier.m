// A recursive fast Fourier transform over complex structs finds the loudest tone in windowed signals.
#import <Foundation/Foundation.h>
#include <math.h>

static const int kSamples = 1024;
static const NSInteger kRounds = 380;

typedef struct {
    double re, im;
} Complex;

static inline Complex ComplexMake(double re, double im) { return (Complex){re, im}; }
static Complex ComplexAdd(Complex a, Complex b) { return ComplexMake(a.re + b.re, a.im + b.im); }
static Complex ComplexSubtract(Complex a, Complex b) { return ComplexMake(a.re - b.re, a.im - b.im); }
static Complex ComplexMultiply(Complex a, Complex b) {
    return ComplexMake(a.re * b.re - a.im * b.im, a.re * b.im + a.im * b.re);
}

static void fft(const Complex *in, Complex *out, int n, int stride) {
    if (n == 1) {
        *out = *in;
        return;
    }
    int half = n / 2;
    fft(in, out, half, stride * 2);
    fft(in + stride, out + half, half, stride * 2);
    for (int k = 0; k < half; k++) {
        double angle = -2 * M_PI * k / n;
        Complex even = out[k];
        Complex odd = ComplexMultiply(ComplexMake(cos(angle), sin(angle)), out[k + half]);
        out[k] = ComplexAdd(even, odd);
        out[k + half] = ComplexSubtract(even, odd);
    }
}

static int loudestBin(const Complex *spectrum, int n, double *outPower) {
    int best = 0;
    double peak = 0;
    for (int i = 0; i < n / 2; i++) {
        double magnitude = sqrt(pow(spectrum[i].re, 2) + pow(spectrum[i].im, 2));
        if (outPower) *outPower += magnitude;
        if (magnitude > peak) {
            peak = magnitude;
            best = i;
        }
    }
    return best;
}

int main(int argc, const char *argv[]) {
    long bins = 0;
    double power = 0;
    for (int round = 0; round < kRounds; round++) {
        Complex *signal = malloc(kSamples * sizeof(Complex));
        Complex *spectrum = calloc(kSamples, sizeof *spectrum);
        int tone = 20 + round * 7 % 200;
        for (int i = 0; i < kSamples; i++) {
            double t = 2 * M_PI * i / kSamples;
            signal[i].re = (sin(tone * t) + 0.4 * cos(301.5 * t)) * (0.5 - 0.5 * cos(t));
            signal[i].im = 0;
        }
        fft(signal, spectrum, kSamples, 1);
        bins += loudestBin(spectrum, kSamples, &power);
        free(signal);
        free(spectrum);
    }
    printf("bins %ld\npower %.2f\n", bins, power);
    return 0;
}

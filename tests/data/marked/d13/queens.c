// Ethan Kowalski G01304826
#include <stdio.h>
#include <stdlib.h>
#include <math.h>

struct stats { long min; long max; long sum; };

void randperm(int b[], int n) {
    for (int i = n - 1; i > 0; --i) {
        long j = random() % (i + 1);
        // swap without a temp variable
        b[i] ^= b[j];
        b[j] ^= b[i];
        b[i] ^= b[j];
    }
}

int checkboard(int b[], int n) {
    for (int i = 0; i < n; ++i)
        for (int j = i + 1; j < n; ++j)
            if (b[i] == b[j] || abs(b[i] - b[j]) == j - i) return 0;
    return 1;
}

int displayboard(int b[], int n) {
    for (int i = 0; i < n; ++i, puts(""))
        for (int j = 0; j < n; ++j) fputs(b[i] == j ? "Q " : ". ", stdout);
    return 0;
}

void record(struct stats *s, long v) {
    if (s->min == 0 || v < s->min) s->min = v;
    if (v > s->max) s->max = v;
    s->sum += v;
}

int main(void) {
    srandom(4826);
    for (int n = 4; n <= 12; ++n) {
        struct stats s = {0, 0, 0};
        int b[12];
        long f = 1;
        printf("--- size %d ---\n", n);
        fflush(stdout);
        for (int t = 0; t < 10; ++t) {
            long v = 0;
            for (int i = 0; i < n; ++i) b[i] = i;
            do { randperm(b, n); ++v; } while (!checkboard(b, n));
            if (t == 0) displayboard(b, n);
            record(&s, v);
        }
        for (int i = 2; i <= n; ++i) f *= i;
        printf("min %ld, max %ld, mean %.1f, n^n %.0f, n! %ld\n", s.min, s.max, s.sum / 10.0, pow(n, n), f);
    }
    return 0;
}

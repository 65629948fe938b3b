// Yusuf Demir, G01307593
#include <stdio.h>
#include <stdlib.h>
#include <stdint.h>
#include <inttypes.h>

static void randperm(int b[], int n)
{
    for (int i = 0; i < n; i++) b[i] = i;
    for (int i = n - 1; i > 0; i--) {
        double u = random() / 2147483648.0;
        int j = (int)(u * (i + 1));
        int x = b[i]; b[i] = b[j]; b[j] = x;
    }
}

static int checkboard(const int b[], int n)
{
    char rising[23] = {0}, falling[23] = {0};
    for (int r = 0; r < n; r++) {
        char *p = &rising[r + b[r]], *q = &falling[11 + r - b[r]];
        if (*p || *q) return 0;
        *p = *q = 1;
    }
    return 1;
}

static void displayboard(const int b[], int n)
{
    for (int r = 0; r < n; r++) {
        for (int c = 0; c < n; c++) printf("%c ", c == b[r] ? 'Q' : (r + c) % 2 ? '#' : '.');
        putchar('\n');
    }
}

static uint64_t ipow(uint64_t base, int e)
{
    uint64_t out = 1;
    for (; e; e >>= 1, base *= base) if (e & 1) out *= base;
    return out;
}

int main(void)
{
    uint64_t fact = 6;
    srandom(7593u);
    for (int n = 4; n <= 12; n++) {
        int b[12];
        uint32_t lo = UINT32_MAX, hi = 0, sum = 0;
        fact *= n;
        printf("[n = %d]\n", n);
        for (int t = 0; t < 10; t++) {
            uint32_t k = 0;
            do { randperm(b, n); k++; } while (!checkboard(b, n));
            if (t == 0) displayboard(b, n);
            if (k < lo) lo = k;
            if (k > hi) hi = k;
            sum += k;
        }
        printf("mean %.1f (min %" PRIu32 ", max %" PRIu32 ")\n", sum / 10.0, lo, hi);
        printf("n! = %" PRIu64 "   n^n = %" PRIu64 "\n\n", fact, ipow(n, n));
    }
    return 0;
}

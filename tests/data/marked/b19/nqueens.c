#include <inttypes.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

/* uniform in [0, bound) without modulo bias */
static int below(int bound)
{
    const long span = 2147483648L;
    long limit = span - span % bound, r;
    do
        r = random();
    while (r >= limit);
    return (int)(r % bound);
}

static void randperm(int b[], int n)
{
    if (n < 2)
        return;
    int j = below(n), t = b[j];
    b[j] = b[n - 1];
    b[n - 1] = t;
    randperm(b, n - 1);
}

static int checkboard(const int b[], int n)
{
    uint64_t rising = 0, falling = 0;
    for (int i = 0; i < n; i++) {
        uint64_t r = UINT64_C(1) << (i + b[i]), f = UINT64_C(1) << (n + i - b[i]);
        if ((rising & r) || (falling & f))
            return 0;
        rising |= r;
        falling |= f;
    }
    return 1;
}

static int displayboard(const int b[], int n)
{
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < n; j++)
            printf("%s ", b[i] == j ? "♛" : "·");
        printf("\n");
    }
    return 0;
}

int main(void)
{
    srandom(4819u);
    for (int n = 4; n <= 12; n++) {
        int *b = calloc(n, sizeof *b);
        uint64_t min = UINT64_MAX, max = 0, sum = 0, p = 1, f = 1;
        if (!b)
            return 1;
        for (int i = 0; i < n; i++)
            b[i] = i, p *= n, f *= i + 1;
        for (int left = 10; left > 0; left--) {
            uint64_t c = 0;
            do {
                randperm(b, n);
                c++;
            } while (!checkboard(b, n));
            if (left == 10)
                displayboard(b, n);
            if (c < min) min = c;
            if (c > max) max = c;
            sum += c;
        }
        printf("[n=%2d] min=%" PRIu64 " mean=%" PRIu64 ".%" PRIu64 " max=%" PRIu64
               " n!=%" PRIu64 " n^n=%" PRIu64 "\n\n", n, min, sum / 10, sum % 10, max, f, p);
        free(b);
    }
    return 0;
}

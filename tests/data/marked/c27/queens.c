#include <stdio.h>
#include <stdlib.h>
#include <stdint.h>
#include <inttypes.h>
#include <assert.h>

/* uniform in [0, bound): throws away the top sliver to avoid modulo bias */
static int uniform(int bound)
{
    const long limit = 2147483648L - 2147483648L % bound;
    long r;
    while ((r = random()) >= limit)
        ;
    return (int)(r % bound);
}

void randperm(int b[], int n)
{
    for (int i = n - 1; i > 0; i--) {
        int j = uniform(i + 1);
        if (i != j) {
            b[i] ^= b[j];
            b[j] ^= b[i];
            b[i] ^= b[j];
        }
    }
}

int checkboard(int b[], int n)
{
    if (n <= 1)
        return 1;
    for (int i = 0; i < n - 1; i++)
        if (b[i] == b[n - 1] || abs(b[i] - b[n - 1]) == n - 1 - i)
            return 0;
    return checkboard(b, n - 1);
}

int displayboard(int b[], int n)
{
    for (int r = 0; r < n; r++) {
        for (int c = 0; c < n; c++)
            fputs(b[r] == c ? "♛ " : "· ", stdout);
        putchar('\n');
    }
    return ferror(stdout) ? -1 : 0;
}

static const char *commas(uint64_t v, char buf[32])
{
    char *p = buf + 31;
    int digits = 0;
    *p = '\0';
    do {
        if (digits && digits % 3 == 0)
            *--p = ',';
        *--p = (char)('0' + v % 10);
        digits++;
    } while (v /= 10);
    return p;
}

int main(void)
{
    char buf[32];
    srandom(6931);
    for (int n = 4; n <= 12; n++) {
        int b[20];
        uint64_t min = UINT64_MAX, max = 0, sum = 0, pw = 1, fa = 1;
        for (int i = 0; i < n; i++) {
            b[i] = i;
            pw *= (uint64_t)n;
            fa *= (uint64_t)i + 1;
        }
        printf("%d queens\n", n);
        for (int t = 0; t < 10; t++) {
            uint64_t c = 1;
            for (randperm(b, n); !checkboard(b, n); randperm(b, n))
                c++;
            if (t == 0)
                displayboard(b, n);
            if (c < min) min = c;
            if (c > max) max = c;
            sum += c;
        }
        assert(min <= max);
        printf("minimum ...... %s\n", commas(min, buf));
        printf("maximum ...... %s\n", commas(max, buf));
        printf("mean ......... %" PRIu64 ".%" PRIu64 "\n", sum / 10, sum % 10);
        printf("n^n .......... %s\n", commas(pw, buf));
        printf("n! ........... %s\n\n", commas(fa, buf));
    }
    return 0;
}

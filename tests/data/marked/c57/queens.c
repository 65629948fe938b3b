#include <stdio.h>
#include <stdlib.h>
#include <sys/time.h>

typedef unsigned long long u64;

static double now(void)
{
    struct timeval tv;
    gettimeofday(&tv, NULL);
    return tv.tv_sec * 1000.0 + tv.tv_usec / 1000.0;
}

void randperm(int *b, const int n)
{
    for (int i = n - 1; i >= 1; i -= 1) {
        const int j = (int)(random() % (i + 1));
        const int held = b[j];
        b[j] = b[i];
        b[i] = held;
    }
}

int checkboard(const int *b, const int n)
{
    unsigned left = 0, right = 0, cols = 0;
    for (int i = 0; i < n; i += 1) {
        const unsigned q = 1u << b[i];
        if (q & (left | right | cols))
            return 0;
        cols |= q;
        left = (left | q) << 1;
        right = (right | q) >> 1;
    }
    return 1;
}

int displayboard(const int *b, const int n)
{
    for (int i = 0; i < n; i += 1) {
        for (int j = 0; j < n; j += 1)
            printf("%s", b[i] == j ? "\033[1;31mQ\033[0m " : ". ");
        printf("\n");
    }
    return 0;
}

int main(void)
{
    struct { u64 min, max, sum, pow, fact; double ms; } row[13] = {0};
    int *b = NULL;

    srandom(638);
    for (int n = 4; n <= 12; n += 1) {
        const double t0 = now();
        b = realloc(b, sizeof(int[n]));
        if (!b)
            return 1;
        row[n].pow = row[n].fact = 1;
        for (int i = 0; i < n; i += 1) {
            b[i] = i;
            row[n].pow *= n;
            row[n].fact *= i + 1;
        }
        for (int t = 0; t < 10; t += 1) {
            u64 c = 0;
            do {
                randperm(b, n);
                c += 1;
            } while (!checkboard(b, n));
            if (t == 0) {
                printf("[n=%d]\n", n);
                displayboard(b, n);
                row[n].min = c;
            }
            if (c < row[n].min) row[n].min = c;
            if (c > row[n].max) row[n].max = c;
            row[n].sum += c;
        }
        row[n].ms = now() - t0;
    }
    free(b);
    printf("\n  n │ time(ms) │     min │     max │      mean │           n^n │        n!\n");
    for (int n = 4; n <= 12; n += 1)
        printf("%3d │ %8.2f │ %7llu │ %7llu │ %9.1f │ %13llu │ %9llu\n", n, row[n].ms,
               row[n].min, row[n].max, row[n].sum / 10.0, row[n].pow, row[n].fact);
    return 0;
}

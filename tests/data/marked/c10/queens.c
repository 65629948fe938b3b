#include <stdio.h>
#include <stdlib.h>

typedef struct {
    int n;
    long min;
    long max;
    long total;
} Stats;

/* Fisher-Yates */
void randperm(int b[], int n)
{
    int i;
    for (i = n - 1; i > 0; --i) {
        int j = random() % i;
        int tmp = b[j];
        b[j] = b[i];
        b[i] = tmp;
    }
}

int checkboard(int b[], int n)
{
    int i, j, ok = 1;
    for (i = 0; ok && i < n; ++i)
        for (j = i + 1; ok && j < n; ++j)
            ok = abs(b[i] - b[j]) != j - i;
    return ok;
}

int displayboard(int b[], int n)
{
    int i, j;
    printf("\nn = %d\n", n);
    for (i = 0; i < n; ++i) {
        for (j = 0; j < b[i]; ++j) fputs(". ", stdout);
        fputs("Q ", stdout);
        for (++j; j < n; ++j) fputs(". ", stdout);
        fputs("\n", stdout);
    }
    return 0;
}

void record(Stats *s, long c)
{
    if (s->total == 0 || c < s->min) s->min = c;
    if (c > s->max) s->max = c;
    s->total += c;
}

void report(const Stats *s)
{
    double p = 1, f = 1;
    int i;
    for (i = 1; i <= s->n; ++i) { p *= s->n; f *= i; }
    printf("| %2d | %8ld | %8ld | %10.1f | %10.3e | %10.3e |\n", s->n, s->min, s->max, s->total / 10.0, p, f);
}

int main(void)
{
    Stats all[9] = {{0, 0, 0, 0}};
    int b[20], n, t, i;

    srandom(8855);
    for (n = 4; n <= 12; ++n) {
        all[n - 4].n = n;
        for (t = 0; t < 10; ++t) {
            long c = 0;
            do {
                for (i = 0; i < n; ++i) b[i] = i;
                randperm(b, n);
                ++c;
            } while (!checkboard(b, n));
            if (t == 0) displayboard(b, n);
            record(&all[n - 4], c);
        }
    }
    puts("\n|  n |      Min |      Max |       Mean |        n^n |         n! |");
    puts("|----|----------|----------|------------|------------|------------|");
    for (i = 0; i < 9; ++i) report(&all[i]);
    return 0;
}

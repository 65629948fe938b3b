#include <stdio.h>
#include <stdlib.h>
#include <math.h>

enum { FIRST = 4, LAST = 12, ROUNDS = 10 };
static long tally[LAST + 1][ROUNDS];

static void randperm(int b[], int n)
{
    if (n < 2)
        return;
    int k = random() % n, t = b[k];
    b[k] = b[n - 1];
    b[n - 1] = t;
    randperm(b, n - 1);
}

static int checkboard(const int b[], int n)
{
    unsigned long long d1 = 0, d2 = 0;
    for (int i = 0; i < n; i++) {
        unsigned long long m1 = 1ULL << (i + b[i]), m2 = 1ULL << (n + i - b[i]);
        if ((d1 & m1) || (d2 & m2))
            return 0;
        d1 |= m1;
        d2 |= m2;
    }
    return 1;
}

static int displayboard(const int b[], int n)
{
    printf("[%dx%d]\n", n, n);
    for (int i = 0; i < n; i++, puts(""))
        for (int j = 0; j < n; j++)
            printf("%c ", ".Q"[b[i] == j]);
    return puts("");
}

static int cmp(const void *a, const void *b)
{
    long x = *(const long *)a, y = *(const long *)b;
    return (x > y) - (x < y);
}

int main(void)
{
    srandom(546);
    for (int round = 0; round < ROUNDS; round++)
        for (int n = FIRST; n <= LAST; n++) {
            int b[LAST];
            for (int i = 0; i < n; i++)
                b[i] = i;
            do
                randperm(b, n), tally[n][round]++;
            while (!checkboard(b, n));
            if (round == 0)
                displayboard(b, n);
        }

    puts("n,min,max,mean,n^n,n!");
    for (int n = FIRST; n <= LAST; n++) {
        double s = 0, f = 1;
        qsort(tally[n], ROUNDS, sizeof(long), cmp);
        for (int r = 0; r < ROUNDS; r++)
            s += tally[n][r];
        for (int i = 2; i <= n; i++)
            f *= i;
        printf("%d,%ld,%ld,%.1f,%.0f,%.0f\n", n, tally[n][0], tally[n][ROUNDS - 1], s / ROUNDS, pow(n, n), f);
    }
    return 0;
}

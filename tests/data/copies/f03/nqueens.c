/* Program: nqueens.c
 * By: Idris Mahlangu, G00004940 */
#include <stdio.h>
#include <stdlib.h>

#define NMIN 4
#define NMAX 10
#define ITER 10
#define ABS(x) ((x) < 0 ? -(x) : (x))

typedef unsigned long ulong_t;

void randperm(int b[], int n);
int checkboard(int b[], int n);
int displayboard(int b[], int n);
static void reset(int b[], int n);
static void exchange(int *p, int *q);
static double ipow(int base, int exp);
static double ifact(int k);

int main(void)
{
    int b[NMAX], n, it;
    ulong_t cur, min, max, tot;

    srandom(4940);
    for (n = NMIN; n <= NMAX; n++) {
        min = ~0UL;
        max = tot = 0;
        for (it = 0; it < ITER; it++) {
            reset(b, n);
            cur = 0;
            do {
                randperm(b, n);
                cur++;
            } while (!checkboard(b, n));
            if (it == 0)
                displayboard(b, n);
            min = (cur < min) ? cur : min;
            max = (cur > max) ? cur : max;
            tot += cur;
        }
        printf("%2d | min %6lu | max %6lu | mean %9.1f | n^n %.2e | n! %.2e\n",
               n, min, max, (double)tot / ITER, ipow(n, n), ifact(n));
    }
    return 0;
}

static void reset(int b[], int n)
{
    while (n-- > 0)
        b[n] = n;
}

static void exchange(int *p, int *q)
{
    int t = *p;
    *p = *q;
    *q = t;
}

void randperm(int b[], int n)
{
    int i;
    for (i = n - 1; i > 0; i--)
        exchange(b + i, b + random() % (i + 1));
}

int checkboard(int b[], int n)
{
    int i, j;
    for (i = 1; i < n; i++)
        for (j = 0; j < i; j++)
            if (ABS(b[i] - b[j]) == i - j)
                return 0;
    return 1;
}

int displayboard(int b[], int n)
{
    int i, j;
    putchar('\n');
    for (i = 0; i < n; i++)
        for (j = 0; j < n; j++) {
            putchar(b[i] == j ? 'Q' : '.');
            putchar(j + 1 < n ? ' ' : '\n');
        }
    return 0;
}

/* square and multiply */
static double ipow(int base, int exp)
{
    double r = 1, x = base;
    for (; exp > 0; exp /= 2) {
        if (exp % 2)
            r *= x;
        x *= x;
    }
    return r;
}

static double ifact(int k)
{
    return k > 1 ? k * ifact(k - 1) : 1;
}

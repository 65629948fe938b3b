#include <stdio.h>
#include <stdlib.h>

static long generated;      /* bumped by randperm, cleared before each search */

void randperm(int b[], int n)
{
    int i;
    generated++;
    for (i = 0; i < n - 1; i++) {
        int j = n - 1 - (int)(random() % (n - i));
        int t = b[i];
        b[i] = b[j];
        b[j] = t;
    }
}

int checkboard(int b[], int n)
{
    int i, j;
    for (i = 0; i < n; i++)
        for (j = n - 1; j > i; j--)
            if (abs(b[i] - b[j]) == j - i)
                return 0;
    return 1;
}

int displayboard(int b[], int n)
{
    int i, j;
    for (i = 0; i < n; i++) {
        for (j = 0; j < n; j++)     /* light and dark squares */
            printf("%c ", b[i] == j ? 'Q' : (i + j) % 2 ? '#' : '.');
        printf("\n");
    }
    return 0;
}

static void commas(long long v)
{
    if (v >= 1000) {
        commas(v / 1000);
        printf(",%03lld", v % 1000);
    } else
        printf("%lld", v);
}

static void show(const char *what, long long v)
{
    printf("%-10s", what);
    commas(v);
    printf("\n");
}

int main(void)
{
    int b[20], n, i;
    srandom(6835);
    for (n = 4; n <= 12; n++) {
        long min = 0, max = 0, sum = 0;
        long long p = 1, f = 1;
        show("Size", n);
        for (i = 0; i < n; i++) {
            b[i] = i;
            p *= n;
            f *= i + 1;
        }
        for (i = 0; i < 10; i++) {
            generated = 0;
            do
                randperm(b, n);
            while (!checkboard(b, n));
            if (i == 0)
                displayboard(b, n);
            if (i == 0 || generated < min) min = generated;
            if (generated > max) max = generated;
            sum += generated;
        }
        show("Min", min);
        show("Max", max);
        printf("Mean      %.1f\n", sum / 10.0);
        show("n^n", p);
        show("n!", f);
        printf("\n");
    }
    return 0;
}

#include <stdio.h>
#include <stdlib.h>
#include <math.h>

static const char STUDENT_ID[] = "G00992814";

void randperm(int b[], int n)
{
    for (int i = 0; i < n; i++)
        b[i] = n - 1 - i;
    for (int i = 0; i < n; i++) {
        int j = i + random() % (n - i);
        int t = b[i]; b[i] = b[j]; b[j] = t;
    }
}

int checkboard(int b[], int n)
{
    int pairs = 0;
    for (int i = 0; i < n; i++)
        for (int j = i + 1; j < n; j++, pairs++)
            if (b[i] == b[j] || abs(b[i] - b[j]) == j - i)
                return 0;
    return pairs == n * (n - 1) / 2;
}

int displayboard(int b[], int n)
{
    int written = 0;
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < n; j++)
            written += printf("%2c", j == b[i] ? 'X' : '.');
        written += printf("\n");
    }
    return written;
}

static long search(int n, int show)
{
    int b[n];
    for (long c = 1;; c++) {
        randperm(b, n);
        if (checkboard(b, n)) {
            if (show)
                displayboard(b, n);
            return c;
        }
    }
}

int main(int argc, char **argv)
{
    srandom(atoi(argc > 1 ? argv[1] : STUDENT_ID + 5));
    for (int n = 4; n <= 12; n++) {
        printf("=== %d-queens ===\n", n);
        long c = search(n, 1), min = c, max = c;
        double s = c, ss = (double)c * c, f = 1;
        printf("counts: %ld", c);
        for (int t = 1; t < 10; t++) {
            c = search(n, 0);
            printf(" %ld", c);
            if (c < min) min = c;
            if (c > max) max = c;
            s += c;
            ss += (double)c * c;
        }
        for (int i = 2; i <= n; i++)
            f *= i;
        printf("\nmean=%.1f stddev=%.1f min=%ld max=%ld n!=%.0f n^n=%.0f\n\n",
               s / 10, sqrt((ss - s * s / 10) / 9), min, max, f, pow(n, n));
    }
    return 0;
}
